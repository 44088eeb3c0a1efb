package org.ciga.physical.internal.world;

import java.util.Optional;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Space;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** An entity: who it is, and the slot in which its values are kept. */
public final class WorldEntity implements Entity {
    final World world;
    private final Object handle;
    private final Identity identity;
    private final Binding binding;
    private final int slot;

    /** Where it was when it was removed, since its slot may pass to another. */
    private @Nullable RawVector lastPlace;

    private double lastRadius;
    Abilities abilities = Abilities.NONE;

    WorldEntity(World world, Object handle, Identity identity, Binding binding, int slot) {
        this.world = world;
        this.handle = handle;
        this.identity = identity;
        this.binding = binding;
        this.slot = slot;
    }

    void markRemoved() {
        RawVector place = new RawVector();
        place(place);
        lastRadius = radius();
        lastPlace = place;
    }

    /** The masked attributes as they are at this instant, leaving this tick's reading for sensing alone. */
    public Values peek(long mask) {
        Values now = new Values(binding.layout());
        for (long rest = mask & binding.bridged; rest != 0; rest &= rest - 1) {
            AttributeReader reader = binding.reader(Long.numberOfTrailingZeros(rest));
            reader.read(reader.pollOne(handle), 0, now);
        }
        return now;
    }

    /** Where it is at this instant. */
    void peekPlace(RawVector out) {
        peek(binding.position, out);
    }

    /** The way that it faces at this instant, with length 1. */
    public void peekFacing(RawVector out) {
        peek(binding.facing, out);
    }

    /** How loud it is at this instant; NaN if it makes no sound. */
    public double peekLoudness() {
        return peek(1L << binding.loudness).getNumber(binding.loudness);
    }

    private void peek(@Nullable VectorAttribute vector, RawVector out) {
        out.clear();
        if (vector != null && !isRemoved()) {
            vector.check(vector.pollOne(handle), 0, out);
        }
    }

    /** Where it was when last read. */
    public void place(RawVector out) {
        if (lastPlace == null) {
            world.locator().place(slot, out);
        } else {
            out.copy(lastPlace);
        }
    }

    public double radius() {
        return lastPlace == null ? world.locator().radius(slot) : lastRadius;
    }

    /** Its id, as the value of a reference; throws {@link IllegalArgumentException} if its class rules that out. */
    public String idAs(Attribute reference) {
        if (reference.referent().evaluate(type()) == Condition.Truth.FALSE) {
            throw new IllegalArgumentException(
                    this + " is not " + reference.referent().text());
        }
        return id();
    }

    /** Returns whether they differ from the last. */
    public boolean setAbilities(Abilities now) {
        boolean differs = !now.equals(abilities);
        if (differs) {
            abilities = now;
            world.announceChange(this);
        }
        return differs;
    }

    public Identity identity() {
        return identity;
    }

    public Binding binding() {
        return binding;
    }

    /** Its place in the {@link Store}. Once it is removed and no one watches it, that may be another's. */
    public int slot() {
        return slot;
    }

    @Override
    public String id() {
        return identity.id();
    }

    @Override
    public Concept type() {
        return identity.type();
    }

    @Override
    public Object handle() {
        return handle;
    }

    @Override
    public Optional<Vec3> lastPosition() {
        RawVector place = new RawVector();
        place(place);
        return place.isGiven() ? Optional.of(place.toVec3()) : Optional.empty();
    }

    @Override
    public Optional<Vec3> currentPosition() {
        RawVector place = new RawVector();
        peekPlace(place);
        return place.isGiven() ? Optional.of(place.toVec3()) : Optional.empty();
    }

    @Override
    public Space space() {
        return world.units().space();
    }

    @Override
    public boolean isRemoved() {
        return lastPlace != null;
    }

    @Override
    public String toString() {
        return type().name() + " '" + id() + "'";
    }
}
