package org.ciga.physical.internal.acting;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.physical.internal.sensing.Medium;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Reason;
import org.ciga.protocol.WhenBusy;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.Rejection;
import org.jspecify.annotations.Nullable;

/** One accepted instruction. Every way to end goes through {@link #end}, which acts only once. */
final class Run {
    final Issuer issuer;
    final String id;
    final WhenBusy whenBusy;
    private final Repertoire repertoire;
    private final Repertoire.Kind kind;
    private final WorldEntity actor;
    private final long number;
    private final double asked;
    private final Term term;
    private final Optional<Intent> intent;
    private final double allowedSeconds;
    private final double deadline;

    /** Those that its class needs, and those that it has taken since. */
    long resources;

    /** The instruction that this one waits for, until that has succeeded. */
    @Nullable
    Run predecessor;

    private @Nullable Reason requestedAbort;

    private ActionStatus status = ActionStatus.SCHEDULED;
    private @Nullable Action started;
    private @Nullable Call call;
    private Medium.@Nullable Performance performance;
    private long percent = -1;
    private double startedAt;

    Run(Repertoire repertoire, WorldEntity actor, Issuer issuer, String id, Term term, Instruction instruction)
            throws Rejection {
        this.actor = actor;
        number = repertoire.world.chronicle().nextNumber();
        asked = repertoire.timeline.seconds();
        this.repertoire = repertoire;
        this.issuer = issuer;
        this.id = id;
        this.term = term;
        kind = repertoire.kindOf(term.type());
        resources = kind.resources();
        whenBusy = instruction.whenBusy();
        intent = instruction.intent();
        allowedSeconds = instruction.deadline().orElse(repertoire.defaultDeadline);
        deadline = repertoire.timeline.seconds() + allowedSeconds;
    }

    ActionStatus status() {
        return status;
    }

    Concept type() {
        return term.type();
    }

    boolean isReadyToStart() {
        return status == ActionStatus.SCHEDULED && predecessor == null && requestedAbort == null;
    }

    /** The first reason given is the one that counts. */
    void requestAbort(Reason reason) {
        requestedAbort = requestedAbort == null ? reason : requestedAbort;
    }

    boolean isAbortRequested() {
        return requestedAbort != null;
    }

    void abortIfRequested() {
        if (requestedAbort != null) {
            abort(requestedAbort);
        }
    }

    /** Whether it holds its resources, or would take them if they were free. */
    boolean claims(long wanted) {
        return (resources & wanted) != 0 && !status.isFinal() && predecessor == null;
    }

    void free(long taken) {
        resources = (resources & ~taken) | kind.resources();
    }

    void announce() {
        Journal journal = repertoire.world.chronicle().journal();
        if (journal != null) {
            describe(journal);
        }
        issuer.report(ActionPercept.of(id, ActionStatus.SCHEDULED));
    }

    /** Tells how far it has come. */
    void describe(Journal journal) {
        journal.deed(new Deed(number, actor.id(), id, term.type().name(), Optional.of(term), intent, asked));
        if (status == ActionStatus.RUNNING) {
            journal.feedback(number, running(), startedAt);
        }
    }

