package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.protocol.ActionStatus.ABORTED;
import static org.ciga.protocol.ActionStatus.FAILED;
import static org.ciga.protocol.ActionStatus.REJECTED;
import static org.ciga.system.Acts.assertEnded;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.moveTo;
import static org.ciga.system.Acts.reasonOf;
import static org.ciga.system.Acts.say;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Percepts;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.Test;

/** What the game may do from inside its own actions and listeners, and with instructions of its own. */
class GameCallbacksTest extends PuppetFixture {
    private static final Instruction POINT = Instruction.of("Point");

    private CompletableFuture<ActionPercept> perform(Instruction instruction) {
        return rig.game.embodiment(person).perform(instruction).toCompletableFuture();
    }

    @OnEveryLink
    void anActionMayRemoveAnotherBodyAndAddANewOneUnderItsId(Link link) throws Exception {
        open(link);
        Rig.Puppet b = join("b", 2);
        ActionHandle dance = b.body.act(endless("Dance"));
        rig.tick();
        stage.onPoint = () -> {
            rig.game.remove(rig.game.entityWithId("b").orElseThrow());
            rig.add(new Town.Person(5, 0), "b");
        };

        assertThat(finish(POINT).succeeded()).isTrue();

        assertThat(reasonOf(b.body)).isEqualTo("body-removed");
        assertEnded(dance.feedback(), ABORTED, "body-removed");
        Rig.Puppet reborn = rig.embody("b");
        rig.tick();
        assertThat(reborn.view().self().position().x()).isEqualTo(5);
        assertThat(rig.faults).isEmpty();
    }

    private void assertThatAnActionMayEndItsOwnHolding(Link link, Runnable how, String code) throws Exception {
        open(link);
        stage.onPoint = how;
        ActionHandle point = a.body.act(POINT);
        ActionHandle wait = start(endless("Wait"));

        assertThat(reasonOf(a.body)).isEqualTo(code);
        assertThat(point.feedback().succeeded()).isTrue();
        assertEnded(wait.feedback(), ABORTED, code);
        assertThat(stage.lives).map(String::valueOf).containsExactly("sae");
        assertThat(rig.faults).isEmpty();
    }

    @OnEveryLink
    void anActionMayRemoveItsOwnBody(Link link) throws Exception {
        assertThatAnActionMayEndItsOwnHolding(link, () -> rig.game.remove(person), "body-removed");
    }

    @OnEveryLink
    void anActionMayWithdrawItsOwnBody(Link link) throws Exception {
        assertThatAnActionMayEndItsOwnHolding(
                link, () -> rig.game.embodiment(person).withdraw("done"), "withdrawn");
    }

    @OnEveryLink
    void anActionMayCloseTheGame(Link link) throws Exception {
        assertThatAnActionMayEndItsOwnHolding(link, () -> rig.game.close(), "game-closed");
    }

    @Test
    void anActionMayNotUpdateTheGame() {
        open(Link.IN_PROCESS);
        stage.onPoint = () -> rig.game.update(1);

        assertEnded(finish(POINT), FAILED, "game-error");
        assertThat(rig.faults).singleElement().asString().contains("update()");
    }

    @Test
    void anInterruptFromAnActionStopsTheBodyAtOnceAndSparesWhatTheGamePerformsNext() {
        open(Link.IN_PROCESS);
        List<CompletableFuture<ActionPercept>> stagger = new ArrayList<>();
        stage.onPoint = () -> {
            rig.game.embodiment(person).interrupt(new Reason("stunned", "it is stunned"));
            stagger.add(perform(lasting("Dance", 0)));
        };
        a.body.act(POINT);

        assertEnded(finish(moveTo(9, 0)), ABORTED, "stunned");
        rig.tick();

        assertThat(person.at.x()).isZero();
        assertThat(stagger.get(0)).isCompletedWithValueMatching(ActionPercept::succeeded);
    }

