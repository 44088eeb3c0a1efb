package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.ObjectPercept;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.Registration;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Change;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A budget of a nanosecond is always spent, so each tick does just the least that it must, on any machine. */
class FrameBudgetTest {
    private static final Duration SPENT = Duration.ofNanos(1);
    private static final List<String> PEOPLE = List.of("a", "b", "c", "d", "e");

    /** Far more than a sweep reads in a tick whose budget is spent. */
    private static final int CRATES = 5_000;

    private final RunningTown town =
            new RunningTown(Link.BINARY, Town.game().frameBudget(SPENT), PEOPLE.toArray(String[]::new));
    private final List<Body> bodies = PEOPLE.stream().map(town::embody).toList();
    private final Body a = bodies.get(0);

    @AfterEach
    void close() {
        town.close();
    }

    /** Runs ticks, each once the link has taken the last. */
    private void run(int ticks) {
        for (int i = 0; i <= ticks; i++) {
            while (town.minds.counters().frames() < town.game.counters().get(Counter.FRAMES)) {
                assertThat(Thread.currentThread().isInterrupted())
                        .as("timed out")
                        .isFalse();
                RunningTown.giveWay();
            }
            town.run(i < ticks ? 1 : 0);
        }
    }

    private Town.Thing crate(String id, double x) {
        Town.Thing crate = new Town.Thing(x, 0);
        town.game.prepare(crate).id(id).as("Crate").add();
        return crate;
    }

    private List<Town.Thing> farCrates() {
        List<Town.Thing> crates = IntStream.range(0, CRATES)
                .mapToObj(i -> crate("crate" + i, 1000 + i))
                .toList();
        run(PEOPLE.size());
        return crates;
    }

    private long thoseWhoSee(String id) {
        return bodies.stream()
                .filter(body -> body.view().object(id).isPresent())
                .count();
    }

    @Test
    void bodiesTakeTurnsSoThatEachSensesOnceBeforeAnySensesTwice() {
        run(PEOPLE.size());
        crate("new", 2);
        for (int ticks = 1; ticks <= PEOPLE.size(); ticks++) {
            run(1);
            assertThat(thoseWhoSee("new")).isEqualTo(ticks);
        }
        assertThat(town.game.counters().get(Counter.DEFERRED_TICKS)).isEqualTo(PEOPLE.size() - 1);
    }

    @Test
    void aBodyThatIsPutOffKeepsTheValuesThatItSensed() {
        Town.Thing crate = crate("crate", 2);
        run(PEOPLE.size());
        crate.size = 3;
        run(2);

        assertThat(bodies.stream()
                        .map(body -> body.view().object("crate").orElseThrow().number("size")))
                .containsExactlyInAnyOrder(3.0, 3.0, 0.5, 0.5, 0.5);
    }

    @Test
    void whatOnlyAWaitingBodyHadInViewIsNotSentMeanwhile() {
        town.person("e").at = new Vec3(500, 0, 0);
        Town.Thing crate = crate("crate", 502);
        town.runUntil(() -> thoseWhoSee("crate") == 1);
        run(PEOPLE.size());
        Counters before = town.game.counters();

        crate.at = new Vec3(900, 0, 0);
        run(PEOPLE.size());

        assertThat(thoseWhoSee("crate")).isZero();
        assertThat(town.game.counters().since(before).get(Counter.OBJECT_STATES))
                .isZero();
    }

    @Test
    void actionsGoOnAndEveryBodyThatSucceedsAlreadySeesTheEffect() {
        farCrates();
        List<ActionHandle> walks = bodies.stream()
                .map(body -> body.act(
                        "MoveTo",
                        Map.of("destination", body.view().self().position().plus(new Vec3(0, 0, 0.05)))))
                .toList();
        while (town.game.counters().get(Counter.WAITING_REQUESTS) < walks.size()) {
            RunningTown.giveWay();
        }
        run(1);

        assertThat(walks).allMatch(walk -> walk.feedback().succeeded());
        assertThat(bodies).allMatch(body -> body.view().self().position().z() == 0.05f);
    }

    @Test
    void anEventReachesEveryBodyInItsTickEvenOneThatHasJustComeNear() {
        Town.Thing source = farCrates().get(CRATES / 2);
        bodies.forEach(Body::poll);
        PEOPLE.forEach(id -> town.person(id).at = source.at);
        town.game.emit("Creaked", source);
        run(1);

        assertThat(bodies).allMatch(body -> body.poll().events().size() == 1);
    }

