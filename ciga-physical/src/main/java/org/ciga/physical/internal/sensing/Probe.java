package org.ciga.physical.internal.sensing;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.ciga.ontology.Vec3;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.RawVector;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Signal;
import org.jspecify.annotations.Nullable;

/** The one {@link Signal} object that is pointed at each pair in turn. */
final class Probe implements Signal {
    private final double unitsPerMetre;
    private final BooleanSupplier sourceIsObserved;
    private @Nullable WorldEntity observer;
    private @Nullable WorldEntity source;
    private RawVector from = new RawVector();
    private RawVector to = from;
    private @Nullable Occurrence occurrence;

    Probe(World world, BooleanSupplier sourceIsObserved) {
        unitsPerMetre = world.units().space().unitsPerMetre();
        this.sourceIsObserved = sourceIsObserved;
    }

    void aim(WorldEntity observer, WorldEntity source) {
        aim(observer, source, source.place(), null);
    }

    void aim(WorldEntity observer, Occurrence occurrence) {
        aim(observer, occurrence.source(), occurrence.place(), occurrence);
    }

    private void aim(
            WorldEntity observer, @Nullable WorldEntity source, RawVector from, @Nullable Occurrence occurrence) {
        this.observer = observer;
        this.source = source;
        this.from = from;
        this.occurrence = occurrence;
        to = observer.place();
    }

    @Override
    public WorldEntity observer() {
        return Objects.requireNonNull(observer);
    }

    @Override
    public @Nullable WorldEntity source() {
        return source;
    }

    @Override
    public Vec3 observerPosition() {
        return to.toVec3();
    }

    @Override
    public Vec3 sourcePosition() {
        return from.toVec3();
    }

    @Override
    public double distanceSquared() {
        double dx = from.x - to.x;
        double dy = from.y - to.y;
        double dz = from.z - to.z;
        return dx * dx + dy * dy + dz * dz;
    }

    @Override
    public double metres() {
        return Math.sqrt(distanceSquared()) / unitsPerMetre;
    }

    @Override
    public double contactDistance() {
        return observer().radius() + (source == null ? 0 : source.radius());
    }

    @Override
    public double facingCosine() {
        double distance = Math.sqrt(distanceSquared());
        RawVector facing = observer().facing();
        return distance == 0
                ? 1
                : ((from.x - to.x) * facing.x + (from.y - to.y) * facing.y + (from.z - to.z) * facing.z) / distance;
    }

    @Override
    public double loudness() {
        return occurrence != null
                ? occurrence.loudness()
                : Objects.requireNonNull(source).loudness();
    }

    @Override
    public boolean isSourceObserved() {
        return source != null && sourceIsObserved.getAsBoolean();
    }
}
