package org.ciga.transport.internal.message;

import java.util.List;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.protocol.Subscription;
import org.jspecify.annotations.Nullable;

/** A subscription, checked against the schema. Safe for any thread. */
public final class Interest {
    private final Condition condition;
    private final @Nullable List<String> picked;
    private final double period;
    private final boolean byClassAlone;
    private final long weight;

    /** Compiles a subscription, or throws {@link IllegalArgumentException} to say what is wrong with it. */
    public Interest(Schema schema, Subscription subscription) {
        condition = schema.condition(subscription.where());
        picked = subscription
                .pickedAttributes()
                .map(names -> names.stream().distinct().toList())
                .orElse(null);
        period = subscription.rate().isPresent() ? 1 / subscription.rate().getAsDouble() : 0;
        List<Concept> undecided = schema.concepts().stream()
                .filter(type -> condition.evaluate(type) == Condition.Truth.UNKNOWN)
                .toList();
        byClassAlone = period == 0 && undecided.stream().noneMatch(type -> type.kind() == Concept.Kind.OBJECT);
        // The condition is kept as a tree, and compiled for each class that does not decide it.
        weight = 8 * Weight.ITEM
                + Weight.of(picked)
                + 4L * schema.concepts().size()
                + subscription.where().length() * (16 + 4L * undecided.size());
        for (String name : picked == null ? List.<String>of() : picked) {
            checkAttribute(schema, name);
        }
    }

    private void checkAttribute(Schema schema, String name) {
        List<Concept> matching = schema.concepts().stream()
                .filter(type -> type.kind() == Concept.Kind.OBJECT && condition.evaluate(type) != Condition.Truth.FALSE)
                .toList();
        if (matching.stream().noneMatch(type -> type.findAttribute(name).isPresent())) {
            List<String> names = matching.stream()
                    .flatMap(type -> type.attributes().stream())
                    .map(Attribute::name)
                    .distinct()
                    .sorted()
                    .limit(20)
                    .toList();
            throw new IllegalArgumentException("no object that can match '" + condition.text() + "' has an attribute '"
                    + name + "'; they have " + names);
        }
    }

    public Condition condition() {
        return condition;
    }

    /** The {@link Weight} of keeping it under this id. */
    public long weight(String id) {
        return weight + Weight.of(id);
    }

    /** Whether neither values nor time bear on what it reports of an object. */
    public boolean goesByClassAlone() {
        return byClassAlone;
    }

    /** The least game time between two reports of changes, in seconds. */
    public double period() {
        return period;
    }

    /** The mask of the attributes that it asks for, on objects of one class. */
    public long attributes(Concept type) {
        if (picked == null) {
            return -1L;
        }
        long mask = condition.attributesRead(type);
        for (String name : picked) {
            mask |= type.findAttribute(name)
                    .map(attribute -> 1L << attribute.index())
                    .orElse(0L);
        }
        return mask;
    }

    /** Whether an event passes, for a body this many metres from it. */
    public boolean admits(Term event, double distance) {
        return event.type().isSalient() || condition.test(new DistantEvent(event, distance));
    }
}
