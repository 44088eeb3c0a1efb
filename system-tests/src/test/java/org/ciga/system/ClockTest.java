package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.protocol.ActionStatus.ABORTED;
import static org.ciga.system.Acts.assertEnded;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.moveTo;
import static org.ciga.system.Acts.reasonOf;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Layer;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.governing.Embodiment;
import org.ciga.protocol.GameTime;
import org.junit.jupiter.api.Test;

class ClockTest {
    private final Stagehand stage = new Stagehand();

    private RunningTown lockStep(Link link, Clock clock, String... people) {
        return new RunningTown(link, stage.game().clock(clock), people);
    }

    /** Starts a thread that ends only with its task, and returns once that is waiting. */
    private static Thread untilItWaits(Runnable task) {
        Thread thread = new Thread(task);
        thread.start();
        while (thread.getState() != Thread.State.TIMED_WAITING && thread.isAlive()) {
            RunningTown.giveWay();
        }
        return thread;
    }

    @OnEveryLink
    void mindsHearTheTimeAndOfPausingAndResuming(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, Town.game())) {
            BlockingQueue<GameTime> times = new LinkedBlockingQueue<>();
            town.minds.onTime(times::add);

            town.game.update(0.5);
            assertThat(times.take()).isEqualTo(new GameTime(1, 0.5, false));
            town.game.pause();
            assertThat(town.game.update(0.5)).isFalse();
            assertThat(times.take()).isEqualTo(new GameTime(1, 0.5, true));
            town.game.resume();
            assertThat(times.take()).isEqualTo(new GameTime(1, 0.5, false));
            town.game.update(0.5);
            assertThat(times.take()).isEqualTo(new GameTime(2, 1, false)).isEqualTo(town.minds.time());
        }
    }

    @OnEveryLink
    void aPausedGameDropsNoMindAndPassesNoDeadlineYetTakesAborts(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            Body body = town.embody("a");
            ActionHandle dance = town.start(body, endless("Dance"));
            town.game.pause();
            ActionHandle walk = body.act(moveTo(0.3, 0).deadline(1));
            dance.abort();

            assertEnded(town.runUntil(dance.outcome()), ABORTED, "aborted");
            town.run(600);
            assertThat(town.person("a").at.x()).isZero();
            town.game.resume();

            assertThat(town.runUntil(walk.outcome()).succeeded()).isTrue();
        }
    }

    @OnEveryLink
    void aTimerFiresInRealTimeThoughNoPerceptComes(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            CompletionStage<GameTime> fired = town.embody("a").after(3).thenApply(nothing -> town.minds.time());

            assertThat(town.runUntil(fired).seconds()).isGreaterThan(2.999);
        }
    }

    @OnEveryLink
    void inLockStepTimersFireOnTheirVeryTickAndInOrder(Link link) {
        try (RunningTown town = lockStep(link, Clock.lockStep("a"), "a")) {
            List<String> fired = new CopyOnWriteArrayList<>();
            town.minds.embody("a", me -> {
                for (double seconds : List.of(0.8, 0.3, 0.25)) {
                    me.after(seconds)
                            .thenRun(
                                    () -> fired.add(seconds + " at " + me.view().tick()));
                }
            });
            town.run(9);

            assertThat(fired).containsExactly("0.25 at 3", "0.3 at 3", "0.8 at 8");
        }
    }

    @OnEveryLink
    void aScriptSleepsInGameTimeOnEitherClock(Link link) {
        for (Clock clock : List.of(Clock.lockStep("a"), Clock.realTime())) {
            try (RunningTown town = lockStep(link, clock, "a")) {
                CompletableFuture<GameTime> woke = new CompletableFuture<>();
                town.minds.embody("a", me -> {
                    me.sleep(0.3);
                    woke.complete(town.minds.time());
                    me.sleep(Double.POSITIVE_INFINITY);
                });

                GameTime time = town.runUntil(woke);
                assertThat(time.seconds()).isBetween(0.3, clock.isLockStep() ? 0.3 : Double.MAX_VALUE);
            }
        }
    }

    private void assertThatTheFirstTickWaitsForBoth(Link link, Clock clock) throws Exception {
        try (RunningTown town = lockStep(link, clock, "a", "b")) {
            town.minds.embody("b", me -> me.act(lasting("Wait", 0)));
            Thread game = untilItWaits(() -> town.run(1));
            assertThat(town.game.time().tick()).isZero();

            town.minds.embody("a", me -> {
                me.act(lasting("Say", 0));
                me.act(lasting("Dance", 0));
            });
            game.join();

            assertThat(stage.log)
                    .filteredOn(line -> line.endsWith("started"))
                    .containsExactly("a Say started", "a Dance started", "b Wait started");
        }
    }

    @OnEveryLink
    void theFirstTickWaitsForTheNamedBodiesWhichActInTheirOwnOrder(Link link) throws Exception {
        assertThatTheFirstTickWaitsForBoth(link, Clock.lockStep("a", "b"));
    }

    @OnEveryLink
    void theFirstTickWaitsForSoManyMinds(Link link) throws Exception {
        assertThatTheFirstTickWaitsForBoth(link, Clock.lockStep(2));
    }

    @OnEveryLink
    void aMindThatHasItsAnswerIsInTheVeryNextTick(Link link) throws Exception {
        try (RunningTown town = lockStep(link, Clock.lockStep())) {
            for (int i = 0; i < 40; i++) {
                Embodiment body = town.game.embodiment(town.game.add(new Town.Person(0, 0), "p" + i));
                town.minds.embody("p" + i, me -> {});
                town.run(1);
                assertThat(body.hasMind()).isTrue();
                town.game.remove(body.entity());
            }
        }
    }

    @OnEveryLink
    void aTurnThatTimesOutIsReportedAndTheLateMindLosesNothing(Link link) throws Exception {
        try (RunningTown town = lockStep(link, Clock.lockStep("a").timeout(Duration.ofMillis(5)), "a")) {
            Body late = town.minds.embody("a");
            town.game.emit("Exploded", town.person("a"));
            town.run(2);

            assertThat(town.game.time().tick()).isEqualTo(2);
            assertThat(town.faults).singleElement().asString().contains("'a'", "5 ms");
            assertThat(late.next().events()).hasSize(1);
        }
    }

    @Test
    void aTimeOutMayBeLongerThanNanosecondsCanCount() {
        try (RunningTown town = lockStep(Link.IN_PROCESS, Clock.lockStep().timeout(Duration.ofDays(1_000_000)))) {
            assertThat(town.game.update(1)).isTrue();
        }
    }

    @OnEveryLink
    void closingFromAnotherThreadEndsTheWaitForATurn(Link link) throws Exception {
        try (RunningTown town = lockStep(link, Clock.lockStep("a"), "a")) {
            Body idle = town.minds.embody("a");
            AtomicBoolean advanced = new AtomicBoolean(true);
            Thread game = untilItWaits(() -> advanced.set(town.game.update(1)));

            town.game.close();
            game.join();

            assertThat(advanced).isFalse();
            assertThat(reasonOf(idle)).isEqualTo("game-closed");
        }
    }

    @Test
    void anInterruptEndsTheWaitAndTheGameCanGoOnLater() throws Exception {
        try (RunningTown town = lockStep(Link.IN_PROCESS, Clock.lockStep("a"), "a")) {
            AtomicBoolean gaveUp = new AtomicBoolean();
            Thread game = untilItWaits(() -> gaveUp.set(!town.game.update(1) && Thread.interrupted()));
            game.interrupt();
            game.join();
            assertThat(gaveUp).isTrue();

            town.minds.embody("a", me -> {});
            assertThat(town.game.update(1)).isTrue();
        }
    }

    @Test
    void aPausedLockStepGameWaitsForNoOneAndKeepsTheOpenTurn() throws Exception {
        try (RunningTown town = lockStep(Link.IN_PROCESS, Clock.lockStep("a"), "a")) {
            Body body = town.minds.embody("a");
            town.game.pause();
            assertThat(town.game.update(1)).isFalse();
            town.game.resume();
            Thread game = untilItWaits(() -> town.run(1));

            assertThat(body.act(lasting("Wait", 0)).await().succeeded()).isTrue();
            game.join();
            assertThat(body.view().tick()).isEqualTo(1);
        }
    }

    @OnEveryLink
    void theWorldGoesOnOnceAThreadThatHasLookedAroundAwaitsTheClose(Link link) throws Exception {
        try (RunningTown town = lockStep(link, Clock.lockStep("a"), "a")) {
            Body body = town.minds.embody("a");
            new Thread(() -> {
                        town.run(5);
                        town.game.close();
                    })
                    .start();
            body.next();

            town.minds.awaitClose();

            assertThat(body.view().tick()).isEqualTo(5);
        }
    }

    @OnEveryLink
    void aThreadThatPollsTwoLayersDoesNotWaitForItself(Link link) throws Exception {
        try (RunningTown town = lockStep(link, Clock.lockStep("a"), "a")) {
            Body body = town.minds.embody("a");
            Layer other = body.newLayer();
            other.poll();
            body.poll();
            Thread game = untilItWaits(() -> town.run(3));

            assertThat(body.act(lasting("Wait", 0.3)).await().succeeded()).isTrue();
            game.join();
        }
    }
}
