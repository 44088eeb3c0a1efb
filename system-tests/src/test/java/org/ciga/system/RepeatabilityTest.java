package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.system.Acts.moveTo;
import static org.ciga.system.Acts.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Layer;
import org.ciga.cognitive.Percepts;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.Test;

class RepeatabilityTest {
    private static final int TICKS = 60;

    /** Walks and talks at random, and notes all that it is told. */
    private record Wanderer(Random random, List<String> trace) {
        Wanderer(long seed) {
            this(new Random(seed), new ArrayList<>());
        }

        Instruction choose() {
            return random.nextBoolean()
                    ? moveTo(random.nextInt(12), random.nextInt(12)).deadline(0.1 + random.nextDouble())
                    : say("number " + random.nextInt(100), 0.1 * random.nextInt(4));
        }

        /** What comes later is cut short by the game's closing, at no fixed point. */
        void note(Layer me, Object told) {
            if (me.view().tick() < TICKS) {
                trace.add(told.toString());
            }
        }

        void react(Layer me, Percepts percepts) {
            note(me, percepts);
            if (random.nextInt(4) == 0 || !percepts.messages().isEmpty()) {
                me.act(choose().whenBusy(Acts.anyWhenBusy(random)));
            }
        }

        void poll(Body me) throws InterruptedException {
            while (me.view().tick() < TICKS) {
                react(me, me.next());
            }
            me.endTurn();
        }

        void script(Body me) throws InterruptedException {
            me.onMessage(message -> note(me, message + " " + random.nextInt(100)));
            while (me.view().tick() < TICKS && me.isActive()) {
                note(me, me.act(choose()).await() + " " + me.view());
            }
        }
    }

    private static List<String> play(Link link, long seed) throws Exception {
        Stagehand stage = new Stagehand();
        List<Wanderer> minds = List.of(new Wanderer(seed), new Wanderer(seed + 1000), new Wanderer(seed + 2000));
        PhysicalBuilder builder = stage.game().clock(Clock.lockStep(3));
        try (RunningTown town = new RunningTown(link, builder, "called", "polling", "scripted");
                CognitiveInterface second = link.connect(town.game)) {
            town.minds.embody(
                    "called", me -> me.onPercepts(percepts -> minds.get(0).react(me, percepts)));
            town.minds.embody("scripted", minds.get(2)::script);
            Body polled = second.embody("polling");
            FutureTask<Body> poller = new FutureTask<>(() -> {
                minds.get(1).poll(polled);
                return polled;
            });
            new Thread(poller).start();

            town.run(TICKS + 1);
            poller.get();
            // The first three lines are the embodiments, which come in any order.
            List<String> trace = new ArrayList<>(stage.log.subList(3, stage.log.size()));
            town.game.close();
            town.minds.awaitClose();
            for (Wanderer mind : minds) {
                trace.addAll(mind.trace);
            }
            return trace;
        }
    }

    @Test
    void theSameSeedGivesTheSameTraceOnEveryLinkWithEveryKindOfMind() throws Exception {
        List<String> trace = play(Link.IN_PROCESS, 1);

        assertThat(trace).hasSizeGreaterThan(100).isNotEqualTo(play(Link.IN_PROCESS, 2));
        for (Link link : Link.values()) {
            assertThat(play(link, 1)).as("on %s", link).isEqualTo(trace);
        }
    }
}
