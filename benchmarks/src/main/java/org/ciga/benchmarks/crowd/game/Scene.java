package org.ciga.benchmarks.crowd.game;

import java.util.Locale;

/**
 * The size of a crowd, and how busy it is.
 *
 * @param side of the square that it lives on, in metres
 * @param movingShare of the entities, in each tick
 * @param replacedPerTick how many die, and how many others spawn
 */
public record Scene(int entities, int agents, float side, double movingShare, double replacedPerTick) {
    public static final int TICKS_PER_SECOND = 60;
    public static final float SIGHT_METRES = 25;

    public static final Scene SPARSE = new Scene(10_000, 1_000, 1_000, 0.2, 0);
    public static final Scene DENSE = new Scene(10_000, 1_000, 300, 0.2, 0);
    public static final Scene LARGE = SPARSE.times(10);

    /** This many times the entities, the agents and the area. */
    public Scene times(double factor) {
        return new Scene(
                (int) Math.round(entities * factor),
                (int) Math.round(agents * factor),
                (float) (side * Math.sqrt(factor)),
                movingShare,
                replacedPerTick * factor);
    }

    public Scene allMoving() {
        return new Scene(entities, agents, side, 1, replacedPerTick);
    }

    public Scene replacing(double sharePerTick) {
        return new Scene(entities, agents, side, movingShare, entities * sharePerTick);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d entities and %,d agents on %,.0f x %3$,.0f m", entities, agents, side);
    }
}
