package org.ciga.benchmarks.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.ciga.benchmarks.crowd.baselines.Baselines;
import org.ciga.benchmarks.crowd.ciga.CigaVariant;
import org.ciga.benchmarks.crowd.ciga.Usage;
import org.ciga.benchmarks.crowd.ciga.Usages;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Faction;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.crowd.trial.Contender;
import org.ciga.benchmarks.crowd.trial.Contest;
import org.ciga.benchmarks.crowd.trial.Variant;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProofTest {
    private static final Scene SCENE = Scene.SPARSE.times(0.02);

    private final Crowd crowd = new Crowd(SCENE, 1);

    @ParameterizedTest
    @ValueSource(strings = {"position", "heading", "health", "warmth", "faction", "shouting"})
    void realViewsPassUntilOneValueChangesBehindTheirBack(String attribute) {
        try (CigaVariant ciga = new CigaVariant(crowd, Usages.PLAIN)) {
            ciga.tick();
            assertThat(ciga.prove()).isGreaterThan(SCENE.agents());

            Creature creature = crowd.creatures()[0];
            switch (attribute) {
                case "position" -> creature.x = Math.nextUp(creature.x);
                case "heading" -> creature.heading = Math.nextUp(creature.heading);
                case "health" -> creature.health = Math.nextUp(creature.health);
                case "warmth" -> creature.warmth = Math.nextUp(creature.warmth);
                case "faction" -> creature.faction = creature.faction == Faction.RED ? Faction.BLUE : Faction.RED;
                default -> creature.shouting = !creature.shouting;
            }

            assertThatThrownBy(ciga::prove).isInstanceOf(BenchmarkFailure.class).hasMessageContaining("the view of e0");
        }
    }

    @ParameterizedTest
    @CsvSource({"24, has nothing where", "40, where brute force has nothing"})
    void sightOfTheWrongRangeFailsTheContest(double metres, String complaint) {
        Usage wrong = new Usage() {
            @Override
            public Sensor[] sensors() {
                return new Sensor[] {Sensors.sight(metres)};
            }
        };
        Contender contender = new Contender("wrong", "the wrong range", world -> new CigaVariant(world, wrong));

        assertThatThrownBy(() -> run(contender))
                .isInstanceOf(BenchmarkFailure.class)
                .hasMessageContainingAll("the wrong range", complaint);
    }

    @Test
    void bodiesThatSenseLessOftenThanIsClaimedFail() {
        Usage idle = new Usage() {
            @Override
            public Sensor[] sensors() {
                return Usages.sensingAt(10).sensors();
            }
        };
        try (CigaVariant ciga = new CigaVariant(crowd, idle)) {
            assertThatThrownBy(ciga::tick).isInstanceOf(BenchmarkFailure.class).hasMessageContaining("20 were due");
        }
    }

    @Test
    void viewsThatGoWrongAfterTheFirstProofFailTheContest() {
        Contender contender = new Contender(
                "late",
                "wrong at the end",
                world -> new CigaVariant(world, new Usage() {
                    @Override
                    public void addDetails(Report report, Runnable tick) {
                        world.creatures()[0].health++;
                    }
                }));

        assertThatThrownBy(() -> run(contender))
                .isInstanceOf(BenchmarkFailure.class)
                .hasMessageContaining("the view of e0");
    }

    private static void run(Contender contender) {
        new Contest("test", "", SCENE, List.of(contender), 0, 0).run(1, new Report("test", Map.of()));
    }

    @Test
    void aBaselineThatSkipsATickFails() {
        for (Contender baseline : List.of(Baselines.JSON_PARSED, Baselines.JASON, Baselines.JASON_ATTRIBUTES)) {
            try (Variant variant = baseline.start().apply(crowd)) {
                variant.sense();
                variant.awaitMinds();
                crowd.step();

                assertThatThrownBy(variant::prove).as(baseline.label()).isInstanceOf(BenchmarkFailure.class);
            }
        }
    }
}
