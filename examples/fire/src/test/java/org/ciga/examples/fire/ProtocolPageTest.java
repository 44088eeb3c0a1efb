package org.ciga.examples.fire;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ciga.examples.fire.game.Fire;
import org.ciga.examples.fire.game.Setup;
import org.junit.jupiter.api.Test;

/** Types the transcript of docs/protocol.md into a served world. */
class ProtocolPageTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void eachLineThatThePageShowsComesBackInOrder() throws Exception {
        List<String> transcript =
                Files.readAllLines(Path.of(System.getProperty("ciga.root"), "docs", "protocol.md")).stream()
                        .filter(line -> line.startsWith("> ") || line.startsWith("< "))
                        .toList();
        assertThat(transcript).anyMatch(line -> line.contains("Extinguished"));

        try (ServedWorld world = new ServedWorld(Fire.Kind.ORDINARY, Setup.Equipment.CHEMICAL, 0);
                Socket socket = new Socket(InetAddress.getLoopbackAddress(), world.port)) {
            BufferedReader in =
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
            for (String line : transcript) {
                if (line.startsWith(">")) {
                    socket.getOutputStream().write((line.substring(2) + "\n").getBytes(StandardCharsets.UTF_8));
                    continue;
                }
                JsonNode shown = JSON.readTree(line.substring(2));
                for (JsonNode got = JSON.readTree(in.readLine());
                        !isPartOf(shown, got);
                        got = JSON.readTree(in.readLine())) {
                    assertThat(got.path("tick").asInt())
                            .as("the tick, while waiting for %s", line)
                            .isLessThan(3000);
                }
            }
        }
    }

    private static boolean isPartOf(JsonNode part, JsonNode whole) {
        if (part.isArray()) {
            return part.valueStream().allMatch(item -> whole.valueStream().anyMatch(other -> isPartOf(item, other)));
        }
        return part.isObject()
                ? part.propertyStream().allMatch(field -> isPartOf(field.getValue(), whole.path(field.getKey())))
                : part.equals(whole);
    }
}
