package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Step;
import org.ciga.physical.answering.Answer;
import org.ciga.testing.Playtest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of a game's implementations serves a class, by one rule for actions and queries. */
class ImplementationsTest {
    private static final String CLASSES = """
            @prefix : <urn:test#> .
            @prefix ciga: <urn:ciga:core#> .
            @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            :Robot rdfs:subClassOf ciga:Embodiment .
            :Reply rdfs:subClassOf ciga:Answer .
            :General rdfs:subClassOf %s .
            :Special rdfs:subClassOf :General .
            :Middle rdfs:subClassOf :Special .
            :Shortcut rdfs:subClassOf :General , :Middle .
            :Left rdfs:subClassOf :General .
            :Synonym owl:equivalentClass :Left .
            :Right rdfs:subClassOf :General .
            :Both rdfs:subClassOf :Right , :Special .
            :Uneven rdfs:subClassOf :Middle , :Tail .
            :Tail rdfs:subClassOf :General .
            """;
    private static final Schema ACTIONS = Ontologies.parse(CLASSES.formatted("ciga:Action"));
    private static final Schema QUERIES = Ontologies.parse(CLASSES.formatted("ciga:Query ; ciga:answer :Reply"));

    @ParameterizedTest
    @CsvSource({
        "Shortcut, General, Special, Special",
        "Left,     Left,    Synonym, Left",
        "Synonym,  Left,    Synonym, Synonym",
        "Uneven,   Special, Tail,    Tail",
        "Both,     Right,   Special, Right"
    })
    void aClassHasItsOwnOrElseTheNearestThatIsNotOverriddenInAnyOrderOfGiving(
            String asked, String one, String other, String serving) {
        for (List<String> given : List.of(List.of(one, other), List.of(other, one))) {
            PhysicalBuilder acting = robots(ACTIONS);
            PhysicalBuilder answering = robots(QUERIES);
            for (String name : given) {
                acting.action(name, call -> seconds -> Step.fail(name, "it says whose it is"));
                answering.query(name, call -> Answer.decline(name, "it says whose it is"));
            }
            try (Playtest test = Playtest.start(acting)) {
                assertThat(test.finish(robot(test).act(asked, Map.of()))
                                .cause()
                                .orElseThrow()
                                .code())
                        .isEqualTo(serving);
            }
            try (Playtest test = Playtest.start(answering)) {
                assertThat(test.finish(robot(test).ask(asked, Map.of()))
                                .failure()
                                .orElseThrow()
                                .code())
                        .isEqualTo(serving);
            }
        }
    }

    private static PhysicalBuilder robots(Schema schema) {
        return PhysicalInterface.builder(schema).allowPartial().bridge(String.class, "Robot", bridge -> {});
    }

    private static Body robot(Playtest test) {
        test.game().add("robot", "robot");
        return test.drive("robot");
    }
}
