package org.ciga.benchmarks.roundtrip;

import java.io.IOException;
import org.ciga.ontology.Vec3;

/** One way to have a game move a body and hear that it did. With each, the caller's thread blocks and never spins. */
interface Route extends AutoCloseable {
    /** Asks for a jump, and returns once the answer has come. */
    void jump(Vec3 destination) throws IOException, InterruptedException;

    /** Where the last answer said that the body is. */
    Vec3 position();

    /** Called before each block of jumps. */
    default void wake() {}

    /** Called after each block, so that nothing of this route runs while another is measured. */
    default void rest() {}

    @Override
    void close();
}
