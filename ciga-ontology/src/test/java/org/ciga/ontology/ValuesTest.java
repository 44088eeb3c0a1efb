package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;
import static org.ciga.ontology.Samples.FIRE;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final Concept CRATE = Samples.parseCleanly(Samples.CRATES).concept("Crate");

    private enum Wood {
        DARK_PINE,
        TEAK
    }

    private static Object canonical(String attribute, Object value) {
        return CRATE.attribute(attribute).canonical(value);
    }

    private static void assertRefused(String attribute, Object value, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> canonical(attribute, value))
                .withMessageContaining(message);
    }

    @Test
    void anyNumberTakesTheDeclaredWidth() {
        assertThat(canonical("weight", 0.1)).isEqualTo(0.1f);
        assertThat(canonical("price", new BigDecimal("0.1"))).isEqualTo(0.1);
        assertThat(canonical("serial", 4.0)).isEqualTo(4L);
        assertThat(canonical("serial", BigInteger.valueOf(Long.MAX_VALUE))).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void numbersThatDoNotFitAreRefused() {
        assertRefused("serial", 4.5, "'serial' must be a whole number, not 4.5");
        assertRefused("serial", BigInteger.TWO.pow(63), "whole number");
        assertRefused("serial", 0x1p63, "whole number");
        assertRefused("weight", 1e39, "finite 32-bit number");
        assertRefused("price", Double.NaN, "not NaN");
        assertRefused("price", "3", "not '3'");
    }

    @Test
    void aJavaEnumMatchesItsChoice() {
        assertThat(canonical("wood", Wood.DARK_PINE)).isEqualTo("darkPine");
        assertRefused("wood", Wood.TEAK, "'wood' must be one of darkPine, none, oak, not TEAK");
        assertRefused("wood", "Oak", "did you mean 'oak'?");
    }

    @Test
    void vectorsComeInSeveralShapesAndAreRoundedToFloats() {
        assertThat(List.of(
                        new Vec3(0.1, 2, 3), List.of(0.1, 2, 3L), new double[] {0.1, 2, 3}, new float[] {0.1f, 2, 3}))
                .allSatisfy(shape -> assertThat(canonical("position", shape)).isEqualTo(new Vec3(0.1f, 2, 3)));
        assertRefused("position", List.of(1, 2), "a vector of three finite numbers, not [1, 2]");
        assertRefused("position", new Vec3(0, Double.NaN, 0), "finite");
    }

    @Test
    void aListIsCheckedItemByItem() {
        assertThat(canonical("scores", new int[] {1, 2})).isEqualTo(List.of(1L, 2L));
        assertRefused("scores", List.of(1, 1L << 40), "item 2 of 'scores' must be a whole number >= -2147483648");
        assertRefused("tags", "wet", "must be a list");
    }

    @Test
    void oversizedValuesAreRefusedInFewWords() {
        Iterable<String> endless = () -> Stream.generate(() -> "x").iterator();

        assertThat(canonical("label", "x".repeat(65_536))).asString().hasSize(65_536);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> canonical("label", "x".repeat(65_537)))
                .withMessageMatching(".{20,250}");
        assertRefused("tags", endless, "at most 65536 items");
    }

    @Test
    void nullIsNoneForAnOptionalReferenceAndOtherwiseNotGiven() {
        Map<String, Object> values = new HashMap<>();
        values.put("restsOn", null);
        values.put("weight", null);

        assertThat(CRATE.term(values).attributes()).containsExactly(entry("restsOn", None.NONE));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("PickUp").term(Map.of("target", None.NONE)))
                .withMessageContaining("the id of an object");
    }

    @Test
    void aTermListsEveryProblemAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRE.concept("Douse")
                        .term(Map.of("targte", "f", "loudness", "loud", "tool", "b", "fire:tool", "c")))
                .withMessageContainingAll(
                        "Douse: ",
                        "unknown attribute 'targte'; did you mean 'target'?",
                        "'loudness' must be a finite 32-bit number, not 'loud'",
                        "'tool' is given twice",
                        "'target' is required");
        assertThat(FIRE.concept("Douse").partialTerm(Map.of("tool", "b"))).hasToString("Douse{tool=b}");
    }

    @Test
    void aTermIsAValueThatKeepsNoHoldOnItsInput() {
        Object[] values = new Object[CRATE.attributes().size()];
        values[CRATE.attribute("serial").index()] = 7L;
        Term term = Term.ofCanonical(CRATE, values);
        Arrays.fill(values, null);

        assertThat(term).isEqualTo(CRATE.term(Map.of("serial", 7))).hasSameHashCodeAs(CRATE.term(Map.of("serial", 7)));
        assertThat(term).isNotEqualTo(CRATE.term(Map.of("serial", 8)));
    }

    @Test
    void gettersReadEachTypeByName() {
        Term crate = CRATE.term(Map.of(
                "weight",
                0.1,
                "serial",
                7,
                "sealed",
                true,
                "wood",
                "oak",
                "position",
                List.of(1, 0, 2),
                "restsOn",
                None.NONE,
                "tags",
                Set.of("wet")));

        assertThat(crate.number("weight")).isEqualTo((double) 0.1f);
        assertThat(crate.number("serial")).isEqualTo(7.0);
        assertThat(crate.integer("serial")).isEqualTo(7);
        assertThat(crate.flag("sealed")).isTrue();
        assertThat(crate.text("wood")).isEqualTo("oak");
        assertThat(crate.vector("position")).hasToString("[1.0, 0.0, 2.0]");
        assertThat(crate.reference("restsOn")).isEmpty();
        assertThat(crate.list("tags")).containsExactly("wet");
    }

    @Test
    void gettersTellUnknownFromMissingFromMistyped() {
        Term crate = CRATE.term(Map.of("weight", 2));

        assertThat(Stream.of("weight", "price", "colour").filter(crate::has)).containsExactly("weight");
        assertThat(crate.value("price")).isEmpty();
        assertThatExceptionOfType(NoSuchElementException.class)
                .isThrownBy(() -> crate.number("price"))
                .withMessageContaining("Crate.price is unknown");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crate.number("wieght"))
                .withMessageContaining("did you mean 'weight'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crate.flag("weight"))
                .withMessage("Crate.weight is a float, not a boolean");
    }

    @Test
    void aVectorOfNoLengthNormalizesToZero() {
        assertThat(Vec3.ZERO.normalized()).isEqualTo(Vec3.ZERO);
        assertThat(new Vec3(0, 3, 4).normalized().times(10)).isEqualTo(new Vec3(0, 6, 8));
    }

    @Test
    void readingAnArgumentThatWasLeftOutSaysHowToRequireIt() {
        Term act = CRATE.schema().concept("Action").term(Map.of());

        assertThatExceptionOfType(NoSuchElementException.class)
                .isThrownBy(() -> act.number("loudness"))
                .withMessageContainingAll("it is optional", "min 1");
    }
}
