package org.ciga.examples.fire.game;

import org.dyn4j.geometry.Vector2;

/** Flames on the floor. They are not solid. */
public final class Fire implements Thing {
    /** It stops growing here, so the scene keeps for a player who comes late. */
    public static final double FULL_SIZE = 1.5;

    /** What is burning. */
    public enum Kind {
        ORDINARY,
        ELECTRICAL
    }

    private final Kind kind;
    private final Vector2 position;
    private final double growthPerSecond;
    private double size;

    Fire(Kind kind, Vector2 position, double size, double growthPerSecond) {
        this.kind = kind;
        this.position = position;
        this.size = size;
        this.growthPerSecond = growthPerSecond;
    }

    @Override
    public String name() {
        return "fire";
    }

    @Override
    public Vector2 position() {
        return position.copy();
    }

    @Override
    public double size() {
        return size;
    }

    public Kind kind() {
        return kind;
    }

    public double celsius() {
        return 300 + 300 * size;
    }

    public boolean isOut() {
        return size == 0;
    }

    void burn(double seconds) {
        if (!isOut()) {
            size = Math.min(FULL_SIZE, size + growthPerSecond * seconds);
        }
    }

    void flareUp() {
        size = FULL_SIZE;
    }

    void goOut() {
        size = 0;
    }
}
