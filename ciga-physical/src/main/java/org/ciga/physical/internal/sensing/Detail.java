package org.ciga.physical.internal.sensing;

import java.util.Optional;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Description;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Sensed;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** One body's own copy of what it has sensed of an entity, for conditions and inferences to read. */
final class Detail implements Sensed {
    private final WorldEntity entity;
    private final Detail self;
    final Values values;

    /** The senses that observe it, and those of them that scanned in this tick. */
    int senses;

    int freshSenses;

    /** The attributes that were read from the entity in this tick, and so are what the link's table will hold. */
    long fresh;

    long inferred;

    /** The attributes that a rule has given in this run of the rules, and that later ones leave alone. */
    long concluded;

    /** The attributes that changed since the mind was last told of them. */
    long untold;

    private @Nullable Values previous;

    /** A null {@code self} makes this the body's detail of itself. */
    Detail(WorldEntity entity, @Nullable Detail self) {
        this.entity = entity;
        this.self = self == null ? this : self;
        values = new Values(entity.binding().layout());
    }

    /** Keeps the present values as the previous ones, before the entity is sensed again. */
    void remember() {
        if (previous == null) {
            previous = values.copy();
        } else {
            previous.take(values, -1L);
        }
    }

    @Override
    public Concept type() {
        return entity.type();
    }

    @Override
    public @Nullable Object valueOf(Attribute attribute) {
        return values.get(attribute.index());
    }

    @Override
    public double numberOf(Attribute attribute) {
        return values.getNumber(attribute.index());
    }

    @Override
    public double distance() {
        return distanceTo(self);
    }

    @Override
    public double distanceTo(Sensed other) {
        return values.distanceTo(((Detail) other).values);
    }

    @Override
    public String id() {
        return entity.id();
    }

    @Override
    public WorldEntity entity() {
        return entity;
    }

    @Override
    public Optional<Description> previous() {
        return previous == null ? Optional.empty() : Optional.of(new Sighting(entity.identity(), previous, -1L));
    }
}
