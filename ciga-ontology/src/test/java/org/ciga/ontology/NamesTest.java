package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.ciga.ontology.Samples.FIRE;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"Fire", "fire:Fire", "urn:ciga:fire#Fire"})
    void aClassAnswersToEachOfItsNames(String name) {
        assertThat(FIRE.concept(name).name()).isEqualTo("Fire");
        assertThat(FIRE.concept(name).attribute("fire:size"))
                .isSameAs(FIRE.concept(name).attribute("urn:ciga:fire#size"));
    }

    @Test
    void aTypoGetsTheNearestNameAndAStrangerGetsNone() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("Fier"))
                .withMessage("unknown class 'Fier'; did you mean 'Fire'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("Zeppelin"))
                .withMessage("unknown class 'Zeppelin'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("Fire").attribute("haet"))
                .withMessage("Fire: unknown attribute 'haet'; did you mean 'heat'?");
    }

    @Test
    void askingForAnActionConsidersOnlyActions() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("MoveTwo", Concept.Kind.ACTION))
                .withMessage("unknown action 'MoveTwo'; did you mean 'MoveTo'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("Fier", Concept.Kind.ACTION))
                .withMessage("unknown action 'Fier'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("Fire", Concept.Kind.ACTION))
                .withMessage("'Fire' is an object class, not an action");
    }

    @Test
    void aSharedShortNameNeedsItsPrefix() {
        Schema schema =
                Samples.parseCleanly(":Bat rdfs:subClassOf ciga:Object . other:Bat rdfs:subClassOf ciga:Object .");

        assertThat(schema.concept("other:Bat").name()).isEqualTo("other:Bat");
        assertThat(schema.findConcept("Bat")).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> schema.condition("Bat"))
                .withMessage("column 1: ambiguous class 'Bat'; write game:Bat or other:Bat");
    }

    @Test
    void theCoreGivesWayToADomainsOwnName() {
        Schema schema = Samples.parseCleanly("""
                :Event rdfs:subClassOf ciga:Object .
                :position rdfs:domain :Event ; rdfs:range xsd:int .
                """);
        Concept race = schema.concept("Event");

        assertThat(race.kind()).isEqualTo(Concept.Kind.OBJECT);
        assertThat(schema.concept("urn:ciga:core#Event").name()).isEqualTo("ciga:Event");
        assertThat(race.term(Map.of("position", 3, "ciga:position", List.of(0, 5, 0)))
                        .matches("position = 3 and ciga:position.y = 5"))
                .isTrue();
    }

    @Test
    void oddNamesWorkInBackticksAndOtherScriptsWithout() {
        Schema schema = Samples.parseCleanly("""
                <urn:test:game#Mk.2> rdfs:subClassOf ciga:Object .
                :distance rdfs:domain ciga:Object ; rdfs:range xsd:int .
                :größe rdfs:domain ciga:Object ; rdfs:range xsd:int .
                """);
        Concept type = schema.concept("Mk.2");

        assertThat(type.term(Map.of("distance", 3, "größe", 1)).matches("`Mk.2` and `distance` = 3 and größe = 1"))
                .isTrue();
        assertThat(schema.condition(type.condition().text())).isEqualTo(type.condition());
    }

    @Test
    void aClassOfAnotherSchemaIsRefusedRatherThanMisread() {
        Concept twin = Schema.fromJson(FIRE.toJson()).concept("Fire");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.condition("Fire").evaluate(twin))
                .withMessageContaining("another Schema");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("Fire").isA(twin))
                .withMessageContaining("another Schema");
    }
}
