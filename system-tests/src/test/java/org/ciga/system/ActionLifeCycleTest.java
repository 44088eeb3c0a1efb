package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.protocol.ActionStatus.ABORTED;
import static org.ciga.protocol.ActionStatus.FAILED;
import static org.ciga.protocol.ActionStatus.RUNNING;
import static org.ciga.protocol.ActionStatus.SCHEDULED;
import static org.ciga.protocol.ActionStatus.SUCCEEDED;
import static org.ciga.system.Acts.assertEnded;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.moveTo;
import static org.ciga.system.Acts.reasonOf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Percepts;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.ciga.protocol.Subscription;
import org.ciga.protocol.WhenBusy;

class ActionLifeCycleTest extends PuppetFixture {
    private static final Instruction OPEN = Instruction.of("OpenDoor").with("target", "door");

    private final Town.Door door = new Town.Door(1, 0);

    private void openWithDoor(Link link, Function<ActionCall, Action> opening) {
        open(link, stage.game().action("OpenDoor", call -> stage.noted(call, opening.apply(call))));
        rig.add(door, "door");
    }

    /** An action of one tick, each of whose stages gives what the function says. */
    private static Action staged(Function<Cause.Stage, Check> result) {
        return new Action() {
            @Override
            public Check checkPreconditions() {
                return result.apply(Cause.Stage.PRECONDITIONS);
            }

            @Override
            public Step body(double seconds) {
                return new Step.Ended(result.apply(Cause.Stage.BODY));
            }

            @Override
            public Check checkEffects() {
                return result.apply(Cause.Stage.EFFECTS);
            }
        };
    }

    private List<ActionPercept> endAtEachStage(Link link, Supplier<Check> ending) {
        AtomicReference<Cause.Stage> last = new AtomicReference<>();
        openWithDoor(link, call -> staged(now -> now == last.get() ? ending.get() : Check.pass()));
        List<ActionPercept> outcomes = new ArrayList<>();
        for (Cause.Stage each : List.of(Cause.Stage.PRECONDITIONS, Cause.Stage.BODY, Cause.Stage.EFFECTS)) {
            last.set(each);
            outcomes.add(finish(OPEN));
        }
        assertThat(stage.lives).map(String::valueOf).containsExactly("", "se", "se");
        return outcomes;
    }

    @OnEveryLink
    void anActionIsScheduledThenRunsWithProgressThenSucceeds(Link link) {
        open(link);
        ActionHandle wait = a.body.act(lasting("Wait", 0.4));
        rig.finish(wait);

        assertThat(a.all(Percepts::actions))
                .map(String::valueOf)
                .containsExactly("m1 scheduled", "m1 running 25%", "m1 running 50%", "m1 running 75%", "m1 succeeded");
        assertThat(stage.log).containsExactly("a Wait started", "a Wait ended");
    }

    @OnEveryLink
    void aFailureCarriesItsStageAndTheGamesOwnWords(Link link) {
        assertThat(endAtEachStage(link, () -> Check.fail("stuck", "it is stuck")))
                .map(outcome -> assertEnded(outcome, FAILED, "stuck"))
                .containsExactly(
                        new Cause("stuck", Cause.Stage.PRECONDITIONS, "it is stuck"),
                        new Cause("stuck", Cause.Stage.BODY, "it is stuck"),
                        new Cause("stuck", Cause.Stage.EFFECTS, "it is stuck"));
    }

    @OnEveryLink
    void anExceptionAtAnyStageFailsTheActionAndIsReported(Link link) {
        List<ActionPercept> outcomes = endAtEachStage(link, () -> {
            throw new IllegalStateException("a secret of the game's");
        });

        assertThat(outcomes)
                .map(outcome -> assertEnded(outcome, FAILED, "game-error").stage())
                .containsExactly(Cause.Stage.PRECONDITIONS, Cause.Stage.BODY, Cause.Stage.EFFECTS);
        assertThat(outcomes.toString()).doesNotContain("secret");
        assertThat(rig.faults).hasSize(3).allMatch(fault -> fault.message().contains("OpenDoor"));
    }

    @OnEveryLink
    void anActionMaySucceedAnotherWayAtAnyStage(Link link) {
        assertThat(endAtEachStage(link, () -> Check.achievedOtherwise("it was open")))
                .allSatisfy(outcome -> {
                    assertThat(outcome.status()).isEqualTo(SUCCEEDED);
                    assertThat(outcome.achievedOtherwise()).contains("it was open");
                });
    }

