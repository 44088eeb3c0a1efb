package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ciga.protocol.ActionStatus.ABORTED;
import static org.ciga.protocol.ActionStatus.REJECTED;
import static org.ciga.protocol.ActionStatus.SUCCEEDED;
import static org.ciga.protocol.ActionStatus.UNKNOWN;
import static org.ciga.system.Acts.assertEnded;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.reasonOf;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.ObjectPercept;
import org.ciga.cognitive.RefusedException;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Change;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.Test;

class GovernorTest extends PuppetFixture {
    private static void assertRefused(Runnable request, String code) {
        assertThatThrownBy(request::run)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @OnEveryLink
    void bodiesAreAnnouncedAsTheyComeAreTakenAreFreedAndGo(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            BlockingQueue<String> news = new LinkedBlockingQueue<>();
            town.minds.onOffered(offer -> news.add(offer.type().name() + " " + offer.id() + " " + offer.held()));
            town.minds.onWithdrawn(id -> news.add(id + " gone"));
            assertThat(news.take()).isEqualTo("Person a false");

            town.game.add(new Town.Door(0, 0), "door");
            Entity guard =
                    town.game.prepare(new Town.Person(0, 0)).id("g").as("Guard").add();
            assertThat(news.take()).isEqualTo("Guard g false");
            Body body = town.minds.embody("g");
            assertThat(town.minds.bodies()).map(BodyOffer::held).containsExactly(false, true);
            assertThat(news.take()).isEqualTo("Guard g true");
            body.release();
            assertThat(news.take()).isEqualTo("Guard g false");
            town.game.remove(guard);
            assertThat(news.take()).isEqualTo("g gone");
            assertThat(town.minds.bodies()).map(BodyOffer::id).containsExactly("a");
        }
    }

    @OnEveryLink
    void aBodyHasOneMindAtATimeAndTheGameHearsOfEach(Link link) throws Exception {
        open(link);
        CognitiveInterface rival = rig.connect();
        ActionHandle dance = start(endless("Dance"));
        assertRefused(() -> rival.embody("a"), "body-taken");
        assertRefused(() -> rig.minds.embody("a"), "body-taken");
        assertRefused(() -> rival.embody("nobody"), "unknown-body");

        a.body.release();
        rig.tick();
        assertThat(reasonOf(a.body)).isEqualTo("released");
        Rig.Puppet next = rig.drive(rival.embody("a"));
        rig.tick();

        assertEnded(dance.feedback(), ABORTED, "released");
        assertEnded(a.body.act(endless("Wait")).feedback(), REJECTED, "not-held");
        assertThat(next.last().objects()).map(ObjectPercept::change).containsExactly(Change.APPEARED);
        assertThat(stage.log)
                .containsExactly(
                        "a Dance started",
                        "a Dance aborted: released",
                        "a Dance ended",
                        "a released: released",
                        "a embodied");
    }

