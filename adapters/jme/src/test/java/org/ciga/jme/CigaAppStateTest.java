package org.ciga.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppState;
import com.jme3.system.JmeContext;
import com.jme3.system.NanoTimer;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;

class CigaAppStateTest extends Castle {

    @Test
    void withAFixedStepEveryFrameIsOneTickOfThatLength() {
        app.attach(Props.guard("ann"));
        start();
        test.step(19);
        assertThat(test.game().time().seconds()).isCloseTo(1, within(1e-6));
        assertThat(app.getTimer().getTimeInSeconds()).isCloseTo(1, within(1e-6f));
    }

    @Test
    void detachingItBeforeItsFirstFrameClosesCigaToo() {
        PhysicalInterface ciga = builder.build();
        CigaAppState early = new CigaAppState(ciga);
        app.getStateManager().attach(early);
        app.getStateManager().detach(early);
        assertThat(ciga.update(0.1)).isFalse();
    }

    @Test
    void whileItIsDisabledGameTimeStandsAndMindsAreStillServed() {
        app.attach(Props.guard("ann"));
        builder.action("Play", call -> Actions.lasting(0.2));
        start();
        ActionHandle play = mind.act("Play", Map.of());
        test.step();
        state.setEnabled(false);
        test.step(20);
        assertThat(test.game().time().paused()).isTrue();
        assertThat(play.isDone()).isFalse();
        app.getRootNode().attachChild(Props.guard("bob"));
        app.update();
        assertThat(test.game().entityWithId("bob")).isPresent();
        state.setEnabled(true);
        assertThat(outcome(test.finish(play))).isEqualTo("succeeded");
    }

    @Test
    void theGamesStatesStandStillWithGameTimeAndOneThatWasOffStaysOff() {
        int[] frames = {0};
        AppState physics = new AbstractAppState() {
            @Override
            public void update(float tpf) {
                frames[0]++;
            }
        };
        AppState menu = new AbstractAppState() {};
        menu.setEnabled(false);
        app.attach(Props.guard("ann"));
        start();
        app.getStateManager().attachAll(physics, menu);
        state.pausing(physics, menu);

        test.game().pause();
        test.step(3);
        assertThat(state.standsStill()).isTrue();
        assertThat(frames[0]).isZero();

        test.game().resume();
        test.step(2);
        assertThat(state.standsStill()).isFalse();
        assertThat(frames[0]).isEqualTo(2);
        assertThat(menu.isEnabled()).isFalse();
    }

    @Test
    void detachingItClosesTheGameForGoodAndGivesTheTimerBack() {
        app.attach(Props.guard("ann"));
        start();
        app.getStateManager().detach(state);
        app.update();
        assertThat(mind.released().toCompletableFuture().join().code()).isEqualTo("game-closed");
        assertThat(app.getTimer()).isInstanceOf(NanoTimer.class);
        app.getStateManager().attach(state);
        assertThatThrownBy(app::update).hasMessageContaining("setEnabled(false)");
    }

    @Test
    void anApplicationThatWaitsInLockStepIsStoppedFromAnotherThreadAndClosesOnItsOwn() throws InterruptedException {
        app.attach(Props.guard("ann"));
        CompletableFuture<Void> embodied = new CompletableFuture<>();
        CompletableFuture<Thread> released = new CompletableFuture<>();
        PhysicalInterface ciga = builder.clock(Clock.lockStep("ann", "never"))
                .onEmbodied(body -> embodied.complete(null))
                .onReleased((body, why) -> released.complete(Thread.currentThread()))
                .build();
        CigaAppState waiting = new CigaAppState(ciga).fixedStep(0.05);
        app.getStateManager().attach(waiting);
        app.start(JmeContext.Type.Headless);
        try (CognitiveInterface minds = CognitiveInterface.connect(ciga.endpoint())) {
            Body ann = minds.embody("ann");
            embodied.join();
            waiting.stopApplication();
            assertThat(ann.released().toCompletableFuture().join().code()).isEqualTo("game-closed");
            assertThat(released.join().getName()).startsWith("jME3");
            released.join().join();
            assertThat(ciga.time().tick()).isZero();
        }
    }

    @Test
    void aPauseOfTheGamesOwnOutlastsDisablingAndEnablingIt() {
        app.attach(Props.guard("ann"));
        start();
        test.game().pause();
        state.setEnabled(false);
        test.step(2);
        state.setEnabled(true);
        test.step(2);
        assertThat(test.game().time().paused()).isTrue();
    }

    @Test
    void aGameThatStartsPausedStaysSoWhenItIsAttached() {
        try (PhysicalInterface ciga = builder.build()) {
            ciga.pause();
            app.startHere();
            app.getStateManager().attach(new CigaAppState(ciga));
            app.update();
            assertThat(ciga.time().paused()).isTrue();
        }
    }
}
