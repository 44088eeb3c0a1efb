package org.ciga.benchmarks.crowd.ciga;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import org.ciga.benchmarks.crowd.trial.Trial;

/**
 * A client that takes every body over the binary protocol and drops all that it is sent. It holds no memory, so the heap
 * with it in the minds' place is the game's side alone.
 */
public final class Drain implements AutoCloseable {
    private static final int OPENING = 0xC1_43_49_47;
    private static final int JSON_MESSAGE = 0;

    private final Socket socket;

    public Drain(CrowdGame game) {
        try {
            socket = new Socket(game.address().getAddress(), game.address().getPort());
            new Thread(this::discard, Trial.MIND_THREAD).start();
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
            out.writeInt(OPENING);
            send(out, "{\"type\":\"hello\",\"protocol\":1}");
            for (int agent = 0; agent < game.crowd.scene().agents(); agent++) {
                send(out, "{\"type\":\"embody\",\"body\":\"" + game.crowd.creatures()[agent].id + "\"}");
            }
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        game.awaitEmbodied();
    }

    private static void send(DataOutputStream out, String json) throws IOException {
        out.writeInt(1 + json.length());
        out.writeByte(JSON_MESSAGE);
        out.writeBytes(json);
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
