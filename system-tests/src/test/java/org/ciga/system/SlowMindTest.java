package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.protocol.ActionStatus.RUNNING;
import static org.ciga.protocol.ActionStatus.SCHEDULED;
import static org.ciga.protocol.ActionStatus.SUCCEEDED;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.moveTo;
import static org.ciga.system.Acts.reasonOf;
import static org.ciga.system.Acts.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Layer;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.Percepts;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.ActionPercept;
import org.junit.jupiter.api.Test;

class SlowMindTest extends PuppetFixture {
    /** Enough instant actions, at three reports each, to pass the limit on unread feedback. */
    private static final int BURSTS = 23;

    private static final int BURST = 250;

    private record Count(long value) {}

    private static PhysicalBuilder counting() {
        return Town.game().event(Count.class, "Counted", b -> b.integer("count", Count::value));
    }

    private static List<ActionHandle> burst(Layer layer) {
        return Stream.generate(() -> layer.act(lasting("Wait", 0))).limit(BURST).toList();
    }

    private void count(int from, int to) {
        for (int i = from; i < to; i++) {
            rig.game.emit(new Count(i));
            if (i % 1000 == 0) {
                rig.tick();
            }
        }
        rig.tick();
    }

    /** A layer that has asked for its percepts, so is owed them, but does not hold up the turns. */
    private Layer slowReader() {
        Layer slow = a.body.newLayer();
        CompletionStage<Percepts> asked = slow.after(0).thenApply(nothing -> slow.poll());
        rig.tick();
        asked.toCompletableFuture().join();
        return slow;
    }

    @OnEveryLink
    void aSlowReaderGetsMergedObjectsTheNewestEventsAndEveryStatusAndMessage(Link link) {
        open(link, counting());
        Rig.Puppet b = join("b", 2);
        Layer slow = slowReader();
        ActionHandle walk = slow.act(moveTo(0.3, 0));
        b.body.act(say("one", 0));
        b.body.act(say("two", 0));
        rig.tick(3);
        count(0, 5000);

        Percepts all = slow.poll();

        assertThat(all.objects())
                .singleElement()
                .matches(self -> self.updated().keySet().equals(Set.of("position")));
        assertThat(all.events()).hasSize(4096).last().matches(event -> event.integer("count") == 4999);
        assertThat(all.droppedEvents()).isEqualTo(2 + 5000 - 4096);
        assertThat(all.actions()).map(ActionPercept::status).containsExactly(SCHEDULED, RUNNING, SUCCEEDED);
        assertThat(all.actions()).endsWith(walk.feedback());
        assertThat(all.messages())
                .map(message -> message.intent().text().orElseThrow())
                .containsExactly("one", "two");
    }

    @Test
    void aLayerThatReadsLateStillGetsTheLastThousandEventsAndTheCountOfTheRest() {
        open(Link.IN_PROCESS, counting());
        Layer late = a.body.newLayer();
        late.act(lasting("Wait", 0));
        count(0, 5000);

        Percepts first = late.poll();

        assertThat(first.events()).hasSizeGreaterThanOrEqualTo(1024);
        assertThat(first.droppedEvents()).isEqualTo(5000 - first.events().size());
        assertThat(first.actions()).last().matches(ActionPercept::succeeded);
    }

    @OnEveryLink
    void aReaderPastTheLimitLosesItsBodyButNoStatusAndNotItsLink(Link link) throws Exception {
        open(link, Town.game().limits(limits -> limits.instructionRate(256, 256)));
        Rig.Puppet b = join("b", 2);
        Layer slow = slowReader();
        List<ActionHandle> handles = new ArrayList<>();
        while (a.body.isActive()) {
            handles.addAll(burst(slow));
            rig.tick();
        }
        rig.tick();

        assertThat(reasonOf(a.body)).isEqualTo("too-slow");
        assertThat(slow.poll().actions()).filteredOn(ActionPercept::succeeded).hasSameSizeAs(handles);
        assertThat(rig.finish(b.body.act(lasting("Wait", 0))).succeeded()).isTrue();
    }

    private static void assertKeepsItsBody(Mind mind) {
        try (RunningTown town = new RunningTown(
                Link.IN_PROCESS,
                Town.game().limits(limits -> limits.instructionRate(256, 256)).clock(Clock.lockStep(1)),
                "a")) {
            Body body = town.minds.embody("a", mind);
            town.run(BURSTS + 3);

            assertThat(body.isActive()).isTrue();
        }
    }

    @Test
    void aScriptThatLooksOnceAndThenAwaitsItsActionsIsNotTooSlow() {
        assertKeepsItsBody(me -> {
            me.next();
            while (me.isActive()) {
                for (ActionHandle handle : burst(me)) {
                    handle.await();
                }
            }
        });
    }

    @Test
    void aMindThatLooksOnceAndThenListensIsNotTooSlow() {
        assertKeepsItsBody(me -> {
            me.next();
            me.onPercepts(percepts -> burst(me));
        });
    }

    @OnEveryLink
    void aMindThatPollsAtRandomSeesWholeTicksAndEveryEvent(Link link) throws Exception {
        int ticks = 1500;
        try (RunningTown town = new RunningTown(link, counting(), "a", "b")) {
            Body body = town.embody("a");
            body.poll();
            CompletableFuture<List<Long>> counts = CompletableFuture.supplyAsync(() -> pollAtRandom(body, ticks));
            for (int i = 1; i <= ticks; i++) {
                town.person("a").age = 30L + i;
                town.person("b").age = 30L + i;
                town.game.emit(new Count(i));
                town.run(1);
            }

            assertThat(town.runUntil(counts))
                    .isEqualTo(IntStream.rangeClosed(1, ticks)
                            .asLongStream()
                            .boxed()
                            .toList());
        }
    }

    private static List<Long> pollAtRandom(Body body, int expected) {
        Random random = new Random(3);
        List<Long> counts = new ArrayList<>();
        while (counts.size() < expected && body.isActive()) {
            for (int pause = random.nextInt(4); pause > 0; pause--) {
                RunningTown.giveWay();
            }
            Percepts percepts = body.poll();
            percepts.events().forEach(event -> counts.add(event.integer("count")));
            assertThat(percepts.view().self().integer("age"))
                    .isEqualTo(percepts.view().object("b").orElseThrow().integer("age"))
                    .isEqualTo(30 + counts.size());
        }
        return counts;
    }
}
