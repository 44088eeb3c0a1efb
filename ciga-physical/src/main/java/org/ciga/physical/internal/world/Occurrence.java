package org.ciga.physical.internal.world;

import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;
import org.ciga.transport.internal.state.Core;
import org.jspecify.annotations.Nullable;

/** An event or an act at one moment, before anyone has perceived it. */
public final class Occurrence {
    /** Ordinary speech, for a sound whose loudness neither the game nor the ontology gives. */
    private static final double DEFAULT_LOUDNESS = 60;

    private final Term term;
    private final @Nullable WorldEntity source;
    private final RawVector place;
    private final boolean followsSource;
    private final double loudness;
    private long serial;

    /** An event, at its own place if that is given, and otherwise where its source is at this instant. */
    public Occurrence(Term term, @Nullable WorldEntity source, RawVector ownPlace) {
        this(source, term, ownPlace, false);
        if (source != null && !source.isRemoved()) {
            // The game may remove the source before the next tick, and then it cannot be read.
            source.world.locator().locateAgain(source.slot());
        }
        if (source != null && !ownPlace.isGiven()) {
            source.place(ownPlace);
        }
    }

    /** An act, which goes wherever its actor does. */
    public static Occurrence ofAct(Term act, WorldEntity actor) {
        if (!actor.isRemoved() && actor.lastPosition().isEmpty()) {
            // It is new, and may be removed before a tick has read it.
            actor.world.locator().locate(actor.slot());
        }
        return new Occurrence(actor, act, new RawVector(), true);
    }

    private Occurrence(@Nullable WorldEntity source, Term term, RawVector place, boolean followsSource) {
        this.followsSource = followsSource;
        this.term = term;
        this.source = source;
        this.place = place;
        Object given =
                term.type().findAttribute(Core.LOUDNESS).map(term::valueOf).orElse(null);
        loudness = given instanceof Number number
                ? number.doubleValue()
                : term.type().loudness().orElse(DEFAULT_LOUDNESS);
    }

    /** Takes its place among all that the medium has carried. */
    public Occurrence numbered(long number) {
        serial = number;
        return this;
    }

    public long serial() {
        return serial;
    }

    public Concept type() {
        return term.type();
    }

    public Term term() {
        return term;
    }

    public @Nullable WorldEntity source() {
        return source;
    }

    public RawVector place() {
        if (followsSource && source != null) {
            source.place(place);
        }
        return place;
    }

    /** The radius of its source. */
    public double radius() {
        return source == null ? 0 : source.radius();
    }

    public double loudness() {
        return loudness;
    }

    /** Its class, with the attributes that these senses reveal. */
    public Term revealedBy(int senses, Space space) {
        return revealed(term, senses, place().isGiven() ? space.toMetres(place.toVec3()) : null);
    }

    /** What these senses reveal of a term. One that has no position takes this one, in metres, if its class allows. */
    public static Term revealed(Term term, int senses, @Nullable Vec3 position) {
        @Nullable Object[] values = new Object[term.type().attributes().size()];
        for (Attribute attribute : term.type().attributes()) {
            if ((attribute.senseMask() & senses) != 0) {
                Object value = term.valueOf(attribute);
                boolean takesPosition = value == null && attribute.iri().equals(Core.POSITION) && attribute.accepts(0);
                values[attribute.index()] = takesPosition && position != null ? attribute.canonical(position) : value;
            }
        }
        return Term.ofCanonical(term.type(), values);
    }
}
