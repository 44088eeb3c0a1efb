package org.ciga.physical.sensing;

/** The stock sensors. They are immutable, so one may serve every body. Lengths are in the game's units. */
public final class Sensors {

    private Sensors() {}

    /** Sees all round, up to a range, through everything. Narrow it with {@link Sight}'s methods. */
    public static Sight sight(double range) {
        return new Sight(positive("the range of sight", range), Sight.ALL_ROUND, null);
    }

    /** Hears what is loud enough, up to a range, with no walls or noise. Add them with {@link Hearing}'s methods. */
    public static Hearing hearing(double range) {
        return new Hearing(positive("the range of hearing", range), signal -> 0, signal -> 0, Hearing.QUIET_ROOM);
    }

    /** Feels what is within reach, measured between the radii that the bridges give. */
    public static Sensor touch(double reach) {
        return new Touch(reach == 0 ? 0 : positive("the reach of touch", reach));
    }

    static double positive(String what, double value) {
        if (!(value > 0)) {
            throw new IllegalArgumentException(what + " must be above zero, not " + value);
        }
        return value;
    }
}
