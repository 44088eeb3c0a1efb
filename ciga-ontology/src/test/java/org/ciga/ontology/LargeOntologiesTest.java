package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeOntologiesTest {
    /** Repeats a statement, with its number for {@code #} and the next number for {@code +}. */
    private static String repeated(int times, String statement) {
        return ":C0 rdfs:subClassOf ciga:Object .\n"
                + IntStream.range(0, times)
                        .mapToObj(i -> statement.replace("#", "" + i).replace("+", "" + (i + 1)))
                        .collect(Collectors.joining("\n"));
    }

    @Test
    void theEndOfALongChainInheritsFromItsStartEvenThroughACycle() {
        Schema schema = Samples.parseCleanly(repeated(5000, ":C+ rdfs:subClassOf :C# .") + """
                :C1000 rdfs:subClassOf :C4000 . :C0 ciga:affords :Use . :Use rdfs:subClassOf ciga:Action .
                :mass rdfs:domain :C2000 ; rdfs:range xsd:float .
                """);

        assertThat(schema.concept("C5000").ancestors()).hasSize(5001);
        assertThat(schema.concept("C5000").term(Map.of("mass", 1)).affords("Use"))
                .isTrue();
        assertThat(schema.concept("C1000").findAttribute("mass")).isPresent();
        assertThat(schema.concept("C999").findAttribute("mass")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20001 | :C# a owl:Class .                                   | at most 20000 classes
            20001 | :p# a owl:DatatypeProperty .                        | at most 20000 properties
            200   | :p+ rdfs:subPropertyOf :p# .                        | at most 100 super-properties
            2100  | :C+ rdfs:subClassOf :C# . :p# rdfs:domain :C# .     | inherit more than 2000000 attributes
            100   | :C+ owl:unionOf ( :C# :D# ) . :D# rdfs:subClassOf ciga:Object . | nest at most 64 deep
            500   | :C# a owl:Class ; ciga:affords :Nothing# .                         | stopped after 100 errors
            """)
    void pastALimitLoadingStopsAndSaysWhich(int times, String statement, String limit) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Samples.parse(repeated(times, statement)))
                .withMessageContaining(limit);
    }
}
