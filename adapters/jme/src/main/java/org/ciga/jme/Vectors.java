package org.ciga.jme;

import com.jme3.math.Vector3f;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;

/** Converts between CIGA's vectors and the engine's. Both are in the game's coordinates. Safe for any thread. */
public final class Vectors {

    private Vectors() {}

    /** A new vector of the engine's. */
    public static Vector3f toJme(Vec3 vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    /** A vector of CIGA's. */
    public static Vec3 toCiga(Vector3f vector) {
        return new Vec3(vector.x, vector.y, vector.z);
    }

    static Vector3f of(Space.Axis axis) {
        return new Vector3f((float) axis.of(1, 0, 0), (float) axis.of(0, 1, 0), (float) axis.of(0, 0, 1));
    }

    /** What is left of a vector without its part along a unit axis. */
    static Vector3f across(Vector3f vector, Vector3f axis) {
        return vector.subtract(axis.mult(vector.dot(axis)));
    }

    static double positive(String what, double number) {
        if (!(number > 0) || Double.isInfinite(number)) {
            throw new IllegalArgumentException(what + " must be a positive number, not " + number);
        }
        return number;
    }
}
