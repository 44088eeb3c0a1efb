package org.ciga.transport.internal.tcp;

import java.util.Arrays;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.message.Weight;

/** A message that is ready to be framed, with its kind in the binary form. */
@SuppressWarnings("ArrayRecordComponent") // Never written once made, and never compared.
record Encoded(byte kind, byte[] bytes) {
    static Encoded json(byte[] text) {
        return new Encoded(Framing.JSON, text);
    }

    static Encoded of(byte kind, ByteWriter written) {
        return new Encoded(kind, Arrays.copyOf(written.array(), written.size()));
    }

    long weight() {
        return (long) Weight.ITEM + bytes.length;
    }
}
