package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games and minds read the position, the facing and the loudness without asking for their types. */
class CoreAttributesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            "name":"position","type":"vector" | "name":"position","type":"text"             | position of Object must stay one vector
            "name":"facing","type":"vector"   | "name":"facing","type":"vector","list":true | facing of Object must stay one vector
            "name":"loudness","type":"float"  | "name":"loudness","type":"boolean"          | loudness of Object must stay one float
            {"name":"position","type":"vector"}, | ~~                                       | Object must have ciga:position
            urn:ciga:core#position            | urn:ciga:core#place                         | Object must have ciga:position
            """)
    void aSchemaFileThatChangesOneIsRefused(String good, String bad, String message) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Schema.fromJson(Samples.FIRE.toJson().replace(good, bad)))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ciga:position rdfs:domain :Crate .                                          | Object must have ciga:position
            :Crate rdfs:subClassOf [ owl:onProperty ciga:facing ; owl:maxCardinality 2 ] . | facing of Crate must stay one vector
            """)
    void anOntologyThatChangesOneIsRefused(String turtle, String message) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Samples.parse(Samples.CRATES + turtle))
                .withMessageContaining(message);
    }
}
