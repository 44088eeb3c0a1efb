package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.CRATES;
import static org.ciga.ontology.Samples.names;
import static org.ciga.ontology.Samples.parseCleanly;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefinedClassesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            :sealed ; owl:hasValue true                                      | sealed = true
            :label ; owl:hasValue "a"                                        | label = "a"
            :restsOn ; owl:hasValue :floor                                   | restsOn != none and restsOn = "floor"
            :restsOn ; owl:someValuesFrom :Crate                             | restsOn != none
            :restsOn ; owl:maxCardinality 0                                  | not restsOn != none
            :weight ; owl:someValuesFrom xsd:float                           | weight.count >= 1
            :wood ; owl:someValuesFrom [ owl:oneOf ( "oak" "none" ) ]        | wood = "none" or wood = oak
            :wood ; owl:allValuesFrom [ owl:oneOf ( "oak" ) ]                | not wood != oak
            :wood ; owl:someValuesFrom [ owl:datatypeComplementOf [ owl:oneOf ( "oak" ) ] ] | wood != oak
            :tags ; owl:hasValue "wet"                                       | tags contains "wet"
            :tags ; owl:cardinality 2                                        | tags.count >= 2 and not tags.count >= 3
            :scores ; owl:someValuesFrom :Middling                           | scores some (> 3 and <= 7)
            :scores ; owl:allValuesFrom :Middling                            | not scores some (<= 3 or > 7)
            """)
    void anOwlRestrictionBecomesACondition(String restriction, String condition) {
        Schema schema = parseCleanly(CRATES + """
                :Middling a rdfs:Datatype ; owl:equivalentClass
                    [ owl:onDatatype xsd:int ; owl:withRestrictions ( [ xsd:minExclusive 3 ] [ xsd:maxInclusive 7 ] ) ] .
                :Special owl:equivalentClass [ owl:onProperty
                """ + restriction + " ] .");

        assertThat(schema.concept("Special").definition()).contains(schema.condition(condition));
    }

    @Test
    void aTestOnTheReferredObjectIsAWarningAndTheParentStillCounts() {
        Schema schema = Samples.parse(CRATES + """
                :Haunted owl:equivalentClass [ owl:intersectionOf ( :Crate [ owl:onProperty :restsOn ; owl:someValuesFrom :Ghost ] ) ] .
                """);

        assertThat(schema.warnings())
                .singleElement()
                .asString()
                .contains("line 13", "Haunted equivalentClass", "restsOn", "reference's id");
        assertThat(schema.concept("Haunted").definition()).isEmpty();
        assertThat(names(schema.concept("Haunted").parents())).containsExactly("Crate");
    }

    @Test
    void aUnionLiesUnderWhatItsMembersShare() {
        Schema schema = parseCleanly(CRATES + """
                :Cargo owl:equivalentClass [ owl:unionOf ( :Crate :Ghost ) ] .
                :Odd ciga:condition "Ghost or (Crate and sealed)" .
                """);

        assertThat(schema.concept("Crate").isA(schema.concept("Cargo"))).isTrue();
        assertThat(schema.concept("Cargo").kind()).isEqualTo(Concept.Kind.OBJECT);
        assertThat(names(schema.concept("Odd").parents())).containsExactly("Cargo");
    }

    @Test
    void meetingADefinitionGivesMembershipOfItsParentsAndTheirAffordances() {
        Schema schema = parseCleanly(CRATES + """
                :Flee rdfs:subClassOf ciga:Action .
                :Hazard rdfs:subClassOf ciga:Object ; ciga:affords :Flee .
                :Bomb rdfs:subClassOf :Hazard ; owl:equivalentClass
                    [ owl:intersectionOf ( :Crate [ owl:onProperty :tags ; owl:hasValue "ticking" ] ) ] .
                """);
        Concept crate = schema.concept("Crate");

        assertThat(crate.term(Map.of("tags", List.of("ticking"))).isA("Hazard")).isTrue();
        assertThat(crate.term(Map.of("tags", List.of("ticking"))).affords("Flee"))
                .isTrue();
        assertThat(crate.term(Map.of("tags", List.of())).affords("Flee")).isFalse();
        assertThat(schema.concept("Ghost").affordances()).isEmpty();
    }

    @Test
    void aTextDefinitionIsLimitedToTheStatedParentsAndKind() {
        Schema schema = parseCleanly(CRATES + """
                :Banshee rdfs:subClassOf :Ghost ; ciga:condition "loudness > 90" .
                :Loud rdfs:subClassOf ciga:Object ; ciga:condition "loudness > 90" .
                """);
        Map<String, Integer> loud = Map.of("loudness", 100);

        assertThat(schema.concept("Ghost").term(loud).isA("Banshee")).isTrue();
        assertThat(schema.concept("Crate").term(loud).matches("Loud and not Banshee and not Ghost"))
                .isTrue();
        assertThat(schema.concept("Event").term(loud).isA("Loud")).isFalse();
    }

    @Test
    void anAffordanceCanCarryItsOwnCondition() {
        Schema schema = parseCleanly(CRATES + """
                :Open rdfs:subClassOf ciga:Action .
                :Crate ciga:affords :Open .
                [] a owl:Axiom ; owl:annotatedSource :Crate ; owl:annotatedProperty ciga:affords ;
                   owl:annotatedTarget :Open ; ciga:when "sealed" .
                """);
        Concept crate = schema.concept("Crate");

        assertThat(crate.affordances())
                .containsExactly(new Affordance(schema.concept("Open"), schema.condition("sealed")));
        assertThat(crate.term(Map.of("sealed", true)).affords("Open")).isTrue();
        assertThat(crate.term(Map.of()).affords("Open")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":A ciga:condition 'Crate and not B' . :B ciga:condition 'Crate and not A' .",
                ":A ciga:condition 'B and sealed' . :B ciga:condition 'A and weight > 1' .",
                ":A owl:equivalentClass [ owl:complementOf :A ] ."
            })
    void aCircularDefinitionIsAnError(String definitions) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Samples.parse(CRATES + definitions))
                .withMessageContainingAll("line 13", "is circular: A -> ");
    }

    @Test
    void theMembersOfAUnionMayBeDefinedInTermsOfIt() {
        Schema schema = parseCleanly(CRATES + """
                :Crate owl:equivalentClass [ owl:unionOf ( :Shut :Ajar ) ] .
                :Shut ciga:condition "Crate and sealed" .
                :Ajar ciga:condition "Crate and not sealed" .
                """);

        assertThat(schema.concept("Crate").term(Map.of("sealed", true)).matches("Shut and not Ajar"))
                .isTrue();
        assertThat(schema.concept("Ghost").term(Map.of()).matches("not Crate")).isTrue();
    }

    @Test
    void definitionsThatDoubleAtEachStepAreRefused() {
        String tower = IntStream.range(0, 40)
                .mapToObj(i -> ":D%d ciga:condition 'not D%d or (sealed and D%d)' .\n".formatted(i + 1, i, i))
                .collect(Collectors.joining());

        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Samples.parse(CRATES + ":D0 ciga:condition 'sealed' .\n" + tower))
                .withMessageContaining("once expanded");
    }
}
