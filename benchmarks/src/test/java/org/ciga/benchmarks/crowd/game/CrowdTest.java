package org.ciga.benchmarks.crowd.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.ontology.Vec3;
import org.junit.jupiter.api.Test;

class CrowdTest {
    private static final Scene SCENE = Scene.DENSE.times(0.1);

    private static List<Percept> state(Crowd crowd) {
        return Arrays.stream(crowd.creatures()).map(Percept::of).toList();
    }

    @Test
    void aFifthMoveATenthOfAMetreAndTheGameNamesAllThatChanged() {
        Crowd crowd = new Crowd(SCENE, 1);
        List<Percept> before = state(crowd);

        crowd.step();

        List<Percept> after = state(crowd);
        assertThat(IntStream.range(0, 1_000)
                        .mapToDouble(i -> position(before.get(i)).distanceTo(position(after.get(i))))
                        .filter(metres -> metres > 0))
                .hasSize(200)
                .allSatisfy(metres -> assertThat(metres).isCloseTo(0.1, within(1e-4)));
        List<Integer> named = IntStream.range(0, crowd.changedCount())
                .mapToObj(crowd::changed)
                .toList();
        assertThat(named)
                .hasSize(210)
                .hasSameElementsAs(IntStream.range(0, 1_000)
                        .filter(i -> !before.get(i).equals(after.get(i)))
                        .boxed()
                        .toList());
    }

    private static Vec3 position(Percept percept) {
        return (Vec3) percept.attributes().get(Percept.POSITION);
    }

    @Test
    void crowdsOfOneSeedStayAlikeAndEvenlySpread() {
        Crowd crowd = new Crowd(SCENE.allMoving(), 1);
        Crowd twin = new Crowd(SCENE.allMoving(), 1);

        for (int tick = 0; tick < 1_000; tick++) {
            crowd.step();
            twin.step();
        }

        assertThat(state(crowd)).isEqualTo(state(twin));
        Map<Integer, Long> byStrip = Arrays.stream(crowd.creatures())
                .collect(Collectors.groupingBy(
                        creature -> (int) Math.floor(5 * creature.x / SCENE.side()), Collectors.counting()));
        assertThat(byStrip)
                .containsOnlyKeys(0, 1, 2, 3, 4)
                .allSatisfy((strip, count) -> assertThat(count).isBetween(160L, 240L));
    }

    @Test
    void theIndexOfWallsAgreesWithTryingEveryWall() {
        Walls walls = new Walls(SCENE, 1);
        Creature[] creatures = new Crowd(SCENE.allMoving(), 1).creatures();
        creatures[1].x = creatures[0].x;
        creatures[2].z = creatures[0].z;

        for (Creature from : Arrays.copyOf(creatures, 20)) {
            assertThat(creatures)
                    .allMatch(to -> walls.block(from.x, from.z, to.x, to.z) == walls.blockByBruteForce(from, to));
        }
    }
}
