package org.ciga.ontology;

/** An immutable point or direction. Between game and mind, lengths are in metres and y is up. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    /** Turns -0.0 into 0.0, so that vectors of equal numbers are equal. */
    public Vec3 {
        x += 0.0;
        y += 0.0;
        z += 0.0;
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** Returns the vector of length 1 that points the same way, or {@link #ZERO} if this one has no length. */
    public Vec3 normalized() {
        double length = length();
        return length == 0 ? ZERO : new Vec3(x / length, y / length, z / length);
    }

    @Override
    public String toString() {
        return "[" + x + ", " + y + ", " + z + "]";
    }
}
