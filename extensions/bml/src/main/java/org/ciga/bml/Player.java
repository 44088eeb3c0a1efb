package org.ciga.bml;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.Cause;
import org.jspecify.annotations.Nullable;

/** Plays a plan: starts, steps and ends the realizers' actions, and reports each sync point. */
final class Player {
    final Plan plan;

    private final Feedback feedback;
    private final Supplier<Check> takeLegs;
    private final Deque<Mark> marks;
    private final Map<Cue, Showing> showing = new LinkedHashMap<>();
    private @Nullable Warning firstDrop;

    private record Mark(Cue cue, int index) {
        long time() {
            return cue.times[index];
        }
    }

    private static final class Showing {
        final Action action;
        boolean isDone;

        Showing(Action action) {
            this.action = action;
        }
    }

    Player(Plan plan, Feedback feedback, Supplier<Check> takeLegs) {
        this.takeLegs = takeLegs;
        this.plan = plan;
        this.feedback = feedback;
        // At one instant, what started earlier ends before the next begins.
        marks = plan.cues().values().stream()
                .flatMap(cue -> IntStream.range(0, cue.times.length).mapToObj(index -> new Mark(cue, index)))
                .sorted(Comparator.comparingLong(Mark::time).thenComparingLong(mark -> mark.cue.times[0]))
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    /** Shows the game's time. Throws a {@link Refusal} if a required behaviour fails, or the last that was left. */
    Step advance(long now) {
        long time = now - plan.start();
        while (!marks.isEmpty() && marks.element().time() <= time) {
            pass(marks.remove(), now);
        }
        for (Cue cue : List.copyOf(showing.keySet())) {
            show(cue, time);
        }
        if (firstDrop != null && plan.cues().isEmpty()) {
            throw new Refusal(firstDrop);
        }
        return marks.isEmpty() ? Step.done() : Step.running((double) time / plan.length());
    }

    private void pass(Mark mark, long now) {
        Cue cue = mark.cue;
        if (mark.index == 0) {
            start(cue);
        } else if (mark.index == cue.times.length - 1) {
            finish(cue);
        }
        Behaviour behaviour = cue.behaviour();
        if (plan.cues().containsKey(behaviour.id())) {
            feedback.syncPointProgress(behaviour, behaviour.syncPoints().get(mark.index), now - plan.start(), now);
        }
    }

    private void start(Cue cue) {
        if (hasTarget(cue) && hasLegs(cue)) {
            Action action = cue.realizer.start(cue);
            Check check = action.checkPreconditions();
            if (check instanceof Check.Passed) {
                showing.put(cue, new Showing(action));
            }
            dropIfFailed(cue, check);
        }
    }

    private void show(Cue cue, long time) {
        Showing shown = showing.get(cue);
        double seconds = Micros.toSeconds(time - cue.now);
        cue.now = time;
        if (shown != null && !shown.isDone && hasTarget(cue) && shown.action.body(seconds) instanceof Step.Ended end) {
            shown.isDone = true;
            dropIfFailed(cue, end.result());
        }
    }

    private void finish(Cue cue) {
        show(cue, cue.end());
        Showing shown = showing.get(cue);
        if (shown != null) {
            dropIfFailed(cue, shown.action.checkEffects());
            end(cue);
        }
    }

    private void end(Cue cue) {
        Showing shown = showing.remove(cue);
        if (shown != null) {
            shown.action.onEnded();
        }
    }

    private boolean hasTarget(Cue cue) {
        if (cue.behaviour().hasLostTarget()) {
            String target = cue.behaviour().target().id();
            Cause cause = new Cause("no-such-target", Cause.Stage.BODY, "'" + target + "' is gone");
            abort(cue, cause);
            drop(cue, Warning.Type.NO_SUCH_TARGET, "has lost its target '" + target + "'");
            return false;
        }
        return true;
    }

    private boolean hasLegs(Cue cue) {
        if (isWalk(cue) && takeLegs.get() instanceof Check.Failed failed) {
            drop(cue, Warning.Type.IMPOSSIBLE_TO_SCHEDULE, "needs the legs: " + failed.message());
            return false;
        }
        return true;
    }

    boolean isWalking() {
        return showing.keySet().stream().anyMatch(Player::isWalk);
    }

    private static boolean isWalk(Cue cue) {
        return cue.behaviour().type() == BehaviourType.LOCOMOTION;
    }

    private void dropIfFailed(Cue cue, Check result) {
        if (result instanceof Check.Failed failed) {
            end(cue);
            drop(cue, Warning.Type.CANNOT_CREATE_BEHAVIOR, "cannot be shown: " + failed.message());
        }
    }

    private void drop(Cue cue, Warning.Type why, String problem) {
        Written written = cue.behaviour().written;
        Warning warning = why.at(written.place(), written.id(), written + " " + problem);
        plan.cues().remove(written.id());
        marks.removeIf(mark -> mark.cue == cue);
        feedback.warning(warning);
        firstDrop = firstDrop == null ? warning : firstDrop;
        if (written.isRequired()) {
            throw new Refusal(warning);
        }
    }

    private void abort(Cue cue, Cause cause) {
        Showing shown = showing.remove(cue);
        if (shown != null) {
            try {
                shown.action.onAborted(cause);
            } finally {
                shown.action.onEnded();
            }
        }
    }

    /** Stops all that is showing, even if one of them throws. */
    void abortAll(Cause cause) {
        if (!showing.isEmpty()) {
            try {
                abort(showing.keySet().iterator().next(), cause);
            } finally {
                abortAll(cause);
            }
        }
    }
}
