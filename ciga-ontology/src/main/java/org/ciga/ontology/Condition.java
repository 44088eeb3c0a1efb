package org.ciga.ontology;

import org.ciga.ontology.internal.syntax.Expression;
import org.jspecify.annotations.Nullable;

/**
 * A predicate over what is known of an object, an event or an action, in three-valued logic. A comparison is false if
 * the class lacks the attribute, and unknown if it has it but the value is unknown.
 *
 * <p>Immutable, and safe to share between threads. The first use with a class compiles the condition for that class;
 * after that, evaluating allocates nothing. A class of another schema gets an {@link IllegalArgumentException}.
 */
public final class Condition {
    /** The outcome of a condition. */
    public enum Truth {
        TRUE,
        FALSE,
        UNKNOWN
    }

    private final Schema schema;
    private final Definitions definitions;
    private final String text;
    private final Expression expression;
    private final boolean usesDistance;

    // Filled without a lock: checks are immutable, so a race only compiles one twice.
    private Check @Nullable [] checksByClass;

    Condition(Schema schema, Definitions definitions, String text, Expression expression) {
        this.schema = schema;
        this.definitions = definitions;
        this.text = text.isBlank() ? "true" : text.strip();
        this.expression = expression;
        usesDistance = definitions.usesDistance(expression);
    }

    public Truth evaluate(Description description) {
        return checkFor(description.type()).evaluate(description);
    }

    /** Tells whether the condition is known to hold. */
    public boolean test(Description description) {
        return evaluate(description) == Truth.TRUE;
    }

    /** Decides from the class alone, giving {@link Truth#UNKNOWN} if values or the distance can matter. */
    public Truth evaluate(Concept type) {
        return checkFor(type) instanceof Check.Fixed fixed ? fixed.truth() : Truth.UNKNOWN;
    }

    /**
     * Returns the attributes that evaluating may read, through defined classes too, with the position if the distance
     * matters. Bit i stands for item i of {@link Concept#attributes()}; attributes past the 64th have no bit.
     */
    public long attributesRead(Concept type) {
        return checkFor(type).reads();
    }

    /** Tells whether it mentions the distance, directly or through a defined class. */
    public boolean usesDistance() {
        return usesDistance;
    }

    /** Returns text that {@link Schema#condition} turns back into an equal condition. */
    public String text() {
        return text;
    }

    /** Conditions are equal if they have one schema and the same text. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Condition condition && schema == condition.schema && text.equals(condition.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }

    Expression expression() {
        return expression;
    }

    private Check checkFor(Concept type) {
        schema.requireOwn(type);
        Check[] checks = checksByClass;
        if (checks == null) {
            checks = new Check[schema.concepts().size()];
            checksByClass = checks;
        }
        Check check = checks[type.index()];
        if (check == null) {
            check = new CheckCompiler(definitions, type).compile(expression);
            checks[type.index()] = check;
        }
        return check;
    }
}
