package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.HEADER;
import static org.ciga.ontology.Samples.PREFIXES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DesignSlipsTest {
    private static final String WORLD = """
            :Door rdfs:subClassOf ciga:Object . :Fire rdfs:subClassOf ciga:Object . :Blaze rdfs:subClassOf :Fire .
            :Kick rdfs:subClassOf ciga:Action . :Bang rdfs:subClassOf ciga:Event .
            :open rdfs:domain :Door ; rdfs:range xsd:boolean . :heat rdfs:domain :Fire ; rdfs:range xsd:float .
            :age rdfs:domain :Fire ; rdfs:range xsd:unsignedByte . :smoke rdfs:domain :Blaze ; rdfs:range xsd:float .
            :fuel rdfs:domain :Fire ; rdfs:range [ owl:oneOf ( "wood" "oil" ) ] . :Hot ciga:condition "Fire and heat > 9" .
            """;
    private static final String PLACE = "ontology, line 7: ";
    private static final String WHEN = ":Door ciga:affords :Kick . [ owl:annotatedSource :Door ;"
            + " owl:annotatedProperty ciga:affords ; owl:annotatedTarget :Kick ; ciga:when \"%s\" ] .";

    @TempDir
    Path folder;

    private static Schema parse(String slip) {
        return Samples.parse(WORLD + (slip.startsWith("when ") ? WHEN.formatted(slip.substring(5)) : slip));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            :X ciga:condition "Door and heat > 1" .                   | Door has no attribute 'heat', which belongs to Fire
            :X rdfs:subClassOf :Door ; ciga:condition "not heat > 1" . | Door has no attribute 'heat'
            :X ciga:condition "Hot and (heat > 20 or open)" .         | Hot has no attribute 'open'
            :X rdfs:subClassOf ciga:Event ; ciga:condition "open" .   | an event has no attribute 'open'
            when known heat                                           | Door affords Kick, Door has no attribute 'heat'
            :X rdfs:subClassOf <urn:ciga:core/Object> .               | whose IRIs begin with urn:ciga:core#
            """)
    void aSlipThatBreaksTheContractIsAnError(String slip, String message) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> parse(slip))
                .satisfies(e -> assertThat(e.errors())
                        .singleElement()
                        .asString()
                        .startsWith(PLACE)
                        .contains(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            :X ciga:condition "Door and Fire" .                       | nothing can meet
            :X ciga:condition "Door and open and not open" .          | nothing can meet
            :X ciga:condition "Hot and heat < 5" .                    | nothing can meet
            :X ciga:condition "Fire and age > 3 and age < 4" .        | nothing can meet
            :X ciga:condition "Fire and age > 255" .                  | nothing can meet
            :X ciga:condition "fuel = wood and fuel = oil" .          | nothing can meet
            when open and not open                                    | Door affords Kick, nothing can meet
            :X owl:equivalentClass [ owl:intersectionOf ( :Door [ owl:onProperty :age ; owl:hasValue 1 ] ) ] . | Door has no attribute 'age'
            :cause rdfs:domain :Kick ; rdfs:range :Bang .             | cause refers to no object class
            :Mood a owl:Class . :mood rdfs:domain :Kick ; rdfs:range :Mood . | give it individuals
            :glow rdfs:domain :Hot ; rdfs:range xsd:float .           | is the defined class Hot
            :Door ciga:needs ciga:hands .                             | only under ciga:Action
            :Kick ciga:salient true .                                 | only under ciga:Event
            :Door ciga:perceptibility ciga:auditory .                 | only under ciga:Event or ciga:Action
            :Door :affords :Kick .                                    | did you mean ciga:affords?
            :Action a owl:Class . :Jump rdfs:subClassOf :Action .     | <urn:test:game#Action> lies under no CIGA root
            """)
    void aSlipThatMayBeMeantIsAWarning(String slip, String message) {
        assertThat(parse(slip).warnings())
                .singleElement()
                .asString()
                .startsWith(PLACE)
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":X ciga:condition \"Fire and smoke > 1\" .",
                ":X ciga:condition \"(Door and open) or (Fire and heat > 1)\" .",
                ":X ciga:condition \"(Door or Fire) and (open or heat > 1)\" .",
                ":X ciga:condition \"Hot and heat < 9.001 and age > 3 and age < 5\" .",
                ":X ciga:condition \"Fire and not known heat and distance < 1\" .",
                ":X ciga:condition \"Door and Fire and heat > 1\" . :Burning rdfs:subClassOf :Door , :Fire .",
                ":Loud a owl:Class ; ciga:perceptibility ciga:auditory . :Bang rdfs:subClassOf :Loud .",
                ":tool rdfs:domain :Kick ; rdfs:range [ owl:unionOf ( :Door :Hot ) ] ."
            })
    void whatOnlyLooksLikeASlipPassesInSilence(String design) {
        assertThat(parse(design).warnings()).isEmpty();
    }

    @Test
    void aMissingImportIsToldWithTheErrorsThatItMayHaveCaused() {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(
                        () -> parse("<urn:test:game> owl:imports <urn:test:acts> . :Door ciga:affords other:Push ."))
                .withMessageContainingAll("unknown action 'Push'", "the import <urn:test:acts> was not found");
    }

    @Test
    void aForeignOntologyJoinsTheContractAndItsOddsAndEndsAreSummedUp() throws IOException {
        Files.writeString(folder.resolve("zoo.ttl"), PREFIXES + """
                <urn:test:other> a owl:Ontology .
                other:Animal a owl:Class . other:Cat rdfs:subClassOf other:Animal .
                other:legs a owl:DatatypeProperty ; rdfs:domain other:Animal ; rdfs:range xsd:int .
                other:born a owl:DatatypeProperty ; rdfs:domain other:Animal ; rdfs:range xsd:date .
                other:died a owl:DatatypeProperty ; rdfs:domain other:Animal ; rdfs:range xsd:date .
                other:Odd owl:equivalentClass [ owl:complementOf other:Even ] ; owl:disjointWith other:Cat .
                other:Even owl:equivalentClass [ owl:complementOf other:Odd ] .
                other:sponsor a owl:ObjectProperty . other:near a owl:SymmetricProperty .
                """);
        Schema schema = Ontologies.load(Files.writeString(folder.resolve("game.ttl"), HEADER + """
                <urn:test:game> owl:imports <urn:test:other> .
                other:Animal rdfs:subClassOf ciga:Embodiment .
                :Biped ciga:condition "Animal and legs = 2" .
                """));

        assertThat(schema.concept("Cat").isEmbodiment()).isTrue();
        assertThat(schema.concept("Cat").term(Map.of("legs", 2)).matches("Biped"))
                .isTrue();
        assertThat(schema.warnings())
                .satisfiesExactly(
                        dates -> assertThat(dates).contains("zoo.ttl, line 5", "xsd:date", "1 more like it"),
                        rest -> assertThat(rest).contains("zoo.ttl, line 7", "3 more in this file, none of which"));
    }
}