    @OnEveryLink
    void aLinkMayTakeABodyStraightBackAndStartsAfresh(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game(), "a", "b")) {
            Body first = town.embody("a");
            first.subscribe("Door");
            ActionHandle old = town.start(first, endless("Dance"));

            first.release();
            Body second = town.runUntil(CompletableFuture.supplyAsync(() -> town.minds.embody("a")));
            ActionHandle fresh = second.act(lasting("Dance", 0));
            first.release();

            assertEnded(old.feedback(), ABORTED, "released");
            assertThat(town.runUntil(fresh.outcome())).isEqualTo(ActionPercept.of(old.id(), SUCCEEDED));
            assertThat(second.view().object("b")).isPresent();
        }
    }

    @OnEveryLink
    void theGamesOwnThreadMayConnectEmbodyAndChangeBodiesBeforeAnyUpdate(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, stage.game(), "a", "b")) {
            Body first = town.minds.embody("a");
            first.release();
            assertRefused(() -> town.minds.embody("nobody"), "unknown-body");
            town.minds.embody("b");
            town.run(1);

            assertThat(reasonOf(first)).isEqualTo("released");
            assertThat(stage.log).containsExactly("a embodied", "a released: released", "b embodied");
        }
    }

    @OnEveryLink
    void embodyAllGivesEachBodyTheMindOfItsMostSpecificClassAndLeavesWhatItReleases(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            BlockingQueue<String> started = new LinkedBlockingQueue<>();
            CompletableFuture<Body> guard = new CompletableFuture<>();
            town.minds.embodyAll(
                    Map.<String, Mind>of("Person", me -> started.add("person " + me.id()), "Guard", guard::complete));
            assertThat(started.take()).isEqualTo("person a");
            town.game.prepare(new Town.Person(0, 0)).id("g").as("Guard").add();
            assertThat(guard.get().id()).isEqualTo("g");

            guard.get().release();
            town.runUntil(guard.get().released());
            town.game.add(new Town.Person(0, 0), "c");

            assertThat(started.take()).isEqualTo("person c");
            assertThat(town.minds.bodies()).map(BodyOffer::held).containsExactly(true, false, true);
        }
    }

    @OnEveryLink
    void anInterruptAbortsEveryActionWithItsCauseAndTheMindActsAgain(Link link) {
        open(link);
        ActionHandle running = a.body.act(endless("Dance"));
        ActionHandle queued = start(endless("Dance"));

        rig.game.embodiment(person).interrupt(new Reason("stunned", "a brick hit it"));
        assertThat(stage.log).contains("a Dance aborted: stunned");

        assertThat(finish(lasting("Dance", 0)).succeeded()).isTrue();
        assertThat(running.feedback().cause()).contains(new Cause("stunned", Cause.Stage.BODY, "a brick hit it"));
        assertThat(queued.feedback().cause()).contains(new Cause("stunned", Cause.Stage.WAITING, "a brick hit it"));
    }

    @OnEveryLink
    void aWithdrawnBodyLeavesItsMindAndMayBeOfferedAgain(Link link) throws Exception {
        open(link);
        ActionHandle dance = start(endless("Dance"));
        Embodiment body = rig.game.embodiment(person);

        body.withdraw("a cutscene");
        assertThat(body.hasMind()).isFalse();
        assertThat(a.body.released().toCompletableFuture().get()).isEqualTo(new Reason("withdrawn", "a cutscene"));
        assertEnded(dance.feedback(), ABORTED, "withdrawn");
        assertRefused(() -> rig.minds.embody("a"), "unknown-body");

        body.offer();
        a = rig.embody("a");
        assertThat(finish(lasting("Dance", 0)).succeeded()).isTrue();
    }

    @Test
    void withdrawingTakesEffectAtOnceEvenIfTheMindHasJustLetGo() {
        open(Link.IN_PROCESS);
        start(endless("Dance"));
        a.body.release();

        rig.game.embodiment(person).withdraw("a cutscene");

        assertThat(rig.game.embodiment(person).hasMind()).isFalse();
        assertThat(stage.log).contains("a Dance ended");
    }

    @OnEveryLink
    void aBodyRemovedInMidActionEndsItsActionsAndItsMindIsTold(Link link) throws Exception {
        open(link);
        ActionHandle running = start(endless("Dance"));
        ActionHandle onItsWay = a.body.act(endless("Wait"));

        rig.game.remove(person);

        assertThat(reasonOf(a.body)).isEqualTo("body-removed");
        assertEnded(running.feedback(), ABORTED, "body-removed");
        assertEnded(onItsWay.feedback(), ABORTED, "body-removed");
        assertThat(stage.lives).map(String::valueOf).containsExactly("sae");
    }

    @OnEveryLink
    void aMindThatClosesItsLinkKnowsNoOutcomeAndFreesItsBodies(Link link) throws Exception {
        open(link);
        ActionHandle dance = start(endless("Dance"));
        CompletableFuture<Void> timer = a.body.after(100).toCompletableFuture();

        rig.minds.close();
        assertThat(rig.minds.awaitClose().code()).isEqualTo("link-closed");
        rig.tick();

        assertEnded(dance.outcome().toCompletableFuture().getNow(null), UNKNOWN, "link-closed");
        assertThat(timer).isCancelled();
        assertThat(stage.log).endsWith("a Dance aborted: link-closed", "a Dance ended", "a released: link-closed");
        assertRefused(() -> rig.minds.embody("a"), "link-closed");
        assertThat(rig.connect().embody("a").isActive()).isTrue();
    }

    @OnEveryLink
    void aGameThatClosesEndsEveryHandleAndRequest(Link link) throws Exception {
        open(link);
        ActionHandle dance = start(endless("Dance"));
        CompletableFuture<Body> spawn =
                rig.minds.spawn("Person", Map.of(), me -> {}).toCompletableFuture();

        rig.game.close();
        rig.minds.awaitClose();

        assertEnded(dance.feedback(), ABORTED, "game-closed");
        assertThat(reasonOf(a.body)).isEqualTo("game-closed");
        assertThatThrownBy(spawn::get).hasCauseInstanceOf(RefusedException.class);
        assertThat(stage.lives).map(String::valueOf).containsExactly("sae");
        assertThat(rig.minds.isOpen()).isFalse();
        assertThat(rig.game.update(Rig.TICK)).isFalse();
    }

    @Test
    void closingTheGameEndsEveryThreadOfBothSides() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        open(Link.IN_PROCESS);
        for (Link link : Link.values()) {
            rig.add(new Town.Person(0, 0), link.name());
            link.connect(rig.game)
                    .embody(link.name(), me -> me.act(endless("Wait")).await());
        }
        rig.tick();
        List<Thread> started = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("ciga-") && !before.contains(thread))
                .toList();

        rig.game.close();

        assertThat(started).hasSizeGreaterThan(6);
        for (Thread thread : started) {
            thread.join();
        }
    }
}
