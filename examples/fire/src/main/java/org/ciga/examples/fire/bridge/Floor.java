package org.ciga.examples.fire.bridge;

import org.ciga.ontology.Vec3;
import org.dyn4j.geometry.Vector2;

/** The game is flat, and CIGA's points are not. */
final class Floor {

    private Floor() {}

    /** The spot under a point in the game's axes, where z is the height. */
    static Vector2 at(Vec3 point) {
        return new Vector2(point.x(), point.y());
    }
}
