package org.ciga.transport.internal.recording;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The head of a block, by which a reader can hop to the next. docs/recordings.md has the format.
 *
 * @param tick that of the last take in it
 * @param length of the compressed bytes that follow the head
 * @param checksum of those
 */
record Block(Kind kind, long tick, int length, int checksum) {
    static final int HEAD_BYTES = 21;

    /** Stands in a file as its letter. */
    enum Kind {
        /** The clock, the schema, and what of that the game implements. */
        OPENING('O'),
        /** Starts a chunk, with a keyframe of the state that the takes before it have led to. */
        KEY('K'),
        /** Starts a chunk after takes that were lost. */
        GAP('G'),
        /** Takes, whose compression goes on from the chunk's last. */
        TAKES('T'),
        /** The log's entries of the next takes once more, so that a search need read nothing else. */
        LOG('L'),
        END('E');

        private final char letter;

        Kind(char letter) {
            this.letter = letter;
        }

        boolean startsChunk() {
            return this == KEY || this == GAP;
        }
    }

    static int checksum(byte[] bytes, int length) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    byte[] head() {
        ByteBuffer head = ByteBuffer.allocate(HEAD_BYTES);
        head.put((byte) kind.letter).putLong(tick).putInt(length).putInt(checksum);
        return head.putInt(checksum(head.array(), head.position())).array();
    }

    /** Null if the bytes are no head. */
    static @Nullable Block of(byte[] head) {
        ByteBuffer in = ByteBuffer.wrap(head);
        byte letter = in.get();
        long tick = in.getLong();
        int length = in.getInt();
        int checksum = in.getInt();
        if (checksum(head, in.position()) == in.getInt() && tick >= 0 && length >= 0) {
            for (Kind kind : Kind.values()) {
                if (kind.letter == letter) {
                    return new Block(kind, tick, length, checksum);
                }
            }
        }
        return null;
    }
}
