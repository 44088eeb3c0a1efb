package org.ciga.bml;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/** The action of one block, from its text to its end. */
final class Performance implements Action {
    private final ActionCall call;
    private final Function<String, Block> reader;
    private final Targets targets;
    private final Map<BehaviourType, Realizer> realizers;
    private final Programme programme;
    private Feedback feedback;
    private @Nullable Block block;
    private @Nullable Player player;

    /** Why it ends early; null if it does not, or if the game's code has thrown. */
    private @Nullable Cause cause;

    private boolean isComplete;

    Performance(
            ActionCall call,
            Function<String, Block> reader,
            Targets targets,
            Map<BehaviourType, Realizer> realizers,
            Programme programme) {
        this.call = call;
        this.reader = reader;
        this.targets = targets;
        this.realizers = realizers;
        this.programme = programme;
        feedback = new Feedback(call, "");
    }

    @Override
    public Check checkPreconditions() {
        try {
            block = reader.apply(call.text(Feedback.NAMESPACE + "markup"));
            feedback = new Feedback(call, block.id());
            if (block.composition() != Block.Composition.REPLACE && programme.isFull()) {
                throw new Refusal(Warning.Type.IMPOSSIBLE_TO_SCHEDULE.at(
                        block.place(),
                        "",
                        "the body has " + Programme.MOST_PENDING + " blocks already, which is the limit"));
            }
            if (block.composition() != Block.Composition.APPEND) {
                begin(block);
            }
            programme.add(this);
            return Check.pass();
        } catch (Refusal refusal) {
            return refuse(refusal);
        }
    }

    private void begin(Block read) {
        Plan plan = new Planner(read, programme, now(), feedback::warning).plan(call.actor(), targets, realizers);
        if (read.composition() == Block.Composition.REPLACE) {
            programme.replaceAll(read.id());
        }
        player = new Player(plan, feedback, () -> programme.legs.take(call));
        feedback.prediction(plan);
        feedback.blockProgress("start", now());
    }

    private Check refuse(Refusal refusal) {
        feedback.warning(refusal.warning);
        cause = new Cause(refusal.warning.code(), Cause.Stage.BODY, refusal.warning.text());
        return Check.fail(cause.code(), cause.message());
    }

    @Override
    public Step body(double seconds) {
        programme.tick = Micros.of(seconds);
        try {
            if (player == null && programme.isFirst(this)) {
                begin(Objects.requireNonNull(block));
            }
            Step step = player == null ? Step.running() : player.advance(now());
            isComplete = step instanceof Step.Ended;
            if (player == null || !player.isWalking()) {
                programme.legs.free(call);
            }
            return step;
        } catch (Refusal refusal) {
            return new Step.Ended(refuse(refusal));
        }
    }

    /** Stops its behaviours at once, to make way, where the abort would come after the next block had started. */
    void replace(String by) {
        Reason reason = new Reason("replaced", "the block '" + by + "' replaced it");
        call.abort(reason);
        cause = reason.at(Cause.Stage.BODY);
        onEnded();
    }

    @Override
    public void onAborted(Cause why) {
        cause = why;
    }

    @Override
    public void onEnded() {
        Player ending = player;
        player = null;
        programme.legs.free(call);
        programme.remove(this, isComplete && ending != null ? ending.plan : null);
        if (ending != null) {
            feedback.blockProgress("end", now());
            ending.abortAll(cause != null ? cause : new Cause("game-error", Cause.Stage.BODY, "a realizer threw"));
        }
    }

    Optional<Plan> plan() {
        return Optional.ofNullable(player).map(each -> each.plan);
    }

    private long now() {
        return Micros.of(targets.game().time().seconds());
    }
}
