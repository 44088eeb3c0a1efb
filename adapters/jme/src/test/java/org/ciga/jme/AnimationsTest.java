package org.ciga.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.anim.AnimComposer;
import com.jme3.scene.Node;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Actions;
import org.ciga.protocol.ActionPercept;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnimationsTest extends Castle {
    private final Node ann = app.attach(Props.guard("ann"));
    private final AnimComposer composer = ann.getChild("model").getControl(AnimComposer.class);
    private String layer = AnimComposer.DEFAULT_LAYER;

    @BeforeEach
    void startWithAnimations() {
        Gait legs = scene.walking(1);
        builder.action("Play", call -> Animations.play(call.actor(), call.text("clip"), layer))
                .action(
                        "Walk",
                        call -> Actions.move(call.actor(), call.vector("destination"), legs)
                                .alongside(Animations.loop(call.actor(), "March")))
                .action("Face", call -> Animations.loop(call.actor(), "March", layer));
        start();
    }

    private ActionHandle play(String clip) {
        return mind.act("Play", Map.of("clip", clip));
    }

    private String playing() {
        return composer.getLayer(AnimComposer.DEFAULT_LAYER).getCurrentActionName();
    }

    @Test
    void aClipPlaysOnceAtTheComposersSpeedAndThenWhatWasLoopingGoesOn() {
        composer.setCurrentAction("Idle");
        composer.setGlobalSpeed(0.5f);
        ActionHandle salute = play("Salute");
        assertThat(test.stepUntil("the salute ends", salute::isDone)).isCloseTo(41, within(1));
        assertThat(outcome(salute.feedback())).isEqualTo("succeeded");
        test.step(100);
        assertThat(playing()).isEqualTo("Idle");
    }

    @Test
    void anAbortStopsTheClip() {
        ActionHandle salute = play("Salute");
        test.step(10);
        salute.abort();
        test.finish(salute);
        float height = ann.getChild("hand").getLocalTranslation().y;
        test.step(5);
        assertThat(ann.getChild("hand").getLocalTranslation().y)
                .isEqualTo(height)
                .isBetween(1.1f, 1.4f);
    }

    @Test
    void anUnknownClipOrLayerFailsWithTheNamesThatThereAre() {
        ActionPercept end = test.finish(play("Dance"));
        assertThat(outcome(end)).isEqualTo("unknown-animation");
        assertThat(end.cause().orElseThrow().message()).contains("'Dance'", "[Idle, March, Salute]");
        layer = "Arms";
        assertThat(test.finish(play("Salute")).cause().orElseThrow().message()).contains("'Arms'", "[Default]");
        ann.detachAllChildren();
        assertThat(test.finish(play("Salute")).cause().orElseThrow().message()).contains("no AnimComposer");
    }

    @Test
    void aClipThatTheGameReplacesFailsAndLeavesTheGamesAlone() {
        ActionHandle salute = play("Salute");
        test.step(3);
        composer.setCurrentAction("March");
        assertThat(outcome(test.finish(salute))).isEqualTo("interrupted");
        assertThat(playing()).isEqualTo("March");
    }

    @Test
    void aWalkCycleLoopsForAsLongAsTheMoveEvenWithASaluteInBetween() {
        composer.setCurrentAction("Idle");
        ActionHandle walk = mind.act("Walk", Map.of("destination", new Vec3(5, 0, 0)));
        test.step(30);
        assertThat(playing()).isEqualTo("March");
        assertThat(outcome(test.finish(play("Salute")))).isEqualTo("succeeded");
        assertThat(playing()).isEqualTo("March");
        assertThat(outcome(test.finish(walk))).isEqualTo("succeeded");
        assertThat(playing()).isEqualTo("Idle");
    }

    @Test
    void aWalkCycleWhoseMoveEndsDuringASaluteDoesNotComeBack() {
        composer.setCurrentAction("Idle");
        ActionHandle walk = mind.act("Walk", Map.of("destination", new Vec3(0.5, 0, 0)));
        test.step(3);
        assertThat(outcome(test.finish(play("Salute")))).isEqualTo("succeeded");
        assertThat(walk.isDone()).isTrue();
        assertThat(playing()).isEqualTo("Idle");
    }

    @Test
    void aLoopOnALayerLeavesTheDefaultOneAlone() {
        composer.setCurrentAction("Idle");
        composer.makeLayer("Legs", null);
        layer = "Legs";
        mind.act("Face", Map.of("direction", new Vec3(1, 0, 0)));
        test.step(100);
        assertThat(composer.getLayer("Legs").getCurrentActionName()).isEqualTo("March");
        assertThat(playing()).isEqualTo("Idle");
    }
}
