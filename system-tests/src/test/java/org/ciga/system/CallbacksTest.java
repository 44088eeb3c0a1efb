package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.moveTo;
import static org.ciga.system.Acts.reasonOf;
import static org.ciga.system.Acts.say;

import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Layer;
import org.ciga.cognitive.ObjectPercept;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.Registration;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.Change;
import org.ciga.protocol.WhenBusy;

class CallbacksTest {
    @OnEveryLink
    void listenersHearOfATickInAFixedOrderAndNeverOnALinksThread(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game().clock(Clock.lockStep(2)), "a", "b")) {
            List<String> calls = new CopyOnWriteArrayList<>();
            Consumer<String> note =
                    what -> calls.add(what + " on " + Thread.currentThread().getName());
            town.minds.embody("b", me -> me.act(say("hello", 0)));
            town.minds.embody("a", me -> {
                me.act(lasting("Wait", 0)).outcome().thenRun(() -> note.accept("outcome"));
                me.onPercepts(percepts -> note.accept("whole"));
                me.onMessage(message -> note.accept("message"));
                me.onAction(feedback -> note.accept("action"));
                me.onEvent("Say", event -> note.accept("event"));
                me.onObject("Person", object -> note.accept("object"));
            });
            town.run(2);

            assertThat(calls.stream().distinct())
                    .containsExactlyElementsOf(Stream.of("object", "event", "action", "message", "whole", "outcome")
                            .map(what -> what + " on ciga-mind")
                            .toList());
        }
    }

    @OnEveryLink
    void theCallbacksOfOneBodyNeverOverlap(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            AtomicInteger inside = new AtomicInteger();
            AtomicInteger most = new AtomicInteger();
            AtomicInteger calls = new AtomicInteger();
            Runnable call = () -> {
                most.accumulateAndGet(inside.incrementAndGet(), Math::max);
                RunningTown.giveWay();
                inside.decrementAndGet();
                calls.incrementAndGet();
            };
            town.minds.embody("a", me -> {
                me.act(moveTo(1e6, 0));
                for (Layer layer : List.of(me, me.newLayer())) {
                    layer.onObject("Person", object -> {
                        call.run();
                        layer.after(0).thenRun(call);
                    });
                }
            });
            town.runUntil(() -> calls.get() > 200);

            assertThat(most).hasValue(1);
        }
    }

    @OnEveryLink
    void aStuckOrThrowingCallbackHoldsUpNoOtherBodyOrListener(Link link) {
        CompletableFuture<Void> unstuck = new CompletableFuture<>();
        try (RunningTown town = new RunningTown(link, Town.game(), "a", "b")) {
            CompletableFuture<Void> stuck = new CompletableFuture<>();
            town.minds.embody(
                    "a",
                    me -> me.onPercepts(percepts -> {
                        stuck.complete(null);
                        unstuck.join();
                    }));
            town.runUntil(stuck);
            CompletableFuture<ObjectPercept> seen = new CompletableFuture<>();
            Body b = town.minds.embody("b", me -> {
                me.onObject("Person and distance > 0", object -> {
                    throw new IllegalStateException("this listener is meant to throw");
                });
                me.onObject("Person and distance > 0", seen::complete);
            });

            assertThat(town.runUntil(seen).id()).isEqualTo("a");
            assertThat(town.runUntil(b.act(lasting("Wait", 0)).outcome()).succeeded())
                    .isTrue();
        } finally {
            unstuck.complete(null);
        }
    }

    @OnEveryLink
    void aMindThatThrowsAsItStartsGivesItsBodyBack(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            Body body = town.minds.embody("a", me -> me.subscribe("Dragon"));

            assertThat(town.runUntil(body.released()).code()).isEqualTo("mind-error");
            assertThat(town.minds.embody("a").isActive()).isTrue();
        }
    }

    @OnEveryLink
    void aListenerAddedLateStartsFromTheViewAndOneThatIsClosedHearsNoMore(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, Town.game(), "a", "b")) {
            Body body = town.embody("a");
            BlockingQueue<ObjectPercept> early = new LinkedBlockingQueue<>();
            BlockingQueue<ObjectPercept> late = new LinkedBlockingQueue<>();
            Registration first = body.onObject("Person and age > 40", early::add);
            town.person("b").age = 41;
            town.run(1);
            assertThat(early.take().id()).isEqualTo("b");

            body.onObject("Person and age > 40", late::add);
            assertThat(late.take().change()).isEqualTo(Change.APPEARED);
            first.close();
            town.person("b").age = 39;
            town.run(1);

            assertThat(late.take().change()).isEqualTo(Change.DISAPPEARED);
            assertThat(early).isEmpty();
        }
    }

    @OnEveryLink
    void aScriptWaitsForItsActionsAndPerceptsWithNoThreadOfItsOwn(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            Town.Thing crate = new Town.Thing(3, 0);
            town.game.prepare(crate).as("Crate").add();
            Body body = town.minds.embody("a", me -> {
                PerceivedObject goal = me.next().view().affording("PickUp").get(0);
                me.act("MoveTo", Map.of("destination", goal.position())).await();
                me.act("PickUp", Map.of("target", goal)).await();
                me.release();
            });

            assertThat(town.runUntil(body.released()).code()).isEqualTo("released");
            assertThat(town.person("a").holds).isSameAs(crate);
            assertThat(town.person("a").at).isEqualTo(crate.at);
        }
    }

    @OnEveryLink
    void reflexesTimersAndOutcomesRunWhileAScriptWaits(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, Town.game().clock(Clock.lockStep(1)), "a")) {
            List<String> story = new CopyOnWriteArrayList<>();
            Body body = town.minds.embody("a", me -> {
                Consumer<String> note =
                        what -> story.add(what + " at " + me.view().tick());
                Layer reflexes = me.newLayer();
                reflexes.onEvent(
                        "Exploded", event -> reflexes.act(endless("Dance").whenBusy(WhenBusy.PREEMPT)));
                me.after(0.2).thenRun(() -> note.accept("timer"));
                ActionHandle walk = me.act(moveTo(9, 0));
                walk.outcome().thenRun(() -> note.accept("outcome"));
                note.accept(walk.await().cause().orElseThrow().code());
                note.accept(
                        me.act(endless("Wait")).await().cause().orElseThrow().code());
            });
            CompletableFuture<List<String>> storyAtRelease =
                    body.released().thenApply(reason -> List.copyOf(story)).toCompletableFuture();
            town.run(3);
            town.game.emit("Exploded", town.person("a"));
            town.run(3);
            town.game.close();

            assertThat(storyAtRelease.get())
                    .containsExactly("timer at 2", "outcome at 5", "preempted at 5", "game-closed at 6");
        }
    }

    @OnEveryLink
    void aMindThatActsWheneverAnActionEndsComesToRestOnceItsBodyIsGone(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            CompletableFuture<CompletionStage<Void>> chain = new CompletableFuture<>();
            Body body = town.minds.embody("a", me -> chain.complete(danceForEver(me)));
            CompletableFuture<Void> dancing = chain.get().toCompletableFuture();

            town.game.remove(town.person("a"));

            assertThat(reasonOf(body)).isEqualTo("body-removed");
            assertThatThrownBy(dancing::get).hasCauseInstanceOf(CancellationException.class);
        }
    }

    private static CompletionStage<Void> danceForEver(Body me) {
        return me.act(endless("Dance")).outcome().thenCompose(outcome -> danceForEver(me));
    }
}
