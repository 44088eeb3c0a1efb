package org.ciga.generator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.ciga.ontology.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    @TempDir
    Path folder;

    private static String times(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(i -> text.replace("#", "" + i))
                .collect(joining("\n"));
    }

    /** An action has a loudness besides. */
    private static String actionWithArguments(int count) {
        return ":Tune a owl:Class ; rdfs:subClassOf ciga:Action ." + times(count - 1, """
                :knob# a owl:DatatypeProperty ; rdfs:range xsd:double .
                :Tune rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :knob# ; owl:minCardinality 1 ] .""");
    }

    private static String enumeration(String name, int choices) {
        return ":" + name + " a owl:DatatypeProperty ; rdfs:domain ciga:Event ;"
                + " rdfs:range [ a rdfs:Datatype ; owl:oneOf (" + times(choices, "\"c#\"") + ") ] .";
    }

    @Test
    void codeAtTheLimitsCompilesAndALargerEnumerationIsText() throws Exception {
        Schema schema = Samples.of(actionWithArguments(Contract.MOST_ATTRIBUTES)
                + enumeration("large", Contract.MOST_CHOICES)
                + enumeration("larger", Contract.MOST_CHOICES + 1)
                + ":Tune rdfs:comment \"" + "火".repeat(30_000) + "\" .");
        Generator.generate(schema, "big", Samples.BOTH, folder);

        try (URLClassLoader compiled = Javac.load(folder)) {
            Class<?> event = compiled.loadClass("big.mind.AnyEvent");
            assertThat(event.getMethod("large").getReturnType().getEnumConstants())
                    .hasSize(Contract.MOST_CHOICES);
            assertThat(event.getMethod("larger").getReturnType()).isEqualTo(String.class);
            Schema held = (Schema)
                    compiled.loadClass("big.Ontology").getMethod("schema").invoke(null);
            assertThat(held.toJson()).isEqualTo(schema.toJson());
        }
    }

    @Test
    void tooManyAttributesAreRefused() {
        assertRefused(actionWithArguments(Contract.MOST_ATTRIBUTES + 1), "'Tune' has 121 attributes");
    }

    @Test
    void tooManyClassesAreRefused() {
        assertRefused(
                times(Contract.MOST_CLASSES, ":C# a owl:Class ; rdfs:subClassOf ciga:Event ."),
                "classes lie under the CIGA roots");
    }

    private void assertRefused(String turtle, String why) {
        Schema schema = Samples.of(turtle);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Generator.generate(schema, "big", Samples.BOTH, folder))
                .withMessageContaining(why);
        assertThat(folder).isEmptyDirectory();
    }
}