    private ActionPercept openWhileAnotherOpensFromTheOtherSide(Link link, Step reading) {
        openWithDoor(link, call -> {
            Action turning = Town.lasting(call);
            return seconds -> {
                if (door.open) {
                    return reading;
                }
                Step step = turning.body(seconds);
                door.open = step instanceof Step.Ended;
                return step;
            };
        });
        Rig.Puppet b = join("b", 2);
        ActionHandle slow = start(OPEN.with("seconds", 5));
        assertThat(rig.finish(b.body.act(OPEN.with("seconds", 0.2)))).isEqualTo(ActionPercept.of("m1", SUCCEEDED));
        rig.finish(slow);
        assertThat(a.view().object("door").orElseThrow().flag("open")).isTrue();
        return slow.feedback();
    }

    @OnEveryLink
    void aDoorOpenedFromTheOtherSideMayFailTheAction(Link link) {
        ActionPercept outcome = openWhileAnotherOpensFromTheOtherSide(link, Step.fail("opened", "someone was first"));

        assertThat(assertEnded(outcome, FAILED, "opened").stage()).isEqualTo(Cause.Stage.BODY);
    }

    @OnEveryLink
    void aDoorOpenedFromTheOtherSideMayCountAsSuccess(Link link) {
        ActionPercept outcome = openWhileAnotherOpensFromTheOtherSide(link, Step.achievedOtherwise("b opened it"));

        assertThat(outcome.succeeded()).isTrue();
        assertThat(outcome.achievedOtherwise()).contains("b opened it");
    }

    @OnEveryLink
    void anInstructionsOwnDeadlineComesBeforeTheDefault(Link link) {
        open(link, stage.game().defaultDeadline(0.3));
        ActionHandle byDefault = a.body.act(endless("Wait"));
        ActionHandle byItsOwn = a.body.act(endless("Wait").deadline(0.5));
        ActionHandle justInTime = a.body.act(lasting("Wait", 0.3));

        rig.tick(2);
        assertThat(byDefault.isDone()).isFalse();
        rig.tick();
        assertEnded(byDefault.feedback(), ABORTED, "deadline");
        assertThat(justInTime.feedback().succeeded()).isTrue();
        rig.tick();
        assertThat(byItsOwn.isDone()).isFalse();
        rig.tick();
        assertEnded(byItsOwn.feedback(), ABORTED, "deadline");
    }

    @OnEveryLink
    void aDeadlineCountsTheWaitForAResource(Link link) {
        open(link);
        start(endless("Dance"));

        Cause cause = assertEnded(finish(moveTo(1, 0).deadline(0.2)), ABORTED, "deadline");

        assertThat(cause.stage()).isEqualTo(Cause.Stage.WAITING);
        assertThat(stage.log).containsExactly("a Dance started");
    }

    @OnEveryLink
    void aDeadlineEndsABodyThatNeverFinishesEvenIfOnAbortedThrows(Link link) {
        openWithDoor(link, call -> new Action() {
            @Override
            public Step body(double seconds) {
                return Step.running();
            }

            @Override
            public void onAborted(Cause cause) {
                throw new IllegalStateException("no way back");
            }
        });
        ActionHandle other = join("b", 2).body.act(lasting("Wait", 0.5));

        assertEnded(finish(OPEN.deadline(0.2)), ABORTED, "deadline");

        assertThat(rig.finish(other).succeeded()).isTrue();
        assertThat(finish(lasting("Dance", 0)).succeeded()).isTrue();
        assertThat(stage.log).containsSequence("a OpenDoor aborted: deadline", "a OpenDoor ended");
        assertThat(rig.faults).singleElement().asString().contains("onAborted", "no way back");
    }

    @OnEveryLink
    void anAbortOnTheCompletingTickGivesOneFinalStatus(Link link) {
        open(link);
        ActionHandle wait = start(lasting("Wait", 0.2));
        wait.abort();
        rig.tick(3);

        assertThat(a.statuses(wait)).containsExactly(SCHEDULED, RUNNING, ABORTED);
        assertThat(stage.log).containsExactly("a Wait started", "a Wait aborted: aborted", "a Wait ended");
    }

    @OnEveryLink
    void anAbortThatCrossesTheSuccessDoesNotTouchTheNextAction(Link link) {
        open(link);
        ActionHandle first = a.body.act(lasting("Dance", 0));
        ActionHandle second = a.body.act(lasting("Dance", 0.3));
        // The game has ended it by then, and the mind cannot have heard.
        stage.onPoint = first::abort;
        Rig.Puppet b = join("b", 2);
        b.body.act(Instruction.of("Point"));

        assertThat(rig.finish(second).succeeded()).isTrue();
        assertThat(a.statuses(first)).containsExactly(SCHEDULED, RUNNING, SUCCEEDED);
        assertThat(stage.lives).map(String::valueOf).containsExactly("se", "se");
    }

