package org.ciga.physical.internal.acting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ciga.ontology.Term;
import org.ciga.physical.acting.Check;
import org.ciga.physical.internal.sensing.Medium;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.ciga.protocol.WhenBusy;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.Validation;
import org.jspecify.annotations.Nullable;

/**
 * Runs the actions of one body side by side, in the order in which they were sent.
 *
 * <p>Taking an instruction or a request to abort runs none of the game's code; that waits for {@link #step}. So in
 * lock-step it does not matter in which order the messages of different bodies arrive.
 */
public final class BehaviorRealizer {
    private final Repertoire repertoire;
    private final Medium medium;
    private final WorldEntity actor;
    private final Runnable onBusy;

    /** Does a change now, or after the game's callback that is under way. */
    private final Consumer<Runnable> soon;

    private Skills skills;

    /** Walked by index, because the game's code may add an instruction meanwhile. */
    private final List<Run> runs = new ArrayList<>();

    public BehaviorRealizer(
            Repertoire repertoire, Medium medium, WorldEntity actor, Runnable onBusy, Consumer<Runnable> soon) {
        this.soon = soon;
        skills = repertoire.everything;
        this.onBusy = onBusy;
        this.repertoire = repertoire;
        this.medium = medium;
        this.actor = actor;
    }

    public boolean isIdle() {
        return runs.isEmpty();
    }

    public Skills skills() {
        return skills;
    }

    /** One that waits for another is judged when its turn comes, since the body may change again by then. */
    public void useSkills(Skills changed, Reason cause) {
        skills = changed;
        for (Run run : runs) {
            if (run.predecessor == null && !skills.allows(run.type(), run.resources)) {
                run.requestAbort(cause);
            }
        }
        soon.accept(this::applyAborts);
    }

    /** Schedules an instruction that the ontology allows. */
    public void submit(Issuer issuer, String id, Term term, Instruction instruction) throws Rejection {
        Run run = new Run(repertoire, actor, issuer, id, term, instruction);
        String after = instruction.after().orElse(null);
        ActionStatus earlier = ActionStatus.SUCCEEDED;
        if (after != null) {
            run.predecessor = find(issuer, after);
            earlier = run.predecessor != null ? run.predecessor.status() : issuer.outcomeOf(after);
            if (earlier == null) {
                throw new Rejection(
                        "unknown-predecessor", "no pending or recent instruction has the id '" + after + "'");
            }
        }
        if (after == null && !skills.allows(term.type(), run.resources)) {
            throw skills.refusal(term.type());
        }
        Run rival = run.whenBusy == WhenBusy.REJECT && run.predecessor == null ? rivalOf(run, runs.size()) : null;
        if (rival != null) {
            throw new Rejection("busy", busyWith(rival));
        }
        runs.add(run);
        onBusy.run();
        run.announce();
        if (after != null && earlier.isFinal() && earlier != ActionStatus.SUCCEEDED) {
            run.abort(Validation.predecessorFailed(after));
        }
    }

    /** Ends an instruction that was never scheduled. */
    public void reject(Issuer issuer, String id, String action, Rejection rejection) {
        ActionPercept end = ActionPercept.of(id, ActionStatus.REJECTED, rejection.cause());
        Journal journal = repertoire.world.chronicle().journal();
        if (journal != null) {
            long number = repertoire.world.chronicle().nextNumber();
            double now = repertoire.timeline.seconds();
            journal.deed(new Deed(number, actor.id(), id, action, Optional.empty(), Optional.empty(), now));
            journal.feedback(number, end, now);
        }
        issuer.report(end);
    }

    public void describePending(Journal journal) {
        runs.stream().filter(run -> !run.status().isFinal()).forEach(run -> run.describe(journal));
    }

    /** Harmless if the id names no pending instruction. */
    public void requestAbort(Issuer issuer, String id, Reason reason) {
        Run run = find(issuer, id);
        if (run != null) {
            run.requestAbort(reason);
        }
    }

    void abortSoon(Run run, Reason reason) {
        run.requestAbort(reason);
        soon.accept(this::applyAborts);
    }

