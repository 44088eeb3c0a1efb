package org.ciga.libgdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import java.io.IOException;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;

class CigaLoopTest extends Dungeon {
    private int steps;

    @Test
    void aFrameHasAsManyFixedStepsAsFitInItUpToAQuarterOfASecond() {
        try (PhysicalInterface ciga = builder.build()) {
            CigaLoop fixed = new CigaLoop(ciga).fixedStep(0.02, () -> steps++);
            fixed.render(0.015f);
            assertThat(steps).isZero();
            fixed.render(0.03f);
            assertThat(steps).isEqualTo(2);
            assertThat(fixed.alpha()).isCloseTo(0.25f, within(1e-4f));
            fixed.render(60);
            assertThat(steps).isEqualTo(14);
            assertThat(ciga.time().seconds()).isCloseTo(0.28, within(1e-9));
        }
    }

    @Test
    void duringAPauseNeitherGameTimeNorTheGameMovesButMindsComeIn() {
        CompletableFuture<Void> embodied = new CompletableFuture<>();
        withGoblin().onEmbodied(body -> embodied.complete(null));
        try (PhysicalInterface ciga = builder.build();
                CognitiveInterface minds = CognitiveInterface.connect(ciga.endpoint())) {
            CigaLoop fixed = new CigaLoop(ciga).fixedStep(STEP, () -> steps++);
            fixed.pause();
            minds.embody("grub");
            while (!embodied.isDone()) {
                fixed.render(1);
            }
            assertThat(ciga.time().seconds()).isZero();
            fixed.resume();
            fixed.render(STEP);
            assertThat(steps).isEqualTo(1);
        }
    }

    @Test
    void theGamesOwnPauseOutlastsTheWindowsBeingHiddenAndShown() {
        try (PhysicalInterface ciga = builder.build()) {
            CigaLoop window = new CigaLoop(ciga);
            ciga.pause();
            window.pause();
            window.resume();
            assertThat(ciga.time().paused()).isTrue();
        }
    }

    @Test
    void aStepThatAnObserverAsksForIsOneFixedStepOfTheGame() throws IOException {
        try (PhysicalInterface ciga = builder.allowControl().listen(0).build();
                Socket observer =
                        new Socket(ciga.address().getAddress(), ciga.address().getPort())) {
            CigaLoop fixed = new CigaLoop(ciga).fixedStep(0.02, () -> steps++);
            fixed.pause();
            observer.getOutputStream()
                    .write("{\"type\":\"hello\",\"protocol\":1}\n{\"type\":\"control\",\"do\":\"step\"}\n"
                            .getBytes(UTF_8));
            while (!fixed.render(1)) {
                assertThat(steps).isZero();
            }
            assertThat(fixed.render(1)).isFalse();
            assertThat(new CigaLoop(ciga).render(1)).isFalse();
            assertThat(steps).isEqualTo(1);
            assertThat(ciga.time().seconds()).isEqualTo(0.02);
        }
    }

    private PhysicalBuilder withGoblin() {
        return builder.population(new Things<>(Vector2.class, Array.with(new Vector2()), Pose.ofVector(at -> at, 1))
                .classifyBy(at -> "Goblin")
                .identifyBy(at -> "grub"));
    }

    @Test
    void anApplicationThatWaitsInLockStepExitsFromAnotherThreadAndClosesOnItsOwn() throws InterruptedException {
        CompletableFuture<Void> embodied = new CompletableFuture<>();
        CompletableFuture<Thread> released = new CompletableFuture<>();
        CigaLoop waiting = new CigaLoop(withGoblin()
                .clock(Clock.lockStep("grub", "never"))
                .onEmbodied(body -> embodied.complete(null))
                .onReleased((body, why) -> released.complete(Thread.currentThread()))
                .build());
        new HeadlessApplication(new ApplicationAdapter() {
            @Override
            public void create() {
                Gdx.app.addLifecycleListener(waiting);
            }

            @Override
            public void render() {
                waiting.render(Gdx.graphics.getDeltaTime());
            }
        });
        try (CognitiveInterface minds =
                CognitiveInterface.connect(waiting.ciga().endpoint())) {
            Body grub = minds.embody("grub");
            embodied.join();
            waiting.stopApplication();
            assertThat(grub.released().toCompletableFuture().join().code()).isEqualTo("game-closed");
            assertThat(released.join().getName()).isEqualTo("HeadlessApplication");
            released.join().join();
        }
    }
}
