package org.ciga.cognitive;

import java.util.NoSuchElementException;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Description;
import org.ciga.ontology.Slot;
import org.ciga.ontology.Vec3;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Sighting;
import org.jspecify.annotations.Nullable;

/**
 * An object as a body perceived it in one tick. Immutable. An attribute that the body did not perceive is unknown.
 * Lengths are in metres, with y up.
 */
public sealed class PerceivedObject implements Description permits ObjectPercept {
    final Sighting sighting;
    private final @Nullable Sighting observer;
    private final double time;

    PerceivedObject(Sighting sighting, @Nullable Sighting observer, double time) {
        this.sighting = sighting;
        this.observer = observer;
        this.time = time;
    }

    /** The id by which instructions and other objects refer to it. */
    public final String id() {
        return sighting.identity().id();
    }

    /** Differs between two objects to which the game gave the same id in turn. */
    public final long generation() {
        return sighting.identity().generation();
    }

    /** The game time of the view that it is from, or for a remembered object the time at which it left the view. */
    public final double lastSeen() {
        return time;
    }

    /**
     * Where it is.
     *
     * @throws NoSuchElementException if that is unknown
     */
    public final Vec3 position() {
        return vector(Core.POSITION);
    }

    /**
     * Where one of its smart-object slots is, such as the place to stand to open a door.
     *
     * @throws IllegalArgumentException if its class has no such slot
     * @throws NoSuchElementException if its position is unknown
     */
    public final Vec3 slot(String name) {
        Slot slot = type().slots().stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(type().name() + " has no slot '" + name + "'; it has "
                        + type().slots().stream().map(Slot::name).toList()));
        return slot.positionOn(position(), has(Core.FACING) ? vector(Core.FACING) : new Vec3(0, 0, 1));
    }

    @Override
    public final Concept type() {
        return sighting.type();
    }

    @Override
    public final @Nullable Object valueOf(Attribute attribute) {
        return sighting.valueOf(attribute);
    }

    @Override
    public final double numberOf(Attribute attribute) {
        return sighting.numberOf(attribute);
    }

    @Override
    public final double distance() {
        return observer != null && hasPosition(sighting) && hasPosition(observer)
                ? sighting.values().distanceTo(observer.values())
                : Double.NaN;
    }

    private static boolean hasPosition(Sighting object) {
        return object.knows(object.values().layout().position());
    }

    @Override
    public String toString() {
        return type().name() + " '" + id() + "' " + attributes();
    }
}
