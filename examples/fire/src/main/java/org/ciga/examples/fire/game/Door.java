package org.ciga.examples.fire.game;

import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Vector2;

/** A door that is as solid as a wall until it has been pushed all the way open. */
public final class Door implements Thing {
    static final double WIDTH = 1.6;

    private static final double SECONDS_TO_OPEN = 1;

    private final Body leaf;
    private final Vector2 facing;
    private double swing;

    Door(Body leaf, Vector2 facing) {
        this.leaf = leaf;
        this.facing = facing;
    }

    @Override
    public String name() {
        return "door";
    }

    @Override
    public Vector2 position() {
        return leaf.getWorldCenter();
    }

    @Override
    public double size() {
        return WIDTH;
    }

    /** The way into the room. */
    public Vector2 facing() {
        return facing.copy();
    }

    /** From 0, shut, to 1, open. */
    public double swing() {
        return swing;
    }

    public boolean isOpen() {
        return swing == 1;
    }

    public void push(double seconds) {
        swing = Math.min(1, swing + seconds / SECONDS_TO_OPEN);
        leaf.setEnabled(!isOpen());
    }

    /** A door that is not yet open falls shut. */
    public void letGo() {
        if (!isOpen()) {
            swing = 0;
        }
    }
}
