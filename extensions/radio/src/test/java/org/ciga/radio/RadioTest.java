package org.ciga.radio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.testing.Playtest;
import org.ciga.testing.PlaytestBuilder;
import org.junit.jupiter.api.Test;

class RadioTest {
    private static final Schema SCHEMA = Ontologies.load(RadioTest.class.getResource("/outpost.ttl"));
    private static final List<Scout> SCOUTS =
            List.of(new Scout("ann", 0), new Scout("bob", 50), new Scout("cat", -50), new Scout("far", 101));

    private record Scout(String name, double x) {}

    private static PhysicalBuilder game(double loss, long seed) {
        Radio radio = new Radio(100).losing(loss, seed); // its range, and the share of messages that it loses
        return PhysicalInterface.builder(SCHEMA)
                .install(radio)
                .bridge(
                        Scout.class,
                        "Scout",
                        b -> b.position((scout, out) -> out.set(scout.x(), 0, 0))
                                .sensors(Sensors.sight(20), radio.receiver()));
    }

    private static Instruction transmit(Object text) {
        return Instruction.of("Transmit").intent(Intent.of(Performative.INFORM).content(text.toString()));
    }

    /** What each scout hears of the 1,000 messages that Ann sends, ten in each tick. */
    private static Map<String, List<String>> heard(PlaytestBuilder game) {
        Map<String, List<String>> heard = new TreeMap<>();
        try (Playtest test = game.start()) {
            List<Body> bodies = new ArrayList<>();
            for (Scout scout : SCOUTS) {
                List<String> texts = new ArrayList<>();
                heard.put(scout.name(), texts);
                test.game().add(scout, scout.name());
                bodies.add(test.drive(scout.name()));
                test.drive(
                        bodies.get(bodies.size() - 1).newLayer(),
                        percepts -> percepts.messages()
                                .forEach(message ->
                                        texts.add(message.intent().text().orElseThrow())));
            }
            for (int i = 1; i <= 1000; i++) {
                bodies.get(0).act(transmit(i));
                test.step(i % 10 == 0 ? 1 : 0);
            }
        }
        return heard;
    }

    private static Map<String, List<String>> heard(double loss, long seed, UnaryOperator<PhysicalBuilder> more) {
        return heard(Playtest.builder(more.apply(game(loss, seed))));
    }

    @Test
    void itLosesNothingInRangeAtNoLossAndAllAtFullLoss() {
        Map<String, List<String>> heard = heard(0, 1, game -> game);
        assertThat(heard.get("bob")).hasSize(1000).isEqualTo(heard.get("cat"));
        assertThat(heard.get("far")).isEmpty();
        assertThat(heard.get("ann")).isEmpty();
        assertThat(heard(1, 1, game -> game).values()).allMatch(List::isEmpty);
    }

    @Test
    void eachReceiverLosesItsShareIndependently() {
        Map<String, List<String>> heard = heard(0.3, 1, game -> game);
        assertThat(heard.get("bob")).hasSizeBetween(650, 750);
        assertThat(heard.get("cat")).hasSizeBetween(650, 750);
        assertThat(heard.get("bob").stream().filter(heard.get("cat")::contains)).hasSizeBetween(440, 540);
    }

    @Test
    void aSeedLosesTheSameOnAnyLinkAndWhenAskedWhy() {
        Map<String, List<String>> plain = heard(0.5, 7, game -> game);
        assertThat(heard(0.5, 7, game -> game.onUnheard((body, message, why) -> {})))
                .isEqualTo(plain);
        assertThat(heard(Playtest.builder(game(0.5, 7).listen(0))
                        .link((connector, game) ->
                                connector.connect("127.0.0.1", game.address().getPort()))))
                .isEqualTo(plain);
        assertThat(heard(0.5, 8, game -> game)).isNotEqualTo(plain);
    }

    @Test
    void whyNotTellsALossFromTheRange() {
        List<Explanation> whys = new ArrayList<>();
        heard(1, 1, game -> game.onUnheard((body, message, why) -> whys.add(why)));
        assertThat(whys.subList(0, 3))
                .extracting(Explanation::stage)
                .containsExactly(Explanation.Stage.NOISE, Explanation.Stage.NOISE, Explanation.Stage.RANGE);
        assertThat(whys.get(0).message()).isEqualTo("The message was lost: the radio loses 100% of those in range.");
    }

    @Test
    void aBodyWithNoSetCannotTransmit() {
        try (Playtest test = Playtest.start(game(0, 1))) {
            test.game().add(SCOUTS.get(0), "ann");
            test.game().embodiment(SCOUTS.get(0)).useSensors(Sensors.sight(1));
            assertThat(test.finish(test.drive("ann").act(transmit("hello"))).cause())
                    .hasValueSatisfying(cause -> assertThat(cause.code()).isEqualTo("no-radio"));
        }
    }

    @Test
    void aRangeOrALossThatMakesNoSenseIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Radio(0)).withMessageContaining("range");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Radio(1).losing(Double.NaN, 1))
                .withMessageContaining("from 0 to 1");
    }
}
