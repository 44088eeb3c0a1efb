package org.ciga.bml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The blocks of one body: those that run or wait, in the order in which they came, and the plans of recent ones. */
final class Programme {
    static final int MOST_PENDING = 32;
    private static final int MOST_REMEMBERED = 16;

    final Legs legs = new Legs();
    private final List<Performance> pending = new ArrayList<>();
    private final Deque<Plan> ended = new ArrayDeque<>();

    /** The length of the latest tick in which a block ran, in microseconds. */
    long tick;

    boolean isFull() {
        return pending.size() >= MOST_PENDING;
    }

    void add(Performance performance) {
        pending.add(performance);
    }

    boolean isFirst(Performance performance) {
        return pending.indexOf(performance) == 0;
    }

    void replaceAll(String by) {
        List.copyOf(pending).forEach(performance -> performance.replace(by));
    }

    /** The plan is given if the block ran to its end, so that its times were true. */
    void remove(Performance performance, @Nullable Plan completed) {
        if (pending.remove(performance) && completed != null) {
            ended.addFirst(completed);
            if (ended.size() > MOST_REMEMBERED) {
                ended.removeLast();
            }
        }
    }

    private Stream<Plan> running() {
        return pending.stream().flatMap(performance -> performance.plan().stream());
    }

    Stream<Occupation> occupations() {
        return running().flatMap(plan -> plan.cues().values().stream().flatMap(cue -> Occupation.of(plan, cue)));
    }

    /** The game's time of a reference to another block. Of two blocks with one id, the later is meant. */
    Optional<Long> timeOf(SyncRef reference) {
        return Stream.concat(running(), ended.stream())
                .filter(plan -> plan.id().equals(reference.block()))
                .max(Comparator.comparingLong(Plan::start))
                .flatMap(plan -> plan.timeOf(reference));
    }
}