    @OnEveryLink
    void cancellingTheOutcomeStopsTheBodyAndFreesItsResources(Link link) {
        open(link);
        ActionHandle walk = start(moveTo(9, 0));
        walk.outcome().toCompletableFuture().cancel(true);
        Vec3 stoppedAt = person.at;

        assertThat(finish(lasting("Dance", 0.2).whenBusy(WhenBusy.REJECT)).succeeded())
                .isTrue();
        assertEnded(walk.feedback(), ABORTED, "aborted");
        assertThat(person.at).isEqualTo(stoppedAt);
    }

    @OnEveryLink
    void anActionStartedFromTheCompletionOfTheLastRunsInTheNextTick(Link link) {
        open(link);
        CompletableFuture<ActionPercept> second = a.body.act(lasting("Dance", 0))
                .outcome()
                .thenCompose(first -> a.body.act(lasting("Dance", 0)).outcome())
                .toCompletableFuture();
        rig.tick(2);

        assertThat(second.join()).isEqualTo(ActionPercept.of("m2", SUCCEEDED));
    }

    @OnEveryLink
    void theViewShowsTheEffectOnSuccessHoweverSlowTheSensorsAndRates(Link link) {
        openWithDoor(link, call -> Actions.instant(() -> door.open = true));
        rig.game.embodiment(person).useSensors(Sensors.sight(10).atFrequency(0.001));
        a.body.subscribe(Subscription.to("Door").rate(0.001));
        rig.tick(2);

        CompletableFuture<Boolean> seenOpen = a.body.act(OPEN)
                .outcome()
                .thenApply(outcome -> a.view().object("door").orElseThrow().flag("open"))
                .toCompletableFuture();
        rig.tick();

        assertThat(seenOpen.join()).isTrue();
    }

    @OnEveryLink
    void everyInstructionOfARandomRunEndsOnceAndEveryStartedActionIsCleanedUpOnce(Link link) throws Exception {
        open(link);
        Random random = new Random(7);
        List<Rig.Puppet> holders = new ArrayList<>(List.of(a));
        Map<ActionHandle, Rig.Puppet> handles = new LinkedHashMap<>();
        for (int step = 0; step < 400; step++) {
            List<ActionHandle> given = List.copyOf(handles.keySet());
            int choice = random.nextInt(40);
            if (choice < 24 || given.isEmpty()) {
                Instruction instruction = randomInstruction(random);
                boolean follows = !given.isEmpty() && random.nextInt(3) == 0;
                handles.put(
                        a.body.act(
                                follows
                                        ? instruction.after(
                                                given.get(given.size() - 1).id())
                                        : instruction),
                        a);
            } else if (choice < 28) {
                given.get(Math.max(0, given.size() - 1 - random.nextInt(4))).abort();
            } else if (choice == 28) {
                rig.game.embodiment(person).interrupt(new Reason("stunned", "it is stunned"));
            } else if (choice == 29) {
                a = handOver();
                holders.add(a);
            } else {
                rig.tick();
            }
        }
        handOver();

        holders.forEach(holder -> holder.batches.add(holder.layer.poll()));
        handles.forEach((handle, holder) -> assertThat(holder.statuses(handle))
                .filteredOn(ActionStatus::isFinal)
                .hasSize(1));
        assertThat(stage.lives).map(String::valueOf).containsOnly("se", "sae");
        assertThat(stage.lives.stream().filter(life -> life.length() == 3))
                .hasSameSizeAs(handles.keySet().stream()
                        .flatMap(handle -> handle.feedback().cause().stream())
                        .filter(cause -> cause.stage() == Cause.Stage.BODY)
                        .toList());
        assertThat(handles.keySet())
                .map(handle -> handle.feedback().cause().map(Cause::code).orElse("none"))
                .contains(
                        "none",
                        "aborted",
                        "preempted",
                        "busy",
                        "deadline",
                        "stunned",
                        "released",
                        "predecessor-failed");
        assertThat(rig.faults).isEmpty();
    }

    private static Instruction randomInstruction(Random random) {
        String action = List.of("Wait", "Dance", "Say", "Fly").get(random.nextInt(4));
        return lasting(action, 0.1 * random.nextInt(6))
                .whenBusy(Acts.anyWhenBusy(random))
                .deadline(0.3 + random.nextDouble());
    }

    private Rig.Puppet handOver() throws Exception {
        a.body.release();
        rig.tick();
        assertThat(reasonOf(a.body)).isEqualTo("released");
        return rig.embody("a");
    }
}
