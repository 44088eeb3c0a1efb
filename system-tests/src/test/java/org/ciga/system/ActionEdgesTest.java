package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.system.Acts.assertEnded;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Percepts;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.Population;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.physical.governing.Embodiment;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Reason;
import org.ciga.protocol.WhenBusy;
import org.junit.jupiter.api.Test;

/** The rarer turns of an action's life: when an abort takes effect, and what is told and let go of on the way. */
class ActionEdgesTest extends PuppetFixture {
    private static final Reason STUNNED = new Reason("stunned", "it was hit");
    private static final Instruction OPEN = Instruction.of("OpenDoor").with("target", "door");

    private final Town.Door door = new Town.Door(1, 0);

    private static final class Gate {
        boolean open;
    }

    private void openWithDoor(Function<ActionCall, Action> opening) {
        open(Link.IN_PROCESS, stage.game().action("OpenDoor", opening));
        rig.add(door, "door");
        rig.tick();
    }

    private static Action endingWith(Runnable onEnded, Action action) {
        return new Action() {
            @Override
            public Step body(double seconds) {
                return action.body(seconds);
            }

            @Override
            public void onEnded() {
                onEnded.run();
            }
        };
    }

    @Test
    void anActionThatTheGameAbortsBetweenUpdatesEndsAtOnceAndAlone() {
        List<ActionCall> calls = new ArrayList<>();
        openWithDoor(call -> {
            calls.add(call);
            return stage.noted(call, Actions.lasting(9));
        });
        ActionHandle waiting = start(endless("Wait"));
        ActionHandle opening = start(OPEN);

        calls.get(0).abort(STUNNED);

        assertThat(stage.log).endsWith("a OpenDoor aborted: stunned", "a OpenDoor ended");
        assertEnded(rig.finish(opening), ActionStatus.ABORTED, "stunned");
        assertThat(waiting.isDone()).isFalse();
    }

    @Test
    void aLimbThatIsLostBetweenUpdatesEndsItsActionAtOnce() {
        try (PhysicalInterface game = new Pond().game().build()) {
            Embodiment newt = game.embodiment(game.add(new Pond.Newt(0), "newt"));
            CompletableFuture<ActionPercept> crawl =
                    newt.perform(Instruction.of("Crawl")).toCompletableFuture();
            game.update(Rig.TICK);

            newt.useResources(Set.of("voice"), STUNNED);

            assertThat(crawl).isDone();
            assertEnded(crawl.join(), ActionStatus.ABORTED, "stunned");
            assertThat(newt.resources()).containsExactly("voice");
            assertThat(newt.actions()).containsExactly("Crawl", "MakeRain", "Regrow", "Swim");
        }
    }

