package org.ciga.physical.internal.world;

import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.physical.world.Space;
import org.ciga.transport.internal.state.Core;
import org.jspecify.annotations.Nullable;

/** An event or an act at one moment, before anyone has perceived it. */
public final class Occurrence {
    /** Ordinary speech, for a sound whose loudness neither the game nor the ontology gives. */
    private static final double DEFAULT_LOUDNESS = 60;

    private final Term term;
    private final @Nullable WorldEntity source;
    private final RawVector ownPlace;
    private final double loudness;

    /** An occurrence at its own place if that is given, and otherwise wherever its source is. */
    public Occurrence(Term term, @Nullable WorldEntity source, RawVector ownPlace) {
        this.term = term;
        this.source = source;
        this.ownPlace = ownPlace;
        Object given =
                term.type().findAttribute(Core.LOUDNESS).map(term::valueOf).orElse(null);
        loudness = given instanceof Number number
                ? number.doubleValue()
                : term.type().loudness().orElse(DEFAULT_LOUDNESS);
        if (source != null) {
            source.locateOnce();
        }
    }

    public Concept type() {
        return term.type();
    }

    public @Nullable WorldEntity source() {
        return source;
    }

    public RawVector place() {
        return ownPlace.isGiven() || source == null ? ownPlace : source.place();
    }

    public double loudness() {
        return loudness;
    }

    /** Its class, with the attributes that these senses reveal. */
    public Term revealedBy(int senses, Space space) {
        @Nullable Object[] values = new Object[type().attributes().size()];
        for (Attribute attribute : type().attributes()) {
            if ((attribute.senseMask() & senses) != 0) {
                values[attribute.index()] = attribute.iri().equals(Core.POSITION) && place().isGiven()
                        ? attribute.canonical(space.toMetres(place().toVec3()))
                        : term.valueOf(attribute);
            }
        }
        return Term.of(type(), values);
    }
}
