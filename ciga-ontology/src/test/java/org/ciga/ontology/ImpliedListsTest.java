package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ImpliedListsTest {
    private static final String SOUP = """
            @prefix :     <urn:soup#> .
            @prefix owl:  <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            :Soup rdfs:subClassOf :Food . :Leek rdfs:subClassOf :Food . :Pea rdfs:subClassOf :Food . :Food a owl:Class .
            :has a owl:ObjectProperty ; rdfs:domain :Soup ; rdfs:range :Food .
            """;
    private static final String TWO_DEMANDS = """
            :Green rdfs:subClassOf :Soup ,
                [ owl:onProperty :has ; owl:someValuesFrom :Leek ] , [ owl:onProperty :has ; owl:someValuesFrom :Pea ] .
            """;
    private static final String OWN = ":Food rdfs:subClassOf <urn:ciga:core#Object> .";
    private static final String FUNCTIONAL = ":has a owl:FunctionalProperty .";

    private static boolean hasIsAList(Schema schema) {
        return schema.concept("Soup").attribute("has").isList();
    }

    @Test
    void aForeignPropertyOfWhichAClassDemandsTwoThingsIsAListUnlessItIsFunctional() {
        assertThat(hasIsAList(Ontologies.parse(SOUP + TWO_DEMANDS))).isTrue();
        assertThat(hasIsAList(Ontologies.parse(SOUP + TWO_DEMANDS + FUNCTIONAL)))
                .isFalse();
        assertThat(hasIsAList(Ontologies.parse(SOUP))).isFalse();
    }

    @Test
    void aForeignDefinitionCountsAPropertysValues() {
        Schema schema = Ontologies.parse(SOUP + """
                :Rich owl:equivalentClass
                    [ owl:intersectionOf ( :Soup [ owl:onProperty :has ; owl:minCardinality 3 ] ) ] .
                """);

        assertThat(schema.concept("Rich").definition().orElseThrow().text()).isEqualTo("Soup and has.count >= 3");
    }

    @Test
    void aDesignerIsWarnedThatOneValueMustMeetBothDemands() {
        Schema schema = Ontologies.parse(SOUP + TWO_DEMANDS + OWN);

        assertThat(hasIsAList(schema)).isFalse();
        assertThat(schema.warnings()).singleElement().asString().contains("line 7", "Green has several 'some'");
        assertThat(Ontologies.parse(SOUP + TWO_DEMANDS + OWN + FUNCTIONAL).warnings())
                .isEmpty();
    }
}