    @Test
    void anAbortWhileTheGameIsPausedEndsTheRestOfThePlan() {
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, Town.game(), "a")) {
            Body body = town.embody("a");
            ActionHandle first = town.start(body, endless("Dance"));
            ActionHandle second = body.act(endless("Wait").after(first.id()));
            ActionHandle other = town.start(body, endless("Wait"));
            town.game.pause();

            first.abort();
            town.runUntil(first.outcome());
            other.abort();
            town.runUntil(other.outcome());

            assertEnded(second.feedback(), ActionStatus.ABORTED, "predecessor-failed");
        }
    }

    @Test
    void anActionDoesNotStartIfTheOneThatItPreemptsInterruptsTheBody() {
        openWithDoor(call -> endingWith(() -> rig.game.embodiment(person).interrupt(STUNNED), Actions.lasting(9)));
        start(OPEN);

        Cause cause = assertEnded(finish(endless("Dance").whenBusy(WhenBusy.PREEMPT)), ActionStatus.ABORTED, "stunned");

        assertThat(cause.stage()).isEqualTo(Cause.Stage.WAITING);
        assertThat(stage.log).isEmpty();
    }

    @Test
    void theMindSeesWhatItsActionDidToATargetThoughTheGameAnnouncedNoChange() {
        open(
                Link.IN_PROCESS,
                stage.game()
                        .bridge(
                                Gate.class,
                                "Door",
                                b -> b.announcesChanges()
                                        .position((gate, out) -> out.set(1, 0))
                                        .flag("open", gate -> gate.open))
                        .action(
                                "OpenDoor",
                                call -> Actions.instant(() -> call.entity("target", Gate.class).open = true)));
        rig.add(new Gate(), "door");
        rig.tick(2);

        finish(OPEN);

        assertThat(Seen.object(a, "door").attributes()).containsEntry("open", true);
    }

    @Test
    void anActionIsGivenTheIntentOfItsInstruction() {
        List<ActionCall> calls = new ArrayList<>();
        open(Link.IN_PROCESS, Town.bridges().action("Say", call -> Actions.instant(() -> calls.add(call))));
        Intent intent = Intent.of(Performative.INFORM).content("after you");

        finish(Instruction.of("Say").intent(intent));

        assertThat(calls.get(0).intent()).contains(intent);
    }

    @Test
    void noProgressYetIsToldAsZero() {
        openWithDoor(call -> seconds -> Step.running(0));

        assertThat(start(OPEN).feedback().progress()).hasValue(0);
    }

    @Test
    void aReportComesInItsOwnTickThoughThereIsNoProgressToTell() {
        openWithDoor(call -> seconds -> {
            call.report("Counted", Map.of("count", 1));
            return Step.running();
        });

        start(OPEN);

        assertThat(a.last().actions()).flatMap(ActionPercept::reports).hasSize(1);
    }

    @Test
    void reportsThatOverflowAMessageNeverTakeTheStatusBack() {
        openWithDoor(call -> Actions.instant(() -> {
            for (int count = 0; count < 3000; count++) {
                call.report("Counted", Map.of("count", count));
            }
        }));

        finish(OPEN);

        assertThat(a.all(Percepts::actions)).map(ActionPercept::status).isSorted();
    }

    @Test
    void anExceptionInOnEndedIsReportedAndChangesNoOutcome() {
        openWithDoor(call -> endingWith(
                () -> {
                    throw new IllegalStateException("the hinge broke");
                },
                Actions.lasting(0)));

        assertThat(finish(OPEN).succeeded()).isTrue();
        assertThat(rig.faults).singleElement().asString().contains("OpenDoor", "onEnded");
    }

    @Test
    void anActionThatHasEndedIsLetGoOfThoughOthersRunOn() {
        List<Reference<Action>> made = new ArrayList<>();
        openWithDoor(call -> {
            Action action = Actions.lasting(0.2);
            made.add(new WeakReference<>(action));
            return action;
        });
        start(endless("Wait"));
        finish(OPEN);
        rig.tick();

        System.gc();

        assertThat(made.get(0).get()).isNull();
    }

    @Test
    void anActionKnowsInItsBodyAndAtItsEndThatItsTargetHasJustLeftAPopulation() {
        Set<Town.Door> doors = new HashSet<>(Set.of(door));
        class Scene extends Population<Town.Door, Scene> {
            Scene() {
                super(Town.Door.class);
            }

            @Override
            protected void survey() {
                doors.forEach(this::arrive);
            }

            @Override
            protected boolean holds(Town.Door thing) {
                return doors.contains(thing);
            }
        }
        List<Boolean> gone = new ArrayList<>();
        Function<ActionCall, Action> opening = call -> {
            Runnable look = () -> gone.add(call.entity("target").isRemoved());
            Runnable smash = () -> doors.remove(call.entity("target", Town.Door.class));
            if (call.has("seconds")) {
                return endingWith(look, Actions.instant(smash));
            }
            smash.run();
            return Actions.instant(look);
        };
        Scene scene = new Scene().classifyBy(any -> "Door").identifyBy(any -> "door");
        open(Link.IN_PROCESS, stage.game().action("OpenDoor", opening).population(scene));

        finish(OPEN);
        doors.add(new Town.Door(2, 0));
        rig.tick();
        finish(lasting("OpenDoor", 0).with("target", "door"));

        assertThat(gone).containsExactly(true, true);
    }
}
