package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.system.Acts.lasting;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Behaviour;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Percepts;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.ciga.protocol.WhenBusy;
import org.junit.jupiter.api.Test;

/** Random behaviours, disturbed at random. */
class RandomBehavioursTest extends PuppetFixture {
    private static final int SEEDS = Integer.getInteger("ciga.seeds", 120);

    @Test
    void eachEndsExactlyOnceWithNoStepLeftRunningAndTheSameOnEveryRun() {
        List<String> first = play(Link.IN_PROCESS, SEEDS);
        Set<ActionStatus> seen = EnumSet.noneOf(ActionStatus.class);
        a.all(Percepts::actions).forEach(feedback -> seen.add(feedback.status()));
        assertThat(seen).isEqualTo(EnumSet.complementOf(EnumSet.of(ActionStatus.UNKNOWN)));
        rig.close();

        List<String> again = play(Link.BINARY, SEEDS / 4);
        assertThat(again).isEqualTo(first.subList(0, again.size()));
    }

    @Test
    void inRealTimeAnAbortMayComeAtAnyMomentAndStillNoStepIsLeftRunning() {
        try (RunningTown town = new RunningTown(Link.BINARY, stage.game(), "a")) {
            Body me = town.embody("a");
            for (int seed = 0; seed < SEEDS / 3; seed++) {
                Random random = new Random(seed * 0x9E3779B97F4A7C15L);
                ActionHandle handle = me.act(any(random, 4));
                town.run(random.nextInt(10));
                handle.abort();
                ActionPercept end = town.runUntil(handle.outcome());
                int lives = stage.lives.size();
                assertThat(stage.lives)
                        .as("seed %d", seed)
                        .allMatch(life -> life.toString().endsWith("e"));

                town.runUntil(me.act(Instruction.of("Point")).outcome());
                assertThat(stage.lives).as("seed %d starts no more", seed).hasSize(lives);
                assertThat(handle.feedback()).as("seed %d", seed).isSameAs(end);
                stage.lives.clear();
            }
        }
    }

    private List<String> play(Link link, int seeds) {
        open(link);
        List<ActionHandle> given = new CopyOnWriteArrayList<>();
        a.body.onInstruction(given::add);
        List<String> story = new ArrayList<>();
        for (int seed = 0; seed < seeds; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            int batches = a.batches.size();
            given.clear();
            ActionHandle handle = a.body.act(any(random, 4));
            for (int ticks = 0; !handle.isDone(); ticks++) {
                assertThat(ticks).as("seed %d ends once it is aborted", seed).isLessThan(14);
                disturb(handle, ticks == 12 ? 0 : random.nextInt(40));
                rig.tick();
            }
            assertThat(stage.lives)
                    .as("seed %d", seed)
                    .allMatch(life -> life.toString().endsWith("e"));
            int lives = stage.lives.size();
            rig.tick();

            assertThat(stage.lives).as("seed %d starts no more", seed).hasSize(lives);
            assertThat(given).as("seed %d", seed).allMatch(ActionHandle::isDone);
            List<ActionPercept> feedback = a.batches.subList(batches, a.batches.size()).stream()
                    .flatMap(batch -> batch.actions().stream())
                    .filter(each -> each.id().equals(handle.id()))
                    .toList();
            assertThat(feedback).as("seed %d", seed).endsWith(handle.feedback());
            assertThat(feedback)
                    .filteredOn(each -> each.status().isFinal())
                    .as("seed %d", seed)
                    .hasSize(1);
            assertThat(feedback.stream().flatMapToDouble(each -> each.progress().stream()))
                    .as("seed %d", seed)
                    .isSorted();
            story.add(feedback + " " + stage.log);
            stage.log.clear();
            stage.lives.clear();
        }
        return story;
    }

    private void disturb(ActionHandle handle, int how) {
        switch (how) {
            case 0, 1 -> handle.abort();
            case 2 -> rig.game.embodiment(person).interrupt(new Reason("stunned", "it was stunned"));
            case 3 -> rig.game.newWorld(() -> rig.add(person, "a"));
            case 4 -> a.body.act(lasting("Dance", 0).whenBusy(WhenBusy.PREEMPT));
            default -> {}
        }
    }

    private static Behaviour any(Random random, int depth) {
        if (depth == 0) {
            return switch (random.nextInt(12)) {
                case 0 -> Behaviour.of(Instruction.of("Fly"));
                case 1 -> Behaviour.fail("no", "it would not");
                case 2 -> Behaviour.pause(0.1 * random.nextInt(3));
                case 3 -> Behaviour.of();
                default ->
                    Behaviour.of(lasting(random.nextBoolean() ? "Wait" : "Dance", 0.1 * random.nextInt(3))
                            .whenBusy(Acts.anyWhenBusy(random)));
            };
        }
        Behaviour one = any(random, random.nextInt(depth));
        Behaviour other = any(random, depth - 1);
        int number = 1 + random.nextInt(5);
        return switch (random.nextInt(10)) {
            case 0, 1 -> one.then(other);
            case 2, 3 -> one.alongside(other);
            case 4 -> one.orElse(other);
            case 5 -> other.repeat(number - 1);
            case 6 -> other.repeat();
            case 7 -> other.until(view -> view.tick() % (2L * number) == 0);
            case 8 -> other.deadline(0.1 * number);
            default -> Behaviour.choose(view -> view.tick() % 2 == 0 ? one : other);
        };
    }
}