    @Test
    void everyBodyIsToldOfAnEndThatItSawInThatTick() {
        Town.Thing crate = crate("crate", 2);
        run(PEOPLE.size());
        bodies.forEach(Body::poll);
        town.game.remove(crate);
        run(1);

        assertThat(bodies)
                .allSatisfy(body -> assertThat(body.poll().objects())
                        .extracting(ObjectPercept::change)
                        .containsExactly(Change.DESTROYED));
    }

    @Test
    void aThingThatComesNearUnannouncedIsFoundOnceTheSweepReachesIt() {
        List<Town.Thing> crates = farCrates();
        IntStream.range(0, CRATES / 100).forEach(i -> crates.get(100 * i).at = new Vec3(0, 0, 2));
        run(1);
        assertThat(bodies).allMatch(body -> body.view().objects("Crate").size() < CRATES / 100);

        run(20);
        assertThat(bodies).allMatch(body -> body.view().objects("Crate").size() == CRATES / 100);
    }

    @Test
    void thingsThatAreNewOrAnnouncedAreFoundWithoutWaitingForTheSweep() {
        List<Town.Thing> crates = farCrates();
        for (int i = 0; i < CRATES; i += 100) {
            crates.get(i).at = new Vec3(0, 0, 2);
            town.game.changed(crates.get(i));
        }
        crate("new", 1);
        run(1);

        assertThat(bodies).anyMatch(body -> body.view().objects("Crate").size() == CRATES / 100 + 1);
    }

    @Test
    void anIndexThatIsBehindNeitherShowsWhatHasLeftNorLosesWhatTravelsAlong() {
        List<Town.Thing> crates = farCrates();
        Town.Person traveller = town.person("a");
        Town.Thing luggage = crates.get(CRATES - 1);
        luggage.at = traveller.at;
        town.runUntil(() -> a.view().object("crate" + (CRATES - 1)).isPresent());

        for (int stop = 1; stop <= 20; stop++) {
            // It arrives where the index still has crates, all of which have just left.
            traveller.at = new Vec3(1000 + 200 * stop, 0, 0);
            luggage.at = traveller.at;
            crates.subList(200 * stop - 20, 200 * stop + 20).forEach(crate -> crate.at = new Vec3(0, 0, 9000));
            run(PEOPLE.size());
            assertThat(a.view().objects()).extracting(PerceivedObject::id).containsExactly("crate" + (CRATES - 1));
        }
    }

    @Test
    void aMindThatHearsOfSuccessSeesTheFarThingThatItsActionBrought() {
        Function<ActionCall, Action> summon =
                call -> Actions.instant(() -> call.entity("target", Town.Thing.class).at = new Vec3(2, 0, 0));
        try (RunningTown far = new RunningTown(
                Link.IN_PROCESS, Town.bridges().action("PickUp", summon).frameBudget(SPENT), "a")) {
            IntStream.range(0, CRATES)
                    .forEach(i -> far.game
                            .prepare(new Town.Thing(1000 + i, 0))
                            .id("crate" + i)
                            .as("Crate")
                            .add());
            Body body = far.embody("a");
            for (int i = 0; i < CRATES; i += 500) {
                String id = "crate" + i;
                CompletableFuture<Boolean> seen = new CompletableFuture<>();
                Registration listener = body.onPercepts(percepts -> {
                    if (percepts.actions().stream().anyMatch(ActionPercept::succeeded)) {
                        seen.complete(percepts.view().object(id).isPresent());
                    }
                });
                body.act("PickUp", Map.of("target", id));
                while (far.game.counters().get(Counter.WAITING_REQUESTS) == 0) {
                    RunningTown.giveWay();
                }
                far.run(1);
                assertThat(seen.join()).as(id).isTrue();
                listener.close();
            }
        }
    }

    @Test
    void lockStepIgnoresTheBudget() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.game().frameBudget(SPENT))) {
            PEOPLE.forEach(id -> rig.add(new Town.Person(0, 0), id));
            List<Rig.Puppet> puppets = PEOPLE.stream().map(rig::embody).toList();
            rig.tick();

            assertThat(puppets).allMatch(puppet -> puppet.view().objects().size() == PEOPLE.size() - 1);
        }
    }

    @Test
    void aBudgetMustBePositive() {
        assertThatThrownBy(() -> Town.game().frameBudget(Duration.ZERO)).hasMessageContaining("positive");
    }
}
