package org.ciga.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.WhenBusy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnimatingTest extends Gallery {
    private static final String ARM = "Human.rightArm";

    @BeforeEach
    void start() {
        open();
    }

    private long degrees() {
        return Math.round(avatar.part(ARM).pose().placement().turn().z());
    }

    private List<Long> degreesDuring(ActionHandle handle) {
        List<Long> seen = new ArrayList<>();
        while (!handle.isDone()) {
            test.step();
            seen.add(degrees());
        }
        return seen;
    }

    @Test
    void onlyAnimationsThatLeaveTheStateMayRun() {
        assertThat(perceived(ARM).list("possibleAnimations")).containsExactly("raise", "closeFist");
        assertThat(outcome(animate(ARM, "swing")))
                .isEqualTo("FAILED wrong-state: Human.rightArm is in the state down, which swing does not leave;"
                        + " these do: raise, closeFist");
        assertThat(outcome(animate(ARM, "fly"))).startsWith("FAILED unknown-animation");
        assertThat(outcome(animate("Human.Head", "smile"))).startsWith("FAILED not-an-element");

        ActionHandle raise = animate(ARM, "raise");
        assertThat(outcome(animate(ARM, "closeFist"))).startsWith("FAILED busy");
        assertThat(perceived(ARM).list("possibleAnimations")).isEmpty();
        succeed(raise);
        assertThat(perceived(ARM).text("animationState")).isEqualTo("up");
        assertThat(perceived(ARM).list("possibleAnimations")).containsExactly("swing", "lower");
    }

    @Test
    void anAnimationInterpolatesBetweenKeyPointsInEitherDirection() {
        assertThat(degreesDuring(animate(ARM, "raise")))
                .containsExactly(-12L, -24L, -36L, -48L, -60L, -72L, -84L, -96L, -108L, -120L);
        assertThat(degreesDuring(animate(ARM, "lower"))).startsWith(-108L, -96L).endsWith(-12L, 0L);

        animate(ARM, "closeFist");
        test.step(3);
        Pose pose = avatar.part(ARM).pose();
        assertThat(List.of(pose.from().geometry(), pose.to().geometry()))
                .containsExactly("shapes/fist.obj", "shapes/arm.obj");
        assertThat(pose.share()).isCloseTo(0.7, within(1e-9));
    }

    @Test
    void aGranularityLeavesThatManySteps() {
        succeed(me.act("SetGranularity", Map.of("bodyPart", "Human", "granularity", 3)));
        assertThat(perceived(ARM).integer("granularity")).isEqualTo(3);
        assertThat(degreesDuring(animate(ARM, "raise")).stream().distinct()).containsExactly(0L, -40L, -80L, -120L);
    }

    @Test
    void anAbortedAnimationLeavesTheElementInTheStateThatItLeft() {
        ActionHandle raise = animate(ARM, "raise");
        test.step(5);
        raise.abort();
        test.finish(raise);
        assertThat(degrees()).isZero();
        succeed(animate(ARM, "closeFist"));
    }

    @Test
    void aGenericCapabilityDoesSomethingElseInEachForm() {
        assertThat(degreesDuring(actOn("Human", "warmlyGreet")))
                .as("it raises the arm to swing it")
                .contains(-60L, -152L)
                .endsWith(0L);
        assertThat(avatar.part("Human.Head.lower").state()).isEqualTo("smiling");
        assertThat(done).containsExactly("Say{}Welcome!");

        succeed(start("AdoptForm", "form", "Robot"));
        succeed(actOn("Robot", "warmlyGreet"));
        assertThat(done.get(1)).startsWith("Beep").contains("pitch=440.5", "tune=[1, 3, 5]", "aim=[0.0, 1.0, 0.0]");
    }

    @Test
    void aCapabilityPassesOnItsTarget() {
        assertThat(outcome(actOn(ARM, "fetch"))).startsWith("FAILED no-target");
        assertThat(outcome(start(
                        "ActOnCapability", "bodyPart", ARM, "capabilityName", "fetch", "capabilityTarget", "sky")))
                .startsWith("FAILED invalid-argument");
        succeed(start("ActOnCapability", "bodyPart", ARM, "capabilityName", "fetch", "capabilityTarget", "chameleon"));
        assertThat(done).containsExactly("Carry{load=chameleon}");
    }

    @Test
    void removingALimbAbortsItsAnimationsAndCapabilitiesAndNoOthers() {
        ActionHandle greet = actOn("Human", "warmlyGreet");
        test.step(5);
        ActionHandle relax = animate("Human.Head.lower", "relax");
        succeed(start("RemovePart", "bodyPart", ARM));

        assertThat(greet.isDone()).as("in the same tick").isTrue();
        assertThat(outcome(greet)).isEqualTo("ABORTED limb-removed: Human.rightArm was removed");
        succeed(relax);
        assertThat(outcome(actOn("Human", "warmlyGreet"))).startsWith("FAILED unknown-capability");

        ActionHandle smile = animate("Human.Head.lower", "smile");
        test.step();
        avatar.turnPartOff("Human.Head");
        assertThat(outcome(smile)).isEqualTo("ABORTED limb-removed: Human.Head was turned off");
    }

    @Test
    void aCapabilityAndTheActionThatItCallsEndTogether() {
        ActionHandle fetch =
                start("ActOnCapability", "bodyPart", ARM, "capabilityName", "fetch", "capabilityTarget", "chameleon");
        test.step(3);
        fetch.abort();
        test.step(2);
        ActionHandle carry = start("Carry", "load", "chameleon");
        test.step();
        assertThat(done).as("the hands are free").hasSize(2);
        succeed(carry);

        ActionHandle greet = actOn("Human", "warmlyGreet");
        test.stepUntil("it speaks", () -> done.size() == 3);
        me.act(Instruction.of("Say").whenBusy(WhenBusy.PREEMPT));
        assertThat(outcome(greet)).startsWith("ABORTED preempted");
    }
}
