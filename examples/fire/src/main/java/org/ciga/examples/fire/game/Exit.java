package org.ciga.examples.fire.game;

import org.dyn4j.geometry.Vector2;

/** A patch of safe ground outside the door. */
public record Exit(Vector2 position) implements Thing {

    @Override
    public String name() {
        return "exit";
    }

    @Override
    public double size() {
        return 2;
    }

    boolean shelters(Person person) {
        return person.position().distance(position) <= size() / 2;
    }
}
