package org.ciga.cognitive;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Instruction;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.Validation;
import org.jspecify.annotations.Nullable;

/** The pending instructions of one body. Guarded by the body's lock. */
final class Instructions {
    private final Map<String, ActionHandle> pending = new LinkedHashMap<>();

    /** The game never hears of these, so it could not tell an instruction that waits for one how that ended. */
    private final Set<String> recentUnsent = new LinkedHashSet<>();

    private long count;

    /** The instruction with canonical values, as it is sent. */
    static Instruction validated(Instruction given, Schema schema, View view) throws Rejection {
        Instruction instruction = Validation.inTermsOf(schema, given.with(withIds(given.arguments())));
        Term term = Validation.action(schema, instruction);
        Validation.againstView(term, instruction, id -> view.object(id).orElse(null));
        Map<String, @Nullable Object> canonical = new LinkedHashMap<>();
        instruction
                .arguments()
                .keySet()
                .forEach(name -> canonical.put(name, term.valueOf(term.type().attribute(name))));
        return instruction.with(canonical);
    }

    static Map<String, @Nullable Object> withIds(Map<String, ?> values) {
        Map<String, @Nullable Object> named = new LinkedHashMap<>();
        values.forEach((name, value) -> named.put(name, withIds(value)));
        return named;
    }

    private static @Nullable Object withIds(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(Instructions::withIds).toList();
        }
        return value instanceof PerceivedObject object ? object.id() : value;
    }

    ActionHandle open(Layer layer, Instruction instruction) {
        ActionHandle handle = new ActionHandle(layer, "m" + ++count, instruction);
        pending.put(handle.id(), handle);
        return handle;
    }

    boolean isOverLimit() {
        return pending.size() > Limits.PENDING_ACTIONS;
    }

    void neverSent(String id) {
        recentUnsent.add(id);
        if (recentUnsent.size() > Limits.RECENT_ACTIONS) {
            recentUnsent.remove(recentUnsent.iterator().next());
        }
    }

    boolean wasNeverSent(String id) {
        return recentUnsent.contains(id);
    }

    /** Records feedback, and returns the handle that it is for; null if that has already ended. */
    @Nullable
    ActionHandle record(ActionPercept feedback) {
        ActionHandle handle = feedback.status().isFinal() ? pending.remove(feedback.id()) : pending.get(feedback.id());
        if (handle != null) {
            handle.record(feedback);
        }
        return handle;
    }

    List<ActionHandle> pending() {
        return List.copyOf(pending.values());
    }
}
