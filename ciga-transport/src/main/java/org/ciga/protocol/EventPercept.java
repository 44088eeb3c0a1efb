package org.ciga.protocol;

import java.util.Optional;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Description;
import org.ciga.ontology.Term;
import org.jspecify.annotations.Nullable;

/**
 * An event that a body perceived, or the start of another body's act.
 *
 * @param term its class, with the attributes that the body perceived
 * @param source the id of the object that it came from
 * @param tick the tick in which it was perceived
 * @param time that tick's game time, in seconds
 */
public record EventPercept(Term term, Optional<String> source, long tick, double time) implements Description {

    @Override
    public Concept type() {
        return term.type();
    }

    @Override
    public @Nullable Object valueOf(Attribute attribute) {
        return term.valueOf(attribute);
    }

    @Override
    public String toString() {
        return term + source.map(id -> " from " + id).orElse("");
    }
}
