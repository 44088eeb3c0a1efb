package org.ciga.examples.fire.game;

import org.dyn4j.geometry.Vector2;

/** Anything that has a place in the game. */
public interface Thing {

    String name();

    Vector2 position();

    /** Its greatest width. */
    double size();
}
