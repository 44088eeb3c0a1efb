package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.parse;
import static org.ciga.ontology.Samples.parseCleanly;

import java.util.List;
import org.junit.jupiter.api.Test;

class QueriesTest {
    private static final String SCALES = """
            :Ask rdfs:subClassOf ciga:Query .
            :Weigh rdfs:subClassOf :Ask ; ciga:answer :Weight .
            :WeighWell rdfs:subClassOf :Weigh .
            :Weight rdfs:subClassOf ciga:Answer .
            :FineWeight rdfs:subClassOf :Weight .
            :Price rdfs:subClassOf ciga:Answer .
            :pan rdfs:domain :Weigh ; rdfs:range [ owl:oneOf ( "left" "right" ) ] .
            :scale rdfs:domain :Weight ; rdfs:range [ owl:oneOf ( "g" "kg" ) ] .
            """;
    private static final Schema SCHEMA = parseCleanly(SCALES);

    @Test
    void aQueryInheritsItsAnswerAndKeepsItInJson() {
        for (Schema schema : List.of(SCHEMA, Schema.fromJson(SCHEMA.toJson()))) {
            assertThat(schema.concept("WeighWell", Concept.Kind.QUERY).answer())
                    .contains(schema.concept("Weight", Concept.Kind.ANSWER));
            assertThat(schema.concept("Ask").answer()).isEmpty();
        }
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(
                        () -> Schema.fromJson(SCHEMA.toJson().replace("\"answer\":\"Weight\"", "\"answer\":\"Ask\"")))
                .withMessageContaining("class Weigh: unknown answer 'Ask'");
    }

    @Test
    void aQueryWithNoAnswerOrTwoOrAWrongOneIsAnError() {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> parse(SCALES + """
                        :Mute rdfs:subClassOf :Ask .
                        :Value rdfs:subClassOf :Ask ; ciga:answer :Price .
                        :Both rdfs:subClassOf :Value , :Weigh .
                        :Typo rdfs:subClassOf :Ask ; ciga:answer :Wieght .
                        :Echo rdfs:subClassOf :Ask ; ciga:answer :Echo .
                        """))
                .withMessageContainingAll(
                        "line 10: the query Mute has no answer",
                        "line 12: the query Both inherits the answers",
                        "unknown answer 'Wieght'; did you mean 'Weight'?",
                        "Echo is not an answer; put it under ciga:Answer");
        assertThat(parse(SCALES + ":Go rdfs:subClassOf ciga:Action ; ciga:answer :Price .")
                        .warnings())
                .singleElement()
                .asString()
                .contains("has a meaning only under ciga:Query");
    }

    @Test
    void mindsGiveTheArgumentsAndGamesTheAnswer() {
        assertThat(changes("\"left\" \"right\"", "\"left\" \"right\" \"both\""))
                .containsExactly(new Difference("Weigh has 'pan' with the new choice 'both'", false, true));
        assertThat(changes("\"g\" \"kg\"", "\"g\" \"kg\" \"t\""))
                .containsExactly(new Difference("Weight has 'scale' with the new choice 't'", true, false));
        assertThat(changes("answer :Weight", "answer :FineWeight"))
                .containsExactly(new Difference("Weigh is answered with FineWeight, not with Weight", false, true));
        assertThat(SCHEMA.mismatchesWith(parse(SCALES.replace("answer :Weight", "answer :Price"))))
                .containsExactly("In the game, Weigh is answered with Price, not with Weight.");
    }

    @Test
    void aNewQueryBreaksGamesUnlessOneWithItsAnswerStandsIn() {
        String more = """
                :Again rdfs:subClassOf :WeighWell .
                :Value rdfs:subClassOf :WeighWell ; ciga:answer :Price .
                """;
        assertThat(SCHEMA.differencesIn(parse(SCALES + more)))
                .containsExactly(
                        new Difference("Again is a new query, which runs as WeighWell", false, false),
                        new Difference("Value is a new query, which a game must implement", false, true));
    }

    private static List<Difference> changes(String before, String after) {
        return SCHEMA.differencesIn(parse(SCALES.replace(before, after)));
    }
}
