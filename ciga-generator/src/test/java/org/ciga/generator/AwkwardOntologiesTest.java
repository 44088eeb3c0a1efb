package org.ciga.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** To try more ontologies, give {@code -Dciga.seeds=100}. */
class AwkwardOntologiesTest {

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("ciga.seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Timeout(180) // javac is slow to start on a busy machine.
    void anyNamesAndTextGiveCleanCodeThatSaysWhatTheOntologyDoes(long seed, @TempDir Path folder) throws Exception {
        Schema schema = AwkwardOntology.of(seed);
        List<Path> files =
                Generator.generate(schema, "odd", Samples.BOTH, folder).written();

        assertThat(files).map(file -> file.toString().toLowerCase(Locale.ROOT)).doesNotHaveDuplicates();
        for (Path file : files) {
            assertThat(Files.readString(file)).doesNotContainPattern("[^\\n -~]");
        }
        try (URLClassLoader compiled = Javac.load(folder)) {
            Schema held = (Schema)
                    compiled.loadClass("odd.Ontology").getMethod("schema").invoke(null);
            assertThat(held.toJson()).isEqualTo(schema.toJson());
            assertThat(Generator.generate(held, "odd", Samples.BOTH, folder).unchanged())
                    .isEqualTo(files);

            Contract contract = new Contract(schema, new Packages("odd"));
            for (Concept concept : contract.classes()) {
                assertReadsEachAttribute(
                        concept, compiled.loadClass(contract.onMindSide(concept).reflectionName()));
            }
            assertThat(contract.enumerations()).isNotEmpty();
            for (Enumeration enumeration : contract.enumerations()) {
                Object[] constants =
                        compiled.loadClass(enumeration.type().reflectionName()).getEnumConstants();
                assertThat(Arrays.stream(constants).map(Object::toString))
                        .containsExactlyElementsOf(enumeration.choices());
            }
        }
    }

    private static void assertReadsEachAttribute(Concept concept, Class<?> view) throws Exception {
        List<String> read = new ArrayList<>();
        for (Field constant : view.getFields()) {
            assertThat(constant.getName()).isNotEqualTo("injected");
            if (constant.get(null) instanceof org.ciga.cognitive.Field<?, ?> field) {
                read.add(field.iri());
            }
        }
        assertThat(read)
                .hasSameElementsAs(
                        concept.attributes().stream().map(Attribute::iri).toList());
    }
}
