package org.ciga.benchmarks.crowd.ciga;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import org.ciga.benchmarks.crowd.game.Crowd;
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
        new Thread(() -> run(game.crowd), Trial.MIND_THREAD).start();
        game.awaitEmbodied();
    }

    private void run(Crowd crowd) {
        try {
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
            out.writeInt(OPENING);
            send(out, "{\"type\":\"hello\",\"protocol\":1}");
            for (int agent = 0; agent < crowd.scene().agents(); agent++) {
                send(out, "{\"type\":\"embody\",\"body\":\"" + crowd.creatures()[agent].id + "\"}");
            }
            out.flush();
            socket.getInputStream().transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // There is nothing more to drop. If that is too early, the game waits in vain for its minds and says so.
        }
    }

    private static void send(DataOutputStream out, String asciiJson) throws IOException {
        out.writeInt(1 + asciiJson.length());
        out.writeByte(JSON_MESSAGE);
        out.writeBytes(asciiJson);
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
