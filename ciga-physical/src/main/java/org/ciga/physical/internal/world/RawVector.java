package org.ciga.physical.internal.world;

import org.ciga.ontology.Vec3;
import org.ciga.physical.bridging.VectorReader;

/** A vector as the game gave it, in its own coordinates. */
public final class RawVector implements VectorReader.Out {
    public double x = Double.NaN;
    public double y = Double.NaN;
    public double z = Double.NaN;
    private boolean given;

    @Override
    public void set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        given = true;
    }

    public void copy(RawVector other) {
        set(other.x, other.y, other.z);
        given = other.given;
    }

    public void clear() {
        set(Double.NaN, Double.NaN, Double.NaN);
        given = false;
    }

    public boolean isGiven() {
        return given;
    }

    /** NaN if either is not given. */
    public double distanceSquared(RawVector other) {
        double dx = x - other.x;
        double dy = y - other.y;
        double dz = z - other.z;
        return dx * dx + dy * dy + dz * dz;
    }

    public Vec3 toVec3() {
        return new Vec3(x, y, z);
    }
}
