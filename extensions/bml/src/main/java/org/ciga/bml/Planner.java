package org.ciga.bml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.ciga.physical.acting.Check;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/** Makes a plan of a block, for one body as things are now. It drops what cannot be done, unless that is required. */
final class Planner {
    private final Block block;
    private final Programme programme;
    private final long now;
    private final Consumer<Warning> warnings;
    private final Map<String, Candidate> candidates = new LinkedHashMap<>();
    private final List<Block.Constraint> constraints;
    private @Nullable Warning firstDrop;

    private record Candidate(Behaviour behaviour, Realizer realizer, Timing timing) {}

    Planner(Block block, Programme programme, long now, Consumer<Warning> warnings) {
        this.block = block;
        this.programme = programme;
        this.now = now;
        this.warnings = warnings;
        constraints = new ArrayList<>(block.constraints());
    }

    /** Throws a {@link Refusal} if the block cannot be performed. */
    Plan plan(Entity actor, Targets targets, Map<BehaviourType, Realizer> realizers) {
        block.warnings().forEach(warnings);
        block.unknown().forEach(unknown -> drop(unknown.warning(), unknown.isRequired()));
        Entity origin = actor;
        for (Written written : block.behaviours()) {
            Candidate candidate = admit(written, actor, origin, targets, realizers.get(written.type()));
            if (candidate != null) {
                candidates.put(written.id(), candidate);
                origin = written.type() == BehaviourType.LOCOMOTION ? candidate.behaviour.target() : origin;
            }
        }
        Plan plan;
        do {
            dropLooseEnds();
            plan = schedule();
        } while (dropClashes(plan));
        if (firstDrop != null && candidates.isEmpty()) {
            throw new Refusal(firstDrop);
        }
        return plan;
    }

    private @Nullable Candidate admit(
            Written written, Entity actor, Entity origin, Targets targets, @Nullable Realizer realizer) {
        if (realizer == null) {
            drop(written, Warning.Type.BEHAVIOR_TYPE_NOT_SUPPORTED, "has no realizer in this game");
            return null;
        }
        String targetId = written.attributes().get("target");
        Entity target = targetId == null ? null : targets.find(actor, targetId).orElse(null);
        if (targetId != null && target == null) {
            drop(
                    written,
                    Warning.Type.NO_SUCH_TARGET,
                    "has the target '" + targetId + "', which is not perceived, or is nowhere");
            return null;
        }
        Behaviour behaviour = new Behaviour(written, actor, origin, target);
        if (realizer.check(behaviour) instanceof Check.Failed failed) {
            drop(written, Warning.Type.CANNOT_CREATE_BEHAVIOR, "cannot be shown: " + failed.message());
            return null;
        }
        Timing timing = realizer.timing(behaviour);
        if (timing.phaseCount() != written.syncPoints().size() - 1) {
            throw new IllegalStateException("the realizer of " + written + " gave " + timing.phaseCount()
                    + " phases for the sync points " + written.syncPoints());
        }
        return new Candidate(behaviour, realizer, timing);
    }

    private void drop(Written behaviour, Warning.Type why, String problem) {
        candidates.remove(behaviour.id());
        drop(why.at(behaviour.place(), behaviour.id(), behaviour + " " + problem), behaviour.isRequired());
    }

    private void drop(Warning warning, boolean isRequired) {
        if (isRequired) {
            throw new Refusal(warning);
        }
        firstDrop = firstDrop == null ? warning : firstDrop;
        warnings.accept(warning);
    }

    /** Drops each constraint that refers to what will not happen, and the behaviour whose attribute it is. */
    private void dropLooseEnds() {
        int before;
        do {
            before = candidates.size();
            constraints.removeIf(this::dropIfLoose);
        } while (candidates.size() < before);
    }

    private boolean dropIfLoose(Block.Constraint constraint) {
        Candidate owner = candidates.get(constraint.owner());
        if (owner == null && !constraint.owner().isEmpty()) {
            return true;
        }
        SyncRef loose = isLoose(constraint.first()) ? constraint.first() : constraint.second();
        if (!isLoose(loose)) {
            return false;
        }
        String problem = "is timed by " + loose + ", which "
                + (loose.block().isEmpty() ? "was dropped" : "is neither in this block nor in one that has started");
        if (owner != null) {
            drop(owner.behaviour.written, Warning.Type.IMPOSSIBLE_TO_SCHEDULE, problem);
        } else {
            drop(
                    Warning.Type.IMPOSSIBLE_TO_SCHEDULE.at(constraint.place(), "", "a constraint " + problem),
                    constraint.isRequired());
        }
        return true;
    }

    private boolean isLoose(SyncRef reference) {
        return reference.block().isEmpty()
                ? !reference.behaviour().isEmpty() && !candidates.containsKey(reference.behaviour())
                : programme.timeOf(reference).isEmpty();
    }

    private Plan schedule() {
        Map<String, long[]> times = Scheduler.schedule(
                candidates.values().stream()
                        .map(each -> new Scheduler.Entry(each.behaviour.written, each.timing))
                        .toList(),
                constraints,
                this::elsewhere);
        Map<String, Cue> cues = new LinkedHashMap<>();
        candidates.forEach((id, each) ->
                cues.put(id, new Cue(each.behaviour, each.realizer, Objects.requireNonNull(times.get(id)))));
        return new Plan(block.id(), now, cues);
    }

    /**
     * A block ends in the first tick after its time, and an instruction that waits for it starts in the next. So a moment
     * of the last two ticks is not missed, but now.
     */
    private long elsewhere(SyncRef reference) {
        long time = programme.timeOf(reference).orElseThrow() - now;
        long moment = time + reference.offset();
        return moment < 0 && moment > -2 * programme.tick ? time - moment : time;
    }

    /** Earlier blocks keep what they have, then what is required, and then what comes first. */
    private boolean dropClashes(Plan plan) {
        List<Occupation> taken = new ArrayList<>();
        if (block.composition() != Block.Composition.REPLACE) {
            programme.occupations().forEach(taken::add);
        }
        List<Cue> cues = new ArrayList<>(plan.cues().values());
        cues.sort(Comparator.comparing(cue -> !cue.behaviour().written.isRequired()));
        for (Cue cue : cues) {
            List<Occupation> wanted = Occupation.of(plan, cue).toList();
            Optional<Occupation> rival = wanted.stream()
                    .flatMap(each -> taken.stream().filter(each::clashesWith))
                    .findFirst();
            rival.ifPresentOrElse(
                    other -> drop(
                            cue.behaviour().written,
                            Warning.Type.IMPOSSIBLE_TO_SCHEDULE,
                            "needs the " + other.part() + " while " + other.behaviour() + " of '" + other.block()
                                    + "' has it"),
                    () -> taken.addAll(wanted));
        }
        return candidates.size() < plan.cues().size();
    }
}