    private ActionPercept running() {
        return new ActionPercept(
                id,
                status,
                percent < 0 ? OptionalDouble.empty() : OptionalDouble.of(percent / 100.0),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    private void report(ActionPercept feedback) {
        List<Term> reports = List.of();
        while (call != null && call.hasReports()) {
            if (!reports.isEmpty()) {
                ActionStatus soFar = started == null ? ActionStatus.SCHEDULED : ActionStatus.RUNNING;
                tell(ActionPercept.of(id, soFar).withReports(reports));
            }
            reports = call.takeReports();
        }
        tell(feedback.withReports(reports));
    }

    private void tell(ActionPercept feedback) {
        Journal journal = repertoire.world.chronicle().journal();
        if (journal != null) {
            journal.feedback(number, feedback, repertoire.timeline.seconds());
        }
        issuer.report(feedback);
    }

    void start(Medium medium, BehaviorRealizer realizer) {
        Action action;
        try {
            call = new Call(repertoire.world, actor, term, intent, realizer, this);
            if (!passes(call.resolve(repertoire.world), Cause.Stage.PRECONDITIONS)) {
                return;
            }
            action = kind.factory().apply(call);
            if (!passes(action.checkPreconditions(), Cause.Stage.PRECONDITIONS)) {
                return;
            }
        } catch (Throwable thrown) {
            crash(Cause.Stage.PRECONDITIONS, thrown);
            return;
        }
        started = action;
        status = ActionStatus.RUNNING;
        startedAt = repertoire.timeline.seconds();
        report(running());
        if (term.type().senseMask() != 0) {
            performance = medium.begin(actor, term, intent.orElse(null));
        }
    }

    void step(double seconds) {
        Action action = Objects.requireNonNull(started);
        Objects.requireNonNull(call).confirmEntities(repertoire.world);
        Cause.Stage stage = Cause.Stage.BODY;
        try {
            Step step = Objects.requireNonNull(action.body(seconds), "body() returned null");
            if (step instanceof Step.Running running) {
                progress(running.progress());
            } else if (passes(((Step.Ended) step).result(), stage)) {
                stage = Cause.Stage.EFFECTS;
                if (passes(action.checkEffects(), stage)) {
                    end(ActionPercept.of(id, ActionStatus.SUCCEEDED));
                }
            }
        } catch (Throwable thrown) {
            crash(stage, thrown);
        }
    }

    private void progress(double fraction) {
        long now = Math.round(100 * Math.max(0, Math.min(1, fraction)));
        if (!Double.isNaN(fraction) && now != percent) {
            percent = now;
            report(running());
        } else if (Objects.requireNonNull(call).hasReports()) {
            report(running());
        }
    }

    /** Ends the run, unless the check passed. */
    private boolean passes(Check check, Cause.Stage stage) {
        if (Objects.requireNonNull(check, "a check returned null") instanceof Check.Failed failed) {
            fail(new Cause(failed.code(), stage, failed.message()));
        } else if (check instanceof Check.AchievedOtherwise achieved) {
            end(new ActionPercept(
                    id,
                    ActionStatus.SUCCEEDED,
                    OptionalDouble.empty(),
                    Optional.empty(),
                    Optional.of(achieved.how()),
                    List.of()));
        }
        return check instanceof Check.Passed;
    }

    private void crash(Cause.Stage stage, Throwable thrown) {
        repertoire.world.faults().thrown(place(stage.name().toLowerCase(Locale.ROOT)), thrown);
        fail(new Cause(
                "game-error",
                stage,
                "the game's code for " + term.type().name() + " threw "
                        + thrown.getClass().getSimpleName()));
    }

    void fail(Cause cause) {
        end(ActionPercept.of(id, ActionStatus.FAILED, cause));
    }

    void abort(Reason reason) {
        end(ActionPercept.of(
                id, ActionStatus.ABORTED, reason.at(started == null ? Cause.Stage.WAITING : Cause.Stage.BODY)));
    }

    void abortIfLate() {
        if (!status.isFinal() && repertoire.timeline.hasReached(deadline)) {
            abort(new Reason("deadline", "it did not end within " + allowedSeconds + " s of game time"));
        }
    }

    private void end(ActionPercept outcome) {
        if (status.isFinal()) {
            return;
        }
        status = outcome.status();
        predecessor = null;
        Action action = started;
        if (action != null) {
            Objects.requireNonNull(call).confirmEntities(repertoire.world);
            if (status == ActionStatus.ABORTED) {
                repertoire
                        .world
                        .faults()
                        .contain(
                                place("onAborted"),
                                () -> action.onAborted(outcome.cause().orElseThrow()));
            }
            try {
                action.onEnded();
            } catch (Throwable thrown) {
                repertoire.world.faults().thrown(place("onEnded"), thrown);
            }
        }
        if (call != null) {
            call.announceTargets(repertoire.world);
        }
        if (performance != null) {
            performance.end(outcome.succeeded() && outcome.achievedOtherwise().isEmpty());
        }
        report(outcome);
    }

    private String place(String part) {
        return "the action " + term.type().name() + ", in its " + part + ",";
    }

    @Override
    public String toString() {
        return term.type().name() + " '" + id + "'";
    }
}
