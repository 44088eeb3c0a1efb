package org.ciga.benchmarks.crowd.ciga;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import org.ciga.benchmarks.crowd.trial.Trial;

/**
 * A client that takes every body over the binary protocol and drops all that it is sent. It holds no memory, so the heap
 * with it in the minds' place is the game's side alone.
 */
public final class Drain implements AutoCloseable {
    private static final int OPENING = 0xC1_43_49_47;
    private static final byte JSON_MESSAGE = 0;

    private final Socket socket;

    public Drain(CrowdGame game) {
        try {
            socket = new Socket(game.address().getAddress(), game.address().getPort());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        new Thread(this::discard, Trial.MIND_THREAD).start();
        write(ByteBuffer.allocate(Integer.BYTES).putInt(OPENING));
        send("{\"type\":\"hello\",\"protocol\":1}");
        game.embodyAll(
                agent -> send("{\"type\":\"embody\",\"body\":\"" + game.crowd.creatures()[agent].id + "\"}"));
    }

    private void send(String json) {
        byte[] text = json.getBytes(UTF_8);
        write(ByteBuffer.allocate(Integer.BYTES + 1 + text.length)
                .putInt(1 + text.length)
                .put(JSON_MESSAGE)
                .put(text));
    }

    @SuppressWarnings("ByteBufferBackingArray") // Each buffer was allocated to fit, and is full.
    private void write(ByteBuffer bytes) {
        try {
            socket.getOutputStream().write(bytes.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void discard() {
        try {
            socket.getInputStream().transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // There is nothing more to drop.
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
