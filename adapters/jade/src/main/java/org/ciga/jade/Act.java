package org.ciga.jade;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Supplier;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.TypedAction;
import org.ciga.ontology.Term;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.jspecify.annotations.Nullable;

/** Has the body perform an action, and is done when that has ended. Stopping the behaviour aborts the action. */
public class Act extends BodyBehaviour {
    private static final long serialVersionUID = 1;

    private final Supplier<Instruction> instruction;
    private final Queue<Term> reports = new ArrayDeque<>();
    private @Nullable ActionHandle handle;

    /** The handle may be ahead of the percepts, and so have ended before its last reports have come. */
    private boolean hasPerceivedEnd;

    /** Performs the same instruction each time that it starts. */
    public Act(Instruction instruction) {
        this(() -> instruction);
    }

    /** Performs an action of generated code. */
    public Act(TypedAction action) {
        this(action.instruction());
    }

    /** Chooses the instruction each time that it starts, so that it can depend on what is perceived by then. */
    public Act(Supplier<Instruction> instruction) {
        this.instruction = instruction;
    }

    /** Called with each event that the action reports on the way, in order and before its end. */
    protected void handleReport(Term report) {}

    /** Called when the action has succeeded. The body's view shows the effect. */
    protected void handleSuccess() {}

    /** Called when the action has ended in any other way, unless this behaviour was stopped. */
    protected void handleFailure(Cause cause) {}

    /**
     * The latest feedback.
     *
     * @throws IllegalStateException if it has not started
     */
    public final ActionPercept feedback() {
        if (handle == null) {
            throw new IllegalStateException("the action has not started");
        }
        return handle.feedback();
    }

    @Override
    final void begin() {
        hasPerceivedEnd = false;
        handle = body().act(Objects.requireNonNull(instruction.get(), "the supplier gave no instruction"));
    }

    @Override
    final void perceive(Percepts percepts) {
        for (ActionPercept feedback : percepts.actions()) {
            if (handle != null && feedback.id().equals(handle.id())) {
                reports.addAll(feedback.reports());
                hasPerceivedEnd = feedback.status().isFinal();
            }
        }
    }

    @Override
    final void step() {
        while (!reports.isEmpty()) {
            handleReport(reports.remove());
        }
        if (!isUnderWay()) {
            return;
        }
        ActionPercept now = feedback();
        boolean hasNoMoreToTell = hasPerceivedEnd || now.status() == ActionStatus.REJECTED || !body().isActive();
        if (now.status().isFinal() && hasNoMoreToTell) {
            end(now.succeeded());
            now.cause().ifPresentOrElse(this::handleFailure, this::handleSuccess);
        }
    }

    @Override
    final void cancel() {
        reports.clear();
        if (handle != null) {
            handle.abort();
        }
    }
}
