package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static String block(String language) throws IOException {
        String page = Files.readString(Samples.ROOT.resolve("docs/ontology.md"));
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    @Test
    void theExampleLoadsAndBehavesAsThePageSays() throws IOException {
        Schema schema = Ontologies.parse(block("turtle"));
        Concept apple = schema.concept("Apple");

        assertThat(schema.warnings()).isEmpty();
        assertThat(apple.term(Map.of("colour", "red")).affords("Pick")).isFalse();
        assertThat(apple.term(Map.of("colour", "red", "firmness", 0.5)).affords("Pick"))
                .isTrue();
    }

    @Test
    void theJsonShownIsPartOfTheExamplesOwn() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        JsonNode shown = mapper.readTree(block("json"));
        JsonNode real = mapper.readTree(Ontologies.parse(block("turtle")).toJson());

        assertThat(real.get("version")).isEqualTo(shown.get("version"));
        for (String list : List.of("senses", "resources", "properties", "classes")) {
            assertThat(real.get(list)).containsAll(shown.get(list));
        }
    }
}
