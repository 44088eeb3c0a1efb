package org.ciga.benchmarks.roundtrip;

import java.nio.ByteBuffer;
import org.ciga.ontology.Vec3;

/**
 * What the baselines send, which is what CIGA does: a body, an action's id, its class and a destination one way, and the
 * id, a status and the new position the other. Both have one fixed layout, so that encoding costs next to nothing.
 */
final class Payload {
    static final int BYTES = 28;

    private static final int CLASS_OR_STATUS = 12;
    private static final int VECTOR = 16;
    private static final int JUMP = 1;
    private static final int SUCCEEDED = 2;

    private Payload() {}

    static byte[] request(long id, Vec3 destination) {
        return ByteBuffer.allocate(BYTES)
                .putInt(0)
                .putLong(id)
                .putInt(JUMP)
                .putFloat((float) destination.x())
                .putFloat((float) destination.y())
                .putFloat((float) destination.z())
                .array();
    }

    /** The game's whole work: the body is now where it was asked to be. */
    static byte[] answer(byte[] request) {
        return ByteBuffer.wrap(request.clone())
                .putInt(CLASS_OR_STATUS, SUCCEEDED)
                .array();
    }

    static Vec3 position(byte[] answer) {
        ByteBuffer fields = ByteBuffer.wrap(answer).position(VECTOR);
        return new Vec3(fields.getFloat(), fields.getFloat(), fields.getFloat());
    }
}
