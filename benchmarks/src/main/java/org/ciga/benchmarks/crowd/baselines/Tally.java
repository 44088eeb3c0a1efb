package org.ciga.benchmarks.crowd.baselines;

import java.io.IOException;
import java.io.OutputStream;

/** Counts the bytes on their way to a stream that can be swapped. */
final class Tally extends OutputStream {
    OutputStream destination = OutputStream.nullOutputStream();
    long bytes;

    @Override
    public void write(int oneByte) throws IOException {
        bytes++;
        destination.write(oneByte);
    }

    @Override
    public void write(byte[] source, int start, int length) throws IOException {
        bytes += length;
        destination.write(source, start, length);
    }

    @Override
    public void flush() throws IOException {
        destination.flush();
    }
}
