package org.ciga.transport.internal.message;

import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Description;
import org.ciga.ontology.Term;
import org.jspecify.annotations.Nullable;

/** An event as a condition sees it: with its distance in metres from the body that perceives it. */
public record DistantEvent(Term event, double distance) implements Description {

    @Override
    public Concept type() {
        return event.type();
    }

    @Override
    public @Nullable Object valueOf(Attribute attribute) {
        return event.valueOf(attribute);
    }
}
