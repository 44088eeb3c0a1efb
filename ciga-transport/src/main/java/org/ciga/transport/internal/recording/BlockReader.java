package org.ciga.transport.internal.recording;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.ciga.transport.internal.message.BadMessage;
import org.jspecify.annotations.Nullable;

/** Reads and checks the blocks of a file, as far as it went when it was opened. Safe for any thread. */
final class BlockReader implements Closeable {
    /** So that no file can exhaust the heap, and a larger world needs only a larger one. */
    private static final long MOST_BYTES =
            Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 16);

    final Path path;
    final long size;

    /** Unlike a channel, it is not closed for all by one reader's interrupt. */
    private final RandomAccessFile file;

    BlockReader(Path path) throws IOException {
        this.path = path;
        try {
            if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
                throw new IOException("it is no ordinary file");
            }
            file = new RandomAccessFile(path.toFile(), "r");
            size = file.length();
        } catch (IOException e) {
            throw new IOException("cannot read " + path + ": " + Destination.inWords(e), e);
        }
    }

    /** Fewer bytes if the file ends first. */
    synchronized byte[] bytes(long at, int length) throws IOException {
        byte[] bytes = new byte[(int) Math.max(0, Math.min(length, size - at))];
        try {
            file.seek(at);
            file.readFully(bytes);
        } catch (IOException e) {
            throw new IOException("cannot read " + path + " at byte " + at + ": " + e, e);
        }
        return bytes;
    }

    /** Null where the file was cut short. After a power cut, some file systems give zeros for the rest. */
    @Nullable
    Block blockAt(long at) throws IOException {
        byte[] head = bytes(at, Block.HEAD_BYTES);
        Block block = head.length < Block.HEAD_BYTES ? null : Block.of(head);
        if (block == null && head.length == Block.HEAD_BYTES && !isZerosFrom(at)) {
            throw damaged(at, "no block starts there");
        }
        return block;
    }

    private boolean isZerosFrom(long start) throws IOException {
        byte[] zeros = new byte[64 << 10];
        for (long at = start; at < size; at += zeros.length) {
            int mismatch = Arrays.mismatch(bytes(at, zeros.length), zeros);
            if (mismatch >= 0 && at + mismatch < size) {
                return false;
            }
        }
        return true;
    }

    static long after(long at, Block block) {
        return at + Block.HEAD_BYTES + block.length();
    }

    boolean isCut(long at, Block block) {
        return after(at, block) > size;
    }

    /** What a block holds, or as much of it as there is. The inflater must have had the chunk's blocks before it. */
    byte[] unpack(long at, Block block, Inflater inflater) throws IOException {
        checkSize(at, block.length());
        byte[] packed = bytes(at + Block.HEAD_BYTES, block.length());
        if (!isCut(at, block) && Block.checksum(packed, packed.length) != block.checksum()) {
            throw damaged(at, "a block does not match its checksum");
        }
        if (block.kind() != Block.Kind.TAKES) {
            inflater.reset();
        }
        inflater.setInput(packed);
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        byte[] buffer = new byte[8 << 10];
        try {
            for (int length = inflater.inflate(buffer); length > 0; length = inflater.inflate(buffer)) {
                checkSize(at, content.size() + length);
                content.write(buffer, 0, length);
            }
        } catch (DataFormatException e) {
            throw damaged(at, "a block cannot be unpacked");
        }
        return content.toByteArray();
    }

    private void checkSize(long at, int bytes) throws IOException {
        if (bytes > MOST_BYTES) {
            throw new IOException(path + " has a block of over " + (MOST_BYTES >> 20) + " MiB at byte " + at
                    + ", which is too much for this heap; if it is of so large a world, raise -Xmx");
        }
    }

    /** For content that met its checksum. */
    IOException unreadable(long at, String place, BadMessage why) {
        return why.isTooLarge()
                ? new IOException(path + " holds too much for this heap at byte " + at + ": " + place + ", "
                        + why.getMessage() + "; if it is of so large a world, raise -Xmx")
                : damaged(at, place + ", " + why.getMessage());
    }

    IOException damaged(long at, String problem) {
        return new IOException(path + " is damaged at byte " + at + ": " + problem
                + (at > Signature.BYTES ? "; a copy of the bytes before that will open" : ""));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
