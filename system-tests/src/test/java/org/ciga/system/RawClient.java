package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.ciga.physical.PhysicalInterface;

/** A JSON client with nothing but a socket, as one written in any language would be. */
final class RawClient implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_MILLIS = 30_000;

    final Socket socket = new Socket();
    private final BufferedReader in;
    int longestLine;

    RawClient(PhysicalInterface game) throws IOException {
        // A small window, so that a client which stops reading is soon felt by the game.
        socket.setReceiveBufferSize(16 << 10);
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.connect(game.address());
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    }

    static RawClient holding(PhysicalInterface game, String body) throws IOException {
        RawClient client = welcomed(game);
        assertThat(client.ask("{'type':'embody','ref':1,'body':'" + body + "'}")
                        .path("type")
                        .asText())
                .isEqualTo("ok");
        return client;
    }

    static RawClient welcomed(PhysicalInterface game) throws IOException {
        RawClient client = new RawClient(game);
        client.send("{'type':'hello','protocol':1}");
        client.next("welcome");
        return client;
    }

    /** Parses JSON that is written with single quotes. */
    static JsonNode json(String text) throws IOException {
        return JSON.readTree(text.replace('\'', '"'));
    }

    /** Sends a line that is written with single quotes. */
    void send(String line) throws IOException {
        sendBytes((line.replace('\'', '"') + "\n").getBytes(StandardCharsets.UTF_8));
    }

    void sendBytes(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    /** Sends a line, and returns the next {@code ok} or {@code error}. */
    JsonNode ask(String line) throws IOException {
        send(line);
        return next("ok", "error");
    }

    /** The next message; null once the game has closed the link. */
    JsonNode read() throws IOException {
        String line = in.readLine();
        if (line == null) {
            return null;
        }
        longestLine = Math.max(longestLine, line.getBytes(StandardCharsets.UTF_8).length);
        return JSON.readTree(line);
    }

    JsonNode next(String... types) throws IOException {
        while (true) {
            JsonNode message = read();
            assertThat(message).as("a message of type %s", List.of(types)).isNotNull();
            if (List.of(types).contains(message.path("type").asText())) {
                return message;
            }
        }
    }

    /** Ends the body's turn, runs one lock-step tick, and returns that tick's first line of percepts. */
    JsonNode tick(PhysicalInterface game, String body) throws IOException {
        send("{'type':'done','body':'" + body + "'}");
        game.update(Rig.TICK);
        return next("percepts");
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
