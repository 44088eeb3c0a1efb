package org.ciga.protocol;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ciga.ontology.Term;
import org.jspecify.annotations.Nullable;

/**
 * An action for a body to perform. Each method that sets something returns a new instruction.
 *
 * <pre>{@code
 * Instruction.of("MoveTo").with("destination", door).whenBusy(WhenBusy.PREEMPT).deadline(10)
 * }</pre>
 */
public final class Instruction {
    private final String action;
    private final Map<String, @Nullable Object> arguments;
    private final WhenBusy whenBusy;
    private final @Nullable String after;
    private final OptionalDouble deadline;
    private final @Nullable Intent intent;

    private Instruction(
            String action,
            Map<String, @Nullable Object> arguments,
            WhenBusy whenBusy,
            @Nullable String after,
            OptionalDouble deadline,
            @Nullable Intent intent) {
        this.action = action;
        this.arguments = arguments;
        this.whenBusy = whenBusy;
        this.after = after;
        this.deadline = deadline;
        this.intent = intent;
    }

    /** An instruction for the action class of this name, with no arguments yet. */
    public static Instruction of(String action) {
        return new Instruction(
                Objects.requireNonNull(action), Map.of(), WhenBusy.QUEUE, null, OptionalDouble.empty(), null);
    }

    /** An instruction to do what a term describes, such as the content of a request. */
    public static Instruction of(Term action) {
        return of(action.type().name()).with(action.attributes());
    }

    /** Sets an argument. Lengths are in metres, and an object is given by its id. */
    public Instruction with(String name, @Nullable Object value) {
        return with(Collections.singletonMap(name, value));
    }

    /** Sets several arguments. */
    public Instruction with(Map<String, ?> values) {
        Map<String, @Nullable Object> more = new LinkedHashMap<>(arguments);
        more.putAll(values);
        return new Instruction(action, Collections.unmodifiableMap(more), whenBusy, after, deadline, intent);
    }

    /** Chooses what happens when a body resource is in use. The default is {@link WhenBusy#QUEUE}. */
    public Instruction whenBusy(WhenBusy choice) {
        return new Instruction(action, arguments, Objects.requireNonNull(choice), after, deadline, intent);
    }

    /** What happens when a body resource is in use. */
    public WhenBusy whenBusy() {
        return whenBusy;
    }

    /** Starts only once the earlier instruction of this id has succeeded, and is aborted if that one does not. */
    public Instruction after(String instructionId) {
        return new Instruction(action, arguments, whenBusy, Objects.requireNonNull(instructionId), deadline, intent);
    }

    /** The id of the instruction that this one waits for. */
    public Optional<String> after() {
        return Optional.ofNullable(after);
    }

    /** Is aborted if it has not ended this many seconds of game time after the game accepts it. */
    public Instruction deadline(double seconds) {
        if (!(seconds > 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException("a deadline must be a positive number of seconds, not " + seconds);
        }
        return new Instruction(action, arguments, whenBusy, after, OptionalDouble.of(seconds), intent);
    }

    /** The seconds of game time that it may take, waiting included. */
    public OptionalDouble deadline() {
        return deadline;
    }

    /** Makes this a communication: once the act succeeds, those who perceived all of it get the intent. */
    public Instruction intent(Intent meaning) {
        return new Instruction(action, arguments, whenBusy, after, deadline, Objects.requireNonNull(meaning));
    }

    /** What the act is meant to communicate. */
    public Optional<Intent> intent() {
        return Optional.ofNullable(intent);
    }

    /** The name of the action class. */
    public String action() {
        return action;
    }

    /** The arguments, as they were given. */
    public Map<String, @Nullable Object> arguments() {
        return arguments;
    }

    /** Arguments are compared as they were given, so a whole number differs from the same as a {@code double}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Instruction that
                && action.equals(that.action)
                && arguments.equals(that.arguments)
                && whenBusy == that.whenBusy
                && Objects.equals(after, that.after)
                && deadline.equals(that.deadline)
                && Objects.equals(intent, that.intent);
    }

    @Override
    public int hashCode() {
        return Objects.hash(action, arguments, whenBusy.name(), after, deadline, intent);
    }

    @Override
    public String toString() {
        return action + (arguments.isEmpty() ? "" : arguments.toString());
    }
}