    @OnEveryLink
    void listenersMayWithdrawAndRemoveTheBodyThatTheyAreToldOf(Link link) throws Exception {
        rig = new Rig(
                link,
                stage.game()
                        .onEmbodied(body -> body.withdraw("not now"))
                        .onReleased((body, reason) -> rig.game.remove(body.entity())));
        Rig.Puppet b = join("b", 0);
        rig.tick();

        assertThat(reasonOf(b.body)).isEqualTo("withdrawn");
        assertThat(stage.log).containsExactly("b embodied", "b released: withdrawn");
        assertThat(rig.game.entityWithId("b")).isEmpty();
    }

    @OnEveryLink
    void aListenerForMessagesMayRemoveTheSpeaker(Link link) throws Exception {
        open(link);
        Rig.Puppet b = join("b", 2);
        rig.game.embodiment(rig.game.entityWithId("b").orElseThrow()).onMessage(message -> rig.game.remove(person));

        assertThat(finish(say("an insult", 0)).succeeded()).isTrue();
        rig.tick();

        assertThat(reasonOf(a.body)).isEqualTo("body-removed");
        assertThat(b.all(Percepts::messages)).hasSize(1);
        assertThat(b.view().object("a")).isEmpty();
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void listenersThatThrowAreReportedAndStopNeitherTheFrameNorOtherListeners() throws Exception {
        Runnable fail = () -> {
            throw new IllegalStateException("broken");
        };
        List<String> later = new ArrayList<>();
        open(
                Link.IN_PROCESS,
                stage.game()
                        .onEmbodied(body -> fail.run())
                        .onEmbodied(body -> later.add("embodied"))
                        .onReleased((body, reason) -> fail.run())
                        .onReleased((body, reason) -> later.add("released")));
        rig.game.embodiment(person).onMessage(message -> fail.run());
        rig.game.embodiment(person).onMessage(message -> later.add("heard"));

        rig.finish(join("b", 2).body.act(say("hello", 0)));
        a.body.release();
        rig.tick();

        assertThat(a.all(Percepts::messages)).hasSize(1);
        assertThat(reasonOf(a.body)).isEqualTo("released");
        assertThat(later).containsExactly("embodied", "embodied", "heard", "released");
        assertThat(rig.faults).hasSize(3).allMatch(fault -> fault.message().contains("broken"));
    }

    @Test
    void theGamesOwnInstructionsTakeHandlesAndAreValidatedToo() {
        open(Link.IN_PROCESS, Town.game());
        Town.Thing crate = rig.add(new Town.Thing(1, 0), "crate", "Crate");

        assertEnded(perform(Instruction.of("Fly")).join(), REJECTED, "unknown-action");
        assertEnded(perform(Instruction.of("PickUp").with("target", person)).join(), REJECTED, "invalid-argument");
        CompletableFuture<ActionPercept> take = perform(Instruction.of("PickUp").with("target", crate));
        rig.tick();

        assertThat(take).isCompletedWithValueMatching(ActionPercept::succeeded);
        assertThat(person.holds).isSameAs(crate);
        assertThat(a.all(Percepts::actions)).isEmpty();
    }

    @Test
    void theGameAbortsItsOwnInstructionByCancellingIt() {
        open(Link.IN_PROCESS);
        CompletableFuture<ActionPercept> dance = perform(endless("Dance"));
        rig.tick();
        dance.cancel(false);
        rig.tick();

        assertThat(stage.log).endsWith("a Dance aborted: aborted", "a Dance ended");
    }

    @Test
    void whatTheGamePerformsAsAWorldOrTheGameEndsStillGetsAFinalStatus() {
        List<CompletableFuture<ActionPercept>> idling = new ArrayList<>();
        open(
                Link.IN_PROCESS,
                stage.game()
                        .onReleased((body, reason) ->
                                idling.add(body.perform(endless("Wait")).toCompletableFuture())));

        rig.game.newWorld(() -> rig.add(person, "a"));
        rig.game.close();

        assertThat(idling)
                .map(outcome -> outcome.getNow(null).cause().orElseThrow().code())
                .containsExactly("new-world", "game-closed");
    }
}
