package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ciga.ontology.Term;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/**
 * One run of a behaviour. It knows the world only as of its last {@link #look}, so that its steps' ends, the time and the
 * view agree however long the mind's functions take. Guarded by the body's lock.
 */
final class Performance {
    /** Past so many steps in one tick it waits for the next, so that a loop which takes no time stalls nothing. */
    private static final int STEPS_PER_TICK = 256;

    final ActionHandle handle;
    private final Holding holding;
    private final long world;
    private final Strand strand;
    private final List<Step> inGame = new ArrayList<>();
    private final List<Term> reports = new ArrayList<>(0);

    private long moment;
    private long news;
    private double now;
    private @Nullable View view;
    private int spent;
    private long sent;

    /** Where the calls of the mind's functions go, while it advances on the callbacks' thread. */
    private @Nullable List<Runnable> thoughts;

    private double steps;
    private double percent;
    private boolean announced;
    private boolean started;
    private boolean stopped;

    /** An instruction of it that has been given. */
    static final class Step {
        final ActionHandle handle;
        ActionPercept feedback;

        private Step(ActionHandle handle) {
            this.handle = handle;
            feedback = handle.feedback();
        }
    }

    Performance(ActionHandle handle, Recipe recipe, long world) {
        this.handle = handle;
        this.world = world;
        holding = handle.layer.holding;
        steps = recipe.steps();
        strand = new Strand(this, recipe, 0);
    }

    void look() {
        spent = moment == holding.deriving.moment() ? spent : 0;
        moment = holding.deriving.moment();
        news = holding.deriving.news();
        now = holding.outlook.now();
        view = handle.layer.interests.view();
        for (Step step : inGame) {
            step.feedback = step.handle.feedback();
            started |= step.handle.hasRun;
            reports.addAll(step.handle.reportsToPass);
            step.handle.reportsToPass.clear();
        }
        inGame.removeIf(step -> step.feedback.status().isFinal());
    }

    /** Goes as far as it can, and adds to the list the calls that it waits for. With no list it asks for none. */
    void advance(@Nullable List<Runnable> calls) {
        if (handle.isDone()) {
            return;
        }
        thoughts = calls;
        ActionPercept end = strand.advance();
        thoughts = null;
        boolean isRefusal = end != null && end.status() == ActionStatus.REJECTED;
        if (!announced && (started || !isRefusal)) {
            announced = true;
            holding.instructions.report(handle, handle.feedback());
        }
        if (started && (end == null || handle.feedback().status() == ActionStatus.SCHEDULED)) {
            reportRunning();
        }
        if (end != null) {
            ActionStatus status = isRefusal && started ? ActionStatus.FAILED : end.status();
            holding.instructions.report(
                    handle,
                    new ActionPercept(
                            handle.id(),
                            status,
                            OptionalDouble.empty(),
                            end.cause(),
                            end.achievedOtherwise(),
                            takeReports()));
        }
    }

    private void reportRunning() {
        double done = Math.round(100 * (1 - strand.stepsLeft() / steps));
        percent = Math.max(percent, Math.min(100, done));
        ActionPercept running = new ActionPercept(
                handle.id(),
                ActionStatus.RUNNING,
                Double.isFinite(steps) ? OptionalDouble.of(percent / 100) : OptionalDouble.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of());
        if (!reports.isEmpty() || !running.equals(handle.feedback().withReports(List.of()))) {
            holding.instructions.report(handle, running.withReports(takeReports()));
        }
    }

    private List<Term> takeReports() {
        List<Term> taken = List.copyOf(reports);
        reports.clear();
        return taken;
    }

    /** Aborts its steps and starts no more. It ends once they have. */
    void stop(ActionStatus status, Reason reason) {
        look();
        stopped = true;
        strand.stop(ActionPercept.of(handle.id(), status, reason.at(started ? Cause.Stage.BODY : Cause.Stage.WAITING)));
        advance(null);
    }

    Step give(Instruction instruction) {
        Step step = new Step(holding.instructions.giveStep(handle.layer, instruction, world));
        if (!step.handle.isDone()) {
            inGame.add(step);
            sent++;
        }
        return step;
    }

    /** A deadline would count the wait, and what the view rules out now it may allow when the step's turn comes. */
    boolean maySendAhead(Instruction instruction) {
        return instruction.deadline().isEmpty()
                && instruction.after().isEmpty()
                && holding.instructions.hasRoomToSpare()
                && handle.layer.check(instruction).isEmpty();
    }

    void abort(Step step) {
        holding.instructions.abort(step.handle);
    }

    @Nullable
    ActionHandle behaviourAwaitedBy(Instruction instruction) {
        return holding.performances.awaitedBy(instruction);
    }

    /** Null if no function of the mind's may be called now. */
    @Nullable
    View viewToThinkOf() {
        return thoughts == null || view == null || view.isEmpty() ? null : view;
    }

    /** Has a function of the mind's called without the lock, and its result taken under it, before the next advance. */
    <T> void think(Supplier<T> function, Consumer<T> taker) {
        Objects.requireNonNull(thoughts).add(() -> {
            synchronized (holding) {
                if (stopped) {
                    return;
                }
            }
            try {
                T result = Objects.requireNonNull(function.get(), "a choice returned null, and not a behaviour");
                synchronized (holding) {
                    taker.accept(result);
                }
            } catch (RuntimeException | Error thrown) {
                synchronized (holding) {
                    stop(ActionStatus.FAILED, new Reason("mind-error", "one of its functions threw " + thrown));
                }
                throw thrown;
            }
        });
    }

    /** Whether one more step may begin in this tick. */
    boolean spend() {
        return spent < STEPS_PER_TICK && ++spent > 0;
    }

    /** Grows as time passes and as instructions reach the game. */
    long mark() {
        return moment + sent;
    }

    void expect(double moreSteps) {
        steps += moreSteps;
    }

    void started() {
        started = true;
    }

    long moment() {
        return moment;
    }

    long news() {
        return news;
    }

    double now() {
        return now;
    }
}
