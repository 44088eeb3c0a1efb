package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.WorldEntity;

/** When each sensor of one body scans next. */
final class Schedule {
    /** Multiples of the golden ratio spread evenly over a period, however many bodies there are. */
    private static final double SPREAD = 0.618_033_988_749_895;

    private final SensorSet sensors;
    private final Timeline timeline;
    private final double[] next;

    Schedule(SensorSet sensors, WorldEntity body, Timeline timeline) {
        this.sensors = sensors;
        this.timeline = timeline;
        double phase = spread(body.identity().generation());

        next = new double[sensors.size()];
        Arrays.setAll(next, i -> timeline.seconds() + phase * sensors.period(i));
    }

    /** A share from 0 to 1 for each number. */
    static double spread(long number) {
        return (number * SPREAD) % 1;
    }

    /** The set of sensors whose time has come. The body senses itself with any of them, or always if it has none. */
    int takeDue() {
        int due = next.length == 0 ? SensorSet.SELF : 0;
        for (int i = 0; i < next.length; i++) {
            if (timeline.hasReached(next[i])) {
                due |= SensorSet.SELF | SensorSet.bit(i);
                double period = sensors.period(i);
                if (period > 0) {
                    // Whole periods keep the phase after a long frame, so that bodies do not bunch up.
                    next[i] += period * Math.max(1, Math.floor((timeline.seconds() - next[i]) / period) + 1);
                }
            }
        }
        return due;
    }

    /** The game time at which any sensor is next due. */
    double nextDue() {
        double earliest = next.length == 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        for (double moment : next) {
            earliest = Math.min(earliest, moment);
        }
        return earliest;
    }
}
