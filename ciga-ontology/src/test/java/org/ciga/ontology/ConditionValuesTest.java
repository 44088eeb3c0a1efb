package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.ontology.Condition.Truth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of comparison, on both sides of where it turns. */
class ConditionValuesTest {
    private static final String JSON = Samples.parse(Samples.CRATES + """
            :gaps rdfs:domain :Crate ; rdfs:range xsd:float ; ciga:list true .
            :Tag rdfs:subClassOf ciga:Object ,
                [ owl:onProperty :marks ; owl:allValuesFrom xsd:string ] , [ owl:onProperty :marks ; owl:maxCardinality 5 ] .
            :Dial rdfs:subClassOf ciga:Object ,
                [ owl:onProperty :marks ; owl:allValuesFrom xsd:int ] , [ owl:onProperty :marks ; owl:maxCardinality 5 ] .
            :Knob rdfs:subClassOf ciga:Object ,
                [ owl:onProperty :marks ; owl:allValuesFrom xsd:int ] , [ owl:onProperty :marks ; owl:maxCardinality 1 ] .
            :marks a owl:DatatypeProperty .
            :angles rdfs:range xsd:float .
            :Dial rdfs:subClassOf [ owl:onProperty :angles ; owl:maxCardinality 5 ] .
            :Knob rdfs:subClassOf [ owl:onProperty :angles ; owl:maxCardinality 1 ] .
            :bears a owl:ObjectProperty ; rdfs:range :Crate .
            :Tag rdfs:subClassOf [ owl:onProperty :bears ; owl:maxCardinality 5 ] .
            :Knob rdfs:subClassOf [ owl:onProperty :bears ; owl:maxCardinality 1 ] .
            """).toJson();

    /** New for each test, since a schema keeps the conditions that it has compiled. */
    private final Schema schema = Schema.fromJson(JSON);

    private final Term crate = term(
            "Crate",
            Map.of(
                    "weight",
                    0.1,
                    "price",
                    0.1,
                    "serial",
                    9_007_199_254_740_993L,
                    "label",
                    "none",
                    "restsOn",
                    None.NONE,
                    "scores",
                    List.of(1, 9),
                    "gaps",
                    List.of(0.1),
                    "position",
                    List.of(0.1, 2, 3)));

    private Term term(String className, Map<String, ?> values) {
        return schema.concept(className).term(values);
    }

    private long bits(String... names) {
        long bits = 0;
        for (String name : names) {
            bits |= 1L << crate.type().attribute(name).index();
        }
        return bits;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            true                         | false
            weight = 0.1                 | weight = 0.2
            weight >= 0.1                | weight > 0.1
            weight <= 0.1                | weight < 0.1
            price = 0.1                  | price != 0.1
            serial = 9007199254740993    | serial <= 9007199254740992
            serial > 0.5                 | serial < 0.5
            position.x = 0.1             | position.x = 2
            position.y = 2               | position.y = 3
            position.z = 3               | position.z = 2
            restsOn = none               | restsOn = "none"
            label = "none"               | label != "none"
            scores.count = 2             | scores.count = 1
            gaps contains 0.1            | gaps some > 0.1
            scores some (> 8 and < 10)   | scores some (> 1 and < 9)
            scores some (< 0 or > 8)     | scores some (< 0 or > 9)
            scores some (not < 9)        | scores some (not <= 9)
            known label                  | known wood
            known weight                 | known marks
            known distance               | not known distance
            not Ghost                    | not Crate
            label = "none" and price > 0 | label = "none" and price > 1
            sealed or price > 0          | price > 1 or weight > 1
            """)
    void theFirstHoldsAndTheSecondDoesNot(String holds, String fails) {
        assertThat(schema.condition(holds).evaluate(Samples.at(1, crate))).isEqualTo(Truth.TRUE);
        assertThat(schema.condition(fails).evaluate(Samples.at(1, crate))).isEqualTo(Truth.FALSE);
    }

    @Test
    void aTestOfItemsTakesASingleValueAsAListOfOneAndIsFalseOfAnotherType() {
        Term one = term("Knob", Map.of("marks", 3, "bears", "box", "angles", 45));
        Term none = term("Knob", Map.of("bears", None.NONE));

        assertThat(one.matches("marks contains 3")).isTrue();
        assertThat(one.matches("marks contains 4")).isFalse();
        assertThat(one.matches("bears.count = 1 and angles.count = 1")).isTrue();
        assertThat(none.matches("bears.count = 0")).isTrue();
        assertThat(none.matches("bears some != \"box\"")).isFalse();
        assertThat(term("Tag", Map.of("marks", List.of("3"))).matches("marks contains 3"))
                .isFalse();
    }

    @Test
    void itReadsTheAttributesOfEveryOperandAndNoOthers() {
        Map.of(
                        "weight > 1 or label = \"a\"", bits("weight", "label"),
                        "not sealed", bits("sealed"),
                        "known weight and known label", bits("weight", "label"),
                        "distance < 1", bits("position"),
                        "Ghost", 0L)
                .forEach((text, read) -> assertThat(schema.condition(text).attributesRead(crate.type()))
                        .as(text)
                        .isEqualTo(read));
    }

    @Test
    void anAttributePastTheSixtyFourthHasNoBit() {
        Schema wide = Samples.parse(":Rang rdfs:subClassOf ciga:Event ."
                + IntStream.range(0, 65)
                        .mapToObj(i -> " :bell" + i + " rdfs:domain :Rang ; rdfs:range xsd:float .")
                        .collect(Collectors.joining()));
        Concept rang = wide.concept("Rang");

        assertThat(wide.condition("known " + rang.attributes().get(63).name()).attributesRead(rang))
                .isEqualTo(1L << 63);
        assertThat(wide.condition("known " + rang.attributes().get(64).name()).attributesRead(rang))
                .isZero();
    }

    @Test
    void aConditionBelongsToItsSchemaAndGoesByItsText() {
        Condition crates = schema.condition(" Crate ");
        Condition foreign = Schema.fromJson(JSON).condition("Crate");

        assertThat(crates)
                .isEqualTo(schema.condition("Crate"))
                .hasSameHashCodeAs(schema.condition("Crate"))
                .hasToString("Crate")
                .isNotEqualTo(schema.condition("Ghost"))
                .isNotEqualTo(foreign);
        assertThatIllegalArgumentException().isThrownBy(() -> foreign.test(crate));
    }
}
