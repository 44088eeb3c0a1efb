package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.ciga.physical.PhysicalInterface;

/** A JSON client with nothing but a socket, as one written in any language would be. */
final class RawClient implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_MILLIS = 30_000;

    final Socket socket;
    private final BufferedReader in;
    int longestLine;

    RawClient(PhysicalInterface game) throws IOException {
        this(new Socket(), game.address());
    }

    RawClient(Socket unconnected, InetSocketAddress game) throws IOException {
        socket = unconnected;
        // A small window, so that a client which stops reading is soon felt by the game.
        socket.setReceiveBufferSize(16 << 10);
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.connect(game);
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

    /** Sends a line, and returns the code of the error that answers it, or "ok". */
    String outcome(String line) throws IOException {
        return ask(line).path("code").asText("ok");
    }

    /** Says hello with a token, and returns the welcome or the error. */
    JsonNode greet(String token) throws IOException {
        send("{'type':'hello','protocol':1,'token':'" + token + "'}");
        return read();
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

    List<JsonNode> readToEnd() {
        List<JsonNode> messages = new ArrayList<>();
        try {
            for (JsonNode message = read(); message != null; message = read()) {
                messages.add(message);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return messages;
    }

    /** Returns once the game's end of the link has taken all that was sent before. */
    void awaitTaken() throws IOException {
        send("{'type':'embody','ref':'taken','body':'nobody'}");
        while (!next("error").path("ref").asText().equals("taken")) {
            // An answer to something earlier.
        }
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
