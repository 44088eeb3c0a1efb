package org.ciga.examples.fire;

import static org.assertj.core.api.Assertions.assertThat;

import org.ciga.examples.fire.game.Fire;
import org.ciga.examples.fire.game.FireGame;
import org.ciga.examples.fire.game.Person;
import org.ciga.examples.fire.game.Setup;
import org.dyn4j.geometry.Vector2;
import org.junit.jupiter.api.Test;

/** What outside clients may count on, for any seed. */
class SceneTest {
    private static final int SEEDS = 300;

    private static FireGame game(long seed) {
        return new FireGame(new Setup(Fire.Kind.ORDINARY, Setup.Equipment.WATER, Setup.Bystander.ADULT, false, seed));
    }

    @Test
    void bothStandOnTwoMetresOfOpenFloor() {
        for (int seed = 0; seed < SEEDS; seed++) {
            FireGame game = game(seed);
            for (Person person : game.people()) {
                assertThat(game.things())
                        .filteredOn(thing -> game.isWithin(2, person, thing))
                        .containsExactly(person);
                for (int degrees = 0; degrees < 360; degrees += 15) {
                    // A ray that ends in a wall counts as clear, so these go a wall's thickness further.
                    Vector2 beyond =
                            person.position().add(Vector2.create(2.2 + person.size() / 2, Math.toRadians(degrees)));
                    assertThat(game.room().isClear(person.position(), beyond))
                            .as("seed %d", seed)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void aFacesTheFireAndBHasItBehind() {
        for (int seed = 0; seed < SEEDS; seed++) {
            FireGame game = game(seed);

            assertThat(cosineToFire(game, game.people().get(0))).isGreaterThan(0.99);
            assertThat(cosineToFire(game, game.people().get(1))).isLessThan(-0.8);
        }
    }

    @Test
    void theFireGrowsButNeverComesWithinTouchOfAnyone() {
        for (int seed = 0; seed < SEEDS; seed++) {
            FireGame game = game(seed);
            assertThat(game.fire().size()).isLessThan(0.5);

            game.step(3600);

            assertThat(game.fire().size()).isEqualTo(Fire.FULL_SIZE);
            assertThat(game.people()).noneMatch(person -> game.isWithin(Person.ARMS_REACH, person, game.fire()));
            assertThat(game.isWithin(2 + Person.ARMS_REACH, game.people().get(0), game.fire()))
                    .isFalse();
        }
    }

    private static double cosineToFire(FireGame game, Person person) {
        return person.facing().dot(person.position().to(game.fire().position()).getNormalized());
    }
}
