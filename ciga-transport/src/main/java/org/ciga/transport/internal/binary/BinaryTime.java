package org.ciga.transport.internal.binary;

import org.ciga.protocol.GameTime;

/** The game's clock, which is the one notice that every link gets many times a second. */
public final class BinaryTime {
    private BinaryTime() {}

    public static void write(GameTime time, ByteWriter out) {
        out.unsigned(time.tick());
        out.float64(time.seconds());
        out.put(time.paused() ? 1 : 0);
    }

    public static GameTime read(ByteReader in) {
        return new GameTime(in.unsigned(), in.float64(), in.octet() != 0);
    }
}
