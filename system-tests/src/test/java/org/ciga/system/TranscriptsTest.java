package org.ciga.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the game's part of each transcript to the Java client. transcripts/README.md has their form. */
class TranscriptsTest {
    private static final Path FOLDER = Path.of(System.getProperty("ciga.root"), "transcripts");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_SECONDS = 30;

    private final Map<String, JsonNode> variables = new HashMap<>();
    private final Queue<Future<Object>> calls = new ArrayDeque<>();
    private Socket socket;
    private BufferedReader fromMind;

    static List<String> transcripts() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".txt"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> lines(String name) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line : Files.readString(FOLDER.resolve(name))
                .replaceAll("\\R +", "")
                .lines()
                .toList()) {
            if (line.startsWith("include ")) {
                lines.addAll(lines("parts/" + line.substring("include ".length()) + ".txt"));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                line.replace(" => ", "\n= ").lines().forEach(lines::add);
            }
        }
        return lines;
    }

    @Test
    void theSchemaIsThatOfTheOntology() throws IOException {
        Schema compiled = Schema.fromJson(Files.readString(FOLDER.resolve("yard.schema.json")));

        assertThat(Ontologies.load(FOLDER.resolve("yard.ttl")).mismatchesWith(compiled))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void theClientKeepsToIt(String name) throws IOException {
        variables.put(
                "$schema", JSON.readTree(FOLDER.resolve("yard.schema.json").toFile()));
        // One thread, since in lock-step a turn is kept by the thread that polls.
        ExecutorService thread = Executors.newSingleThreadExecutor();
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                TranscribedMind mind = new TranscribedMind(server.getLocalPort())) {
            server.setSoTimeout(PATIENCE_SECONDS * 1000);
            for (String line : lines(name)) {
                try {
                    play(line, server, mind, thread);
                } catch (Exception | AssertionError e) {
                    throw new AssertionError(name + ", at " + line + ": " + e, e);
                }
            }
            assertThat(calls).as("calls whose results were not checked").isEmpty();
        } finally {
            thread.shutdownNow();
            if (socket != null) {
                socket.close();
            }
        }
    }

    private void play(String line, ServerSocket server, TranscribedMind mind, ExecutorService thread) throws Exception {
        String[] parts = line.split(" ", 2);
        switch (parts[0]) {
            case "accept" -> {
                socket = server.accept();
                socket.setSoTimeout(PATIENCE_SECONDS * 1000);
                socket.setTcpNoDelay(true);
                fromMind = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            }
            case "cut" -> socket.close();
            case "!" -> {
                String[] call = parts[1].split(" ", 2);
                JsonNode arguments = JSON.readTree(call[1]);
                calls.add(thread.submit(() -> mind.call(call[0], arguments)));
            }
            case "=" -> {
                Object result = calls.remove().get(PATIENCE_SECONDS, TimeUnit.SECONDS);
                expect(parts[1], JSON.readTree(JSON.writeValueAsString(result)));
            }
            case ">" -> {
                JsonNode sent = JSON.readTree(fromMind.readLine());
                while (sent.path("type").asText().equals("ack")) {
                    sent = JSON.readTree(fromMind.readLine());
                }
                expect(parts[1], sent);
            }
            case "<" -> {
                String message = parts[1];
                for (var variable : variables.entrySet()) {
                    message = message.replace(
                            '"' + variable.getKey() + '"', variable.getValue().toString());
                }
                socket.getOutputStream().write((message + "\n").getBytes(UTF_8));
            }
            default -> throw new IllegalArgumentException("no such kind of line");
        }
    }

    private void expect(String expected, JsonNode actual) throws IOException {
        assertThat(matches(JSON.readTree(expected), actual))
                .as("it was %s", actual)
                .isTrue();
    }

    private boolean matches(JsonNode expected, JsonNode actual) {
        if (actual.isMissingNode()) {
            return false;
        } else if (expected.isTextual() && expected.asText().startsWith("$")) {
            return variables.computeIfAbsent(expected.asText(), any -> actual).equals(actual);
        } else if (expected.isObject()) {
            return actual.isObject()
                    && expected.propertyStream()
                            .allMatch(field -> matches(field.getValue(), actual.path(field.getKey())));
        } else if (expected.isArray()) {
            return actual.isArray()
                    && actual.size() == expected.size()
                    && IntStream.range(0, expected.size()).allMatch(i -> matches(expected.get(i), actual.get(i)));
        } else if (expected.isNumber() && actual.isNumber()) {
            return (expected.isIntegralNumber() && actual.isIntegralNumber())
                    ? expected.longValue() == actual.longValue()
                    : Math.abs(expected.doubleValue() - actual.doubleValue()) < 1e-6;
        }
        return expected.equals(actual);
    }
}
