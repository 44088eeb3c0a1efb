package org.ciga.ontology;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns named values from outside into a term, gathering every problem on the way. */
final class TermCheck {
    private static final int MOST_PROBLEMS_SHOWN = 100;

    private final Concept type;
    private final @Nullable Object[] values;
    private final @Nullable String[] givenAs;
    private final List<String> problems = new ArrayList<>();

    TermCheck(Concept type, Map<String, ?> given) {
        this.type = type;
        values = new Object[type.attributes().size()];
        givenAs = new String[values.length];
        // Sorted, so that the message does not depend on the map's order.
        for (String name : new TreeSet<>(given.keySet())) {
            if (problems.size() == MOST_PROBLEMS_SHOWN) {
                problems.add("the rest was not checked");
                break;
            }
            accept(name, given.get(name));
        }
    }

    Term complete() {
        for (Attribute attribute : type.attributes()) {
            if (attribute.isRequired() && givenAs[attribute.index()] == null) {
                problems.add("'" + attribute.name() + "' is required");
            }
        }
        return partial();
    }

    Term partial() {
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(type + ": " + String.join("; ", problems));
        }
        return Term.ofCanonical(type, values);
    }

    private void accept(String name, @Nullable Object value) {
        Attribute attribute = type.attributeOrNull(name);
        if (attribute == null) {
            problems.add(type.whyNoAttribute(name));
            return;
        }
        if (value == null && !attribute.mayBeNone()) {
            return;
        }
        String earlier = givenAs[attribute.index()];
        if (earlier != null) {
            problems.add("'" + attribute.name() + "' is given twice, as '" + earlier + "' and as '" + name + "'");
            return;
        }
        givenAs[attribute.index()] = name;
        try {
            values[attribute.index()] = attribute.canonical(value);
        } catch (IllegalArgumentException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
    }
}
