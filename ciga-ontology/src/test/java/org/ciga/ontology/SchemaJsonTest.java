package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.FIRE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaJsonTest {
    private static final Schema RICH = Samples.parse(Samples.CRATES + AnnotationsTest.ANNOTATED + """
            :Crate owl:disjointWith :Ghost ; ciga:affords :Grab .
            :Light ciga:condition "Crate and weight < 1" ; ciga:affords :Climb .
            :gear rdfs:domain :Grab ; rdfs:range [ owl:oneOf ( 1 2.5 ) ] .
            :grip rdfs:domain :Grab ;
                rdfs:range [ owl:onDatatype xsd:double ; owl:withRestrictions ( [ xsd:maxExclusive 1e30 ] ) ] .
            """);

    @Test
    void aSchemaComesBackFromOneLineUnchanged() {
        String json = RICH.toJson();
        Schema copy = Schema.fromJson(json);

        assertThat(json).doesNotContain("\n");
        assertThat(copy.toJson()).isEqualTo(json);
        assertThat(RICH.warnings()).isNotEmpty();
        assertThat(copy.warnings()).isEmpty();
        assertThat(copy.concept("Bench").annotations())
                .isEqualTo(RICH.concept("Bench").annotations());
        assertThat(copy.concept("Grab").attribute("grip").accepts(1e30)).isFalse();
        assertThat(copy.concept("Crate").term(Map.of("weight", 0.5)).affords("Climb"))
                .isTrue();
    }

    @Test
    void unknownFieldsAreIgnored() {
        assertThat(Schema.fromJson(FIRE.toJson().replace("{\"name\"", "{\"later\":[1],\"name\""))
                        .toJson())
                .isEqualTo(FIRE.toJson());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            "version":1           | "version":2            | format version 2, but this CIGA reads up to 1
            "version":1           | "version":             | not valid JSON at line 1
            "type":"vector"       | "type":"matrix"        | schema.classes[0].attributes[0].type: expected one of
            "parents":["Human"]   | "parents":["Elf"]      | class Adult: unknown parent 'Elf'
            "kind":"event"        | "kind":"other"         | its kind does not match
            "name":"Adult"        | "name":"Child"         | 'Child' is listed twice
            urn:ciga:core#facing  | position               | IRI 'position' of 'facing' is also the name of another
            urn:ciga:core#Embodiment | Human               | IRI 'Human' of 'Embodiment' is also the name of another
            age < 12              | Adult                  | is circular
            "when":"Portable"     | "when":"Potable"       | did you mean 'Portable'?
            """)
    void aFaultIsNamedWithItsPlace(String good, String bad, String message) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Schema.fromJson(FIRE.toJson().replace(good, bad)))
                .withMessageContaining(message);
    }

    @Test
    void anyDamageGivesASchemaOrAnOntologyException() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        JsonNode junk = mapper.readTree(
                "[null, -1, 0, 1e300, true, \"\", \"Crate\", \"integer\", \"enumeration\", [], [1], [\"Crate\"], {}]");
        JsonNode intact = mapper.readTree(RICH.toJson());
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            JsonNode damaged = intact.deepCopy();
            List<JsonNode> objects = new ArrayList<>(List.of(damaged));
            damaged.forEach(list -> list.forEach(term -> {
                objects.addAll(term.findParents("name"));
                term.forEach(members -> objects.addAll(members.findParents("name")));
            }));
            ObjectNode victim = (ObjectNode) objects.get(random.nextInt(objects.size()));
            List<String> fields =
                    victim.properties().stream().map(Map.Entry::getKey).toList();
            victim.set(fields.get(random.nextInt(fields.size())), junk.get(random.nextInt(junk.size())));
            try {
                assertThat(Schema.fromJson(damaged.toString()).mismatchesWith(RICH))
                        .doesNotContainNull();
            } catch (OntologyException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 1499);
    }

    @Test
    void aMindNeedsNoJenaOnItsClassPath() throws Exception {
        List<URL> withoutJena = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty() && !Path.of(entry).getFileName().toString().startsWith("jena")) {
                withoutJena.add(Path.of(entry).toUri().toURL());
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(withoutJena.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Object outcome = loader.loadClass(Mind.class.getName())
                    .getMethod("think", String.class)
                    .invoke(null, FIRE.toJson());

            assertThat(outcome).isEqualTo("[PickUp] [] true");
            assertThatExceptionOfType(ClassNotFoundException.class)
                    .isThrownBy(() -> loader.loadClass("org.apache.jena.graph.Node"));
        }
    }

    /** Runs in a class loader of its own. */
    public static final class Mind {
        private Mind() {}

        public static String think(String json) {
            Schema schema = Schema.fromJson(json);
            Term bucket = schema.concept("Bucket").term(Map.of("size", 0.3));
            return bucket.affordances() + " " + schema.mismatchesWith(Schema.fromJson(schema.toJson())) + " "
                    + bucket.matches("size < 1");
        }
    }
}
