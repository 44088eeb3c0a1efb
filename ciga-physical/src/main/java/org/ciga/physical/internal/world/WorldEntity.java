package org.ciga.physical.internal.world;

import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** An entity, with the values that were last read from it and the version at which each last changed. */
public final class WorldEntity implements Entity {
    final World world;
    private final Object handle;
    private final Identity identity;
    private final Binding binding;
    private final int slot;
    private final Values values;
    private final int[] changedIn;
    private int version;
    private long lastChanged;
    private long readIn = -1;
    private long alreadyRead;

    private final RawVector place = new RawVector();
    private boolean located;
    private double radius;
    private @Nullable RawVector facing;
    private long facedIn = -1;

    boolean removed;
    long endedIn = -1;

    /** How many sensory caches hold its slot, which is not reused until they let go. */
    int watchers;

    WorldEntity(World world, Object handle, Identity identity, Binding binding, int slot) {
        this.world = world;
        this.handle = handle;
        this.identity = identity;
        this.binding = binding;
        this.slot = slot;
        values = new Values(binding.layout());
        changedIn = new int[binding.readers.length];
    }

    /** Reads the position and the radius. */
    void locate() {
        located = true;
        if (binding.position != null) {
            binding.position.readRaw(handle, place);
        }
        if (binding.radius != null) {
            radius = readRadius(binding.radius);
        }
    }

    /** For an entity that may have been added since the last tick located everything. */
    public void locateOnce() {
        if (!located && !removed) {
            locate();
        }
    }

    private double readRadius(ToDoubleFunction<Object> reader) {
        try {
            double given = reader.applyAsDouble(handle);
            if (given >= 0 && given < Double.POSITIVE_INFINITY) {
                return given;
            }
            world.faults().report(binding.place + ", for the radius,", "gave " + given);
        } catch (Throwable thrown) {
            world.faults().thrown(binding.place + ", for the radius,", thrown);
        }
        return 0;
    }

    /** Brings the masked attributes up to date, reading only those that this tick has not read yet. */
    public void read(long mask) {
        if (readIn != world.pass()) {
            readIn = world.pass();
            alreadyRead = 0;
        }
        long due = removed ? 0 : mask & binding.bridged & ~alreadyRead;
        alreadyRead |= due;
        long changed = 0;
        for (; due != 0; due &= due - 1) {
            int index = Long.numberOfTrailingZeros(due);
            if (read(Objects.requireNonNull(binding.readers[index]))) {
                changed |= 1L << index;
                changedIn[index] = version + 1;
            }
        }
        if (changed != 0) {
            version++;
            lastChanged = changed;
        }
    }

    private boolean read(AttributeReader reader) {
        if (reader == binding.position) {
            return binding.position.storeRaw(place, values);
        }
        return reader == binding.facing ? binding.facing.storeRaw(facing(), values) : reader.read(handle, values);
    }

    /** The masked attributes as they are at this instant, leaving this tick's reading for sensing alone. */
    public Values peek(long mask) {
        Values now = new Values(binding.layout());
        for (long rest = mask & binding.bridged; rest != 0; rest &= rest - 1) {
            Objects.requireNonNull(binding.readers[Long.numberOfTrailingZeros(rest)])
                    .read(handle, now);
        }
        return now;
    }

    public Values values() {
        return values;
    }

    /** Rises whenever a reading finds a change. */
    public int version() {
        return version;
    }

    public long changedSince(int earlier) {
        if (version - earlier <= 1) {
            return version == earlier ? 0 : lastChanged;
        }
        long changed = 0;
        for (int i = 0; i < changedIn.length; i++) {
            changed |= changedIn[i] - earlier > 0 ? 1L << i : 0;
        }
        return changed;
    }

    public RawVector place() {
        return place;
    }

    public double radius() {
        return radius;
    }

    /** The way it faces in this tick, with length 1; not given if the bridge has none. */
    public RawVector facing() {
        if (facing == null) {
            facing = new RawVector();
        }
        if (facedIn != world.pass() && binding.facing != null && !removed) {
            facedIn = world.pass();
            binding.facing.readRaw(handle, facing);
        }
        return facing;
    }

    /** NaN if it makes no sound. */
    public double loudness() {
        read(1L << binding.loudness);
        return values.getNumber(binding.loudness);
    }

    /** Its id, as the value of a reference; throws {@link IllegalArgumentException} if its class rules that out. */
    public String idAs(Attribute reference) {
        if (reference.referent().evaluate(type()) == Condition.Truth.FALSE) {
            throw new IllegalArgumentException(
                    this + " is not " + reference.referent().text());
        }
        return id();
    }

    public Identity identity() {
        return identity;
    }

    public Binding binding() {
        return binding;
    }

    /** Its index in arrays that have an item for each entity. */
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
    public Optional<Vec3> position() {
        return place.isGiven() ? Optional.of(place.toVec3()) : Optional.empty();
    }

    @Override
    public boolean isRemoved() {
        return removed;
    }

    @Override
    public String toString() {
        return type().name() + " '" + id() + "'";
    }
}
