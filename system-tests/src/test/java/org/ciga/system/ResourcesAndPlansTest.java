package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.protocol.ActionStatus.ABORTED;
import static org.ciga.protocol.ActionStatus.FAILED;
import static org.ciga.protocol.ActionStatus.REJECTED;
import static org.ciga.protocol.ActionStatus.RUNNING;
import static org.ciga.system.Acts.assertEnded;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.moveTo;

import java.util.List;
import org.ciga.cognitive.ActionHandle;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.WhenBusy;

class ResourcesAndPlansTest extends PuppetFixture {
    @OnEveryLink
    void actionsThatNeedDifferentResourcesRunSideBySide(Link link) {
        open(link);
        List<ActionHandle> handles =
                List.of(a.body.act(moveTo(5, 0)), a.body.act(endless("Say")), a.body.act(endless("Wait")));
        rig.tick();

        assertThat(handles).allMatch(handle -> handle.feedback().status() == RUNNING);
    }

    @OnEveryLink
    void actionsQueueInOrderAndNoneOvertakesOneThatNeedsMore(Link link) {
        open(link);
        stage.onPoint = () -> stage.log.add("a Point");
        a.body.act(moveTo(0.2, 0));
        a.body.act(lasting("Dance", 0.2));
        finish(Instruction.of("Point"));

        assertThat(stage.log)
                .containsExactly("a MoveTo started", "a MoveTo ended", "a Dance started", "a Dance ended", "a Point");
    }

    @OnEveryLink
    void preemptingAbortsTheHolderAndTheQueueAndNothingElse(Link link) {
        open(link);
        ActionHandle talk = a.body.act(endless("Say"));
        ActionHandle walk = a.body.act(moveTo(9, 0));
        ActionHandle queued = start(moveTo(0, 9));
        stage.log.clear();

        start(endless("Dance").whenBusy(WhenBusy.PREEMPT));

        assertThat(assertEnded(walk.feedback(), ABORTED, "preempted").stage()).isEqualTo(Cause.Stage.BODY);
        assertThat(assertEnded(queued.feedback(), ABORTED, "preempted").stage()).isEqualTo(Cause.Stage.WAITING);
        assertThat(talk.feedback().status()).isEqualTo(RUNNING);
        assertThat(stage.log).containsExactly("a MoveTo aborted: preempted", "a MoveTo ended", "a Dance started");
    }

    @OnEveryLink
    void anInstructionThatWillNotWaitIsRejectedByTheNameOfItsRival(Link link) {
        open(link);
        a.body.act(moveTo(9, 0));
        ActionHandle dance = start(endless("Dance").whenBusy(WhenBusy.REJECT));

        assertThat(assertEnded(dance.feedback(), REJECTED, "busy").message()).contains("MoveTo 'm1'");
        assertThat(a.statuses(dance)).containsExactly(REJECTED);
    }

    @OnEveryLink
    void aStepThatWillNotWaitFailsIfItsResourceIsTakenWhenItsTurnComes(Link link) {
        open(link);
        ActionHandle wait = a.body.act(lasting("Wait", 0.2));
        ActionHandle dance = a.body.act(endless("Dance").after(wait.id()).whenBusy(WhenBusy.REJECT));
        ActionHandle walk = a.body.act(moveTo(9, 0));

        assertThat(assertEnded(rig.finish(dance), FAILED, "busy").stage()).isEqualTo(Cause.Stage.WAITING);
        assertThat(walk.feedback().status()).isEqualTo(RUNNING);
    }

    @OnEveryLink
    void eachStepOfAPlanStartsInTheTickAfterTheLast(Link link) {
        open(link);
        ActionHandle wait = a.body.act(lasting("Wait", 0.2));
        ActionHandle talk = a.body.act(lasting("Say", 0.2).after(wait.id()));
        ActionHandle dance = a.body.act(lasting("Dance", 0.1).after(talk.id()));
        rig.tick(4);
        assertThat(stage.log).containsExactly("a Wait started", "a Wait ended", "a Say started", "a Say ended");
        rig.tick();

        assertThat(dance.feedback().succeeded()).isTrue();
    }

    @OnEveryLink
    void aStepThatDoesNotSucceedAbortsTheRestOfThePlanAtOnce(Link link) {
        open(link);
        ActionHandle wait = a.body.act(endless("Wait").deadline(0.1));
        ActionHandle talk = a.body.act(endless("Say").after(wait.id()));
        ActionHandle dance = start(endless("Dance").after(talk.id()));

        assertThat(assertEnded(talk.feedback(), ABORTED, "predecessor-failed").message())
                .contains(wait.id());
        assertThat(assertEnded(dance.feedback(), ABORTED, "predecessor-failed").message())
                .contains(talk.id());
        assertThat(stage.lives).hasSize(1);
    }

    @OnEveryLink
    void aRejectedStepAbortsThePlanWhicheverSideRejectedIt(Link link) {
        open(link);
        for (Instruction first :
                List.of(Instruction.of("Fly"), Instruction.of("OpenDoor").with("target", "x"))) {
            ActionHandle rejected = a.body.act(first);
            ActionHandle second = a.body.act(endless("Wait").after(rejected.id()));

            assertEnded(finish(endless("Wait").after(second.id())), ABORTED, "predecessor-failed");
            assertEnded(second.feedback(), ABORTED, "predecessor-failed");
            assertThat(rejected.feedback().status()).isEqualTo(REJECTED);
        }
        assertThat(stage.lives).isEmpty();
    }

    @OnEveryLink
    void aStepMayFollowOneThatHasAlreadyEnded(Link link) {
        open(link);
        String succeeded = finish(lasting("Wait", 0)).id();
        String late = finish(endless("Wait").deadline(0.1)).id();

        assertThat(finish(lasting("Wait", 0).after(succeeded)).succeeded()).isTrue();
        assertEnded(finish(lasting("Wait", 0).after(late)), ABORTED, "predecessor-failed");
    }

    @OnEveryLink
    void aStepCannotFollowItselfOrAnUnknownInstruction(Link link) {
        open(link);
        for (String id : List.of("m1", "nothing", "", "x".repeat(300))) {
            assertEnded(finish(lasting("Wait", 0).after(id)), REJECTED, "unknown-predecessor");
        }
    }

    @OnEveryLink
    void anInstructionPastTheLimitIsRejectedUntilThereIsRoom(Link link) {
        open(link);
        ActionHandle first = a.body.act(endless("Dance"));
        for (int i = 1; i < 256; i++) {
            assertThat(a.body.act(endless("Dance")).isDone()).isFalse();
        }
        assertEnded(finish(lasting("Wait", 0)), REJECTED, "too-many-actions");

        first.abort();
        rig.finish(first);

        assertThat(finish(lasting("Wait", 0)).succeeded()).isTrue();
    }
}
