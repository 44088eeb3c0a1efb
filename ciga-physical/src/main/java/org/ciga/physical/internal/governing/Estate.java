package org.ciga.physical.internal.governing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.acting.Issuer;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Subscription;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.ToMind.Inherited.Given;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/**
 * The subscriptions and instructions that pass from each mind that takes a body over to the next. It stands in for them
 * all as the issuer, so that an action runs on through a take-over. Confined to the game thread.
 */
final class Estate implements Issuer {
    /** A mind may give an instruction before it has dealt with the ends of so many. */
    private static final int ENDED_BEFORE_THE_LATEST = 4;

    private static final int ENDED_WEIGHT = 64 << 10;
    private static final int VACANT_WANTS_WEIGHT = 64 << 10;
    private static final int WEIGHT_KEPT_WHOLE = 4 << 10;

    /** Only links with this token inherit it. */
    final Grant grant;

    /** Null between two minds. */
    @Nullable
    Holding holder;

    final Map<String, Want> wants = new LinkedHashMap<>();

    /** In the order in which they were given. */
    private final Map<String, Given> instructions = new LinkedHashMap<>();

    private final Deque<String> ended = new ArrayDeque<>();
    private long endedWeight;

    record Want(Subscription subscription, Interest interest) {}

    Estate(Grant grant) {
        this.grant = grant;
    }

    /** Between two minds its subscriptions count against no link's memory, so only the first ones are kept. */
    void vacate() {
        holder = null;
        long weight = 0;
        for (Iterator<Map.Entry<String, Want>> each = wants.entrySet().iterator(); each.hasNext(); ) {
            Map.Entry<String, Want> want = each.next();
            weight += want.getValue().interest().weight(want.getKey());
            if (weight > VACANT_WANTS_WEIGHT) {
                each.remove();
            }
        }
    }

    void note(String id, Term term, Instruction instruction) {
        while (ended.size() > ENDED_BEFORE_THE_LATEST) {
            forget(ended.element());
        }
        forget(id);
        instructions.put(
                id,
                new Given(
                        copy(instruction, term.type().name(), term.attributes(), true),
                        ActionPercept.of(id, ActionStatus.SCHEDULED)));
    }

    void forget(String id) {
        Given given = instructions.remove(id);
        if (given != null && ended.remove(id)) {
            endedWeight -= Weight.ofGiven(given);
        }
    }

    private static Instruction copy(Instruction given, String action, Map<String, ?> arguments, boolean withIntent) {
        Instruction copy = Instruction.of(action).with(arguments).whenBusy(given.whenBusy());
        copy = given.after().map(copy::after).orElse(copy);
        copy = given.deadline().isPresent() ? copy.deadline(given.deadline().getAsDouble()) : copy;
        return withIntent ? given.intent().map(copy::intent).orElse(copy) : copy;
    }

    @Override
    public void report(ActionPercept feedback) {
        Given before = instructions.get(feedback.id());
        if (before != null) {
            Given now = new Given(before.instruction(), feedback);
            instructions.put(feedback.id(), now);
            if (feedback.status().isFinal()) {
                keepEnded(now);
            }
        }
        if (holder != null) {
            holder.report(feedback);
        }
    }

    /** What has ended counts against no link's memory, so it must stay small. */
    private void keepEnded(Given whole) {
        Instruction instruction = whole.instruction();
        Given kept = Weight.ofGiven(whole) <= WEIGHT_KEPT_WHOLE
                ? whole
                : new Given(
                        copy(instruction, instruction.action(), Map.of(), false),
                        whole.feedback().withReports(List.of()));
        instructions.put(kept.feedback().id(), kept);
        ended.add(kept.feedback().id());
        endedWeight += Weight.ofGiven(kept);
        while (endedWeight > ENDED_WEIGHT && ended.size() > 1) {
            forget(ended.element());
        }
    }

    @Override
    public @Nullable ActionStatus outcomeOf(String id) {
        return holder == null ? null : holder.outcomeOf(id);
    }

    List<Given> instructions() {
        return List.copyOf(instructions.values());
    }

    ToMind.Inherited describe(@Nullable Object ref, String body) {
        Map<String, Subscription> subscriptions = new LinkedHashMap<>();
        wants.forEach((id, want) -> subscriptions.put(id, want.subscription()));
        return new ToMind.Inherited(ref, body, subscriptions, instructions());
    }
}
