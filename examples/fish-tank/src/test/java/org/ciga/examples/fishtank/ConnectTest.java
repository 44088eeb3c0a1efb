package org.ciga.examples.fishtank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.ciga.examples.fishtank.game.Setup;
import org.ciga.examples.fishtank.story.Summary;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;

/** The served world is in lock-step here, so that the story takes seconds. */
class ConnectTest {

    @Test
    void mindsThatConnectLiveOutTheStoryAndReportTheWorldsCounts() {
        try (Stage stage = stage()) {
            String address = "127.0.0.1:" + stage.address().getPort();
            CompletableFuture<Run> minds = CompletableFuture.supplyAsync(() -> Run.of("--json --connect " + address));
            runUntil(stage, minds);
            Run run = minds.join();
            Summary world = stage.summary();

            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.story()).contains("coral is wandering", "indigo is going for food", "coral dies of hunger");
            assertThat(run.count("meals")).isPositive().isEqualTo(world.meals());
            assertThat(run.count("opportunistic_meals")).isEqualTo(world.opportunisticMeals());
            assertThat(run.count("plans_dropped")).isEqualTo(world.plansDropped());
            assertThat(run.count("food_left")).isEqualTo(world.foodLeft());
            assertThat(run.count("alive")).isZero();

            CompletableFuture<Run> late = CompletableFuture.supplyAsync(() -> Run.of("--connect " + address));
            runUntil(stage, late);
            assertThat(late.join().status()).isOne();
            assertThat(late.join().err()).contains("there is none left");
        }
    }

    private static Stage stage() {
        return new Stage(
                new Setup(2, 8, 1),
                game -> game.clock(Clock.lockStep(2)).listen(0).build(),
                (time, event) -> {});
    }

    private static void runUntil(Stage stage, CompletableFuture<Run> ended) {
        while (!ended.isDone()) {
            MindTest.tick(stage);
        }
    }
}