    Check take(Run run, String resource) {
        long wanted = skills.maskOf(resource);
        if (!skills.allows(run.type(), wanted)) {
            return Check.fail("unable", "the body has no " + resource);
        }
        for (Run other : runs) {
            boolean holds = other.status() == ActionStatus.RUNNING && other.claims(wanted);
            if (other != run && holds && !other.isAbortRequested()) {
                return Check.fail("busy", busyWith(other));
            }
        }
        run.resources |= wanted;
        return Check.pass();
    }

    /** Keeps all that is pending now from starting or stepping again, until {@link #applyAborts} ends it. */
    public void requestAbortOfAll(Reason reason) {
        runs.forEach(run -> run.requestAbort(reason));
    }

    private @Nullable Run find(Issuer issuer, String id) {
        for (Run run : runs) {
            if (run.issuer == issuer && run.id.equals(id) && !run.status().isFinal()) {
                return run;
            }
        }
        return null;
    }

    /** Aborts the instructions of one issuer, or of all if it is null. */
    public void abortAll(@Nullable Issuer issuer, Reason reason) {
        for (Run run : List.copyOf(runs)) {
            if (issuer == null || run.issuer == issuer) {
                run.abort(reason);
            }
        }
        settle();
    }

    /** All that happens while the game is paused. */
    public void applyAborts() {
        for (int i = 0; i < runs.size(); i++) {
            runs.get(i).abortIfRequested();
        }
        settle();
    }

    public void step(double seconds) {
        applyAborts();
        int count = runs.size();
        for (int i = 0; i < count && repertoire.world.confirm(actor); i++) {
            Run run = runs.get(i);
            if (run.isReadyToStart() && !skills.allows(run.type(), run.resources)) {
                run.fail(skills.failure(run.type()));
            } else if (run.isReadyToStart() && takeResources(run, i)) {
                run.start(medium, this);
            }
        }
        for (int i = 0; i < count && repertoire.world.confirm(actor); i++) {
            Run run = runs.get(i);
            if (run.status() == ActionStatus.RUNNING && !run.isAbortRequested()) {
                run.step(seconds);
            }
            run.abortIfLate();
        }
        settle();
    }

    private boolean takeResources(Run run, int place) {
        for (Run rival = rivalOf(run, place); rival != null; rival = rivalOf(run, place)) {
            if (run.whenBusy == WhenBusy.PREEMPT) {
                rival.abort(new Reason("preempted", run + " took a body resource that it needed"));
            } else {
                if (run.whenBusy == WhenBusy.REJECT) {
                    // It was accepted while it waited for another, so it is too late to reject it.
                    run.fail(new Cause("busy", Cause.Stage.WAITING, busyWith(rival)));
                }
                return false;
            }
        }
        // The onAborted of a rival may have interrupted or removed the body.
        return run.isReadyToStart() && repertoire.world.confirm(actor);
    }

    /** An action that holds a resource which this one needs, or that is ahead of it in the queue for one. */
    private @Nullable Run rivalOf(Run run, int place) {
        for (int i = 0; i < runs.size(); i++) {
            Run other = runs.get(i);
            boolean isAhead = i < place || (i > place && other.status() == ActionStatus.RUNNING);
            if (isAhead && other.claims(run.resources) && !other.isAbortRequested()) {
                return other;
            }
        }
        return null;
    }

    private static String busyWith(Run rival) {
        return rival + " has a body resource that this needs";
    }

    /** Passes on each ended run's fate to those that waited for it, and forgets it. */
    private void settle() {
        boolean anyEnded = false;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            Run predecessor = run.predecessor;
            if (predecessor != null && predecessor.status() == ActionStatus.SUCCEEDED) {
                run.predecessor = null;
            } else if (predecessor != null && predecessor.status().isFinal()) {
                run.abort(Validation.predecessorFailed(predecessor.id));
            }
            anyEnded |= run.status().isFinal();
        }
        if (anyEnded) {
            runs.removeIf(run -> run.status().isFinal());
        }
    }
}
