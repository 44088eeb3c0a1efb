package org.ciga.fuzzing;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.ciga.transport.internal.binary.ByteWriter;

/** Packs several messages into one input. Netty cuts up the real stream, so here a separator does, which survives insertions. */
final class Messages {
    static final byte LINE_END = '\n';

    /** A byte that no seed's binary message holds. */
    static final byte BINARY_END = (byte) 0xE7;

    private Messages() {}

    static byte[] join(List<byte[]> messages, byte separator) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] message : messages) {
            all.writeBytes(message);
            all.write(separator);
        }
        return all.toByteArray();
    }

    /** Leaves out empty messages. */
    static List<byte[]> split(byte[] input, byte separator) {
        List<byte[]> messages = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= input.length; at++) {
            if (at == input.length || input[at] == separator) {
                if (at > start) {
                    messages.add(Arrays.copyOfRange(input, start, at));
                }
                start = at + 1;
            }
        }
        return messages;
    }

    /** Returns a binary message, whose first byte tells the target how to read the rest. */
    static byte[] binary(int kind, Consumer<ByteWriter> content) {
        ByteWriter out = new ByteWriter();
        out.put(kind);
        content.accept(out);
        return Arrays.copyOf(out.array(), out.size());
    }

    /** Returns the encodings of counts at the edges of Java's types, and of numbers that are not finite. */
    static List<byte[]> binaryDictionary() {
        List<byte[]> pieces = new ArrayList<>(List.of(
                new byte[] {0x7F, (byte) 0x80, 0, 0}, new byte[] {0x7F, (byte) 0xF8}, new byte[] {BINARY_END, 0}));
        LongStream.of(Integer.MAX_VALUE, 1L << 32, Long.MAX_VALUE, -1).forEach(count -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            for (long rest = count; rest != 0; rest >>>= 7) {
                out.write((int) (rest >>> 7 == 0 ? rest : rest | 0x80));
            }
            pieces.add(out.toByteArray());
        });
        return pieces;
    }
}
