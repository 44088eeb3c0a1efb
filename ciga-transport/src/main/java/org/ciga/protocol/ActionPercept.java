package org.ciga.protocol;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ciga.ontology.Term;

/**
 * Feedback on one instruction.
 *
 * @param id the id of the instruction
 * @param status where it stands
 * @param progress from 0 to 1 in steps of 0.01, where the action reports it
 * @param cause present when the status is final and not {@code SUCCEEDED}
 * @param achievedOtherwise present when it succeeded because the world reached its goal another way; says how
 * @param reports the events that the action has reported to its mind since its last feedback, oldest first
 */
public record ActionPercept(
        String id,
        ActionStatus status,
        OptionalDouble progress,
        Optional<Cause> cause,
        Optional<String> achievedOtherwise,
        List<Term> reports) {

    /** Copies the list. */
    public ActionPercept {
        reports = List.copyOf(reports);
    }

    /** Feedback that is a status alone. */
    public static ActionPercept of(String id, ActionStatus status) {
        return new ActionPercept(id, status, OptionalDouble.empty(), Optional.empty(), Optional.empty(), List.of());
    }

    /** Feedback that an action ended without success. */
    public static ActionPercept of(String id, ActionStatus status, Cause cause) {
        return new ActionPercept(id, status, OptionalDouble.empty(), Optional.of(cause), Optional.empty(), List.of());
    }

    /** This feedback, with these reports in place of its own. */
    public ActionPercept withReports(List<Term> others) {
        return reports.isEmpty() && others.isEmpty()
                ? this
                : new ActionPercept(id, status, progress, cause, achievedOtherwise, others);
    }

    /** Whether the status is {@code SUCCEEDED}. */
    public boolean succeeded() {
        return status == ActionStatus.SUCCEEDED;
    }

    @Override
    public String toString() {
        return id + " " + status.name().toLowerCase(Locale.ROOT)
                + (progress.isPresent() ? " " + Math.round(100 * progress.getAsDouble()) + "%" : "")
                + cause.map(why -> ": " + why).orElse("")
                + achievedOtherwise.map(how -> ": " + how).orElse("")
                + (reports.isEmpty() ? "" : " " + reports);
    }
}
