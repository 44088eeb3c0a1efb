package org.ciga.physical.sensing;

import java.util.Objects;
import org.ciga.protocol.Explanation;
import org.ciga.transport.internal.journal.Reasons;

/**
 * Gives a body a sense. It answers which entities the body can observe now; the ontology then decides which of their
 * attributes that sense reveals.
 *
 * <p>CIGA calls a sensor inside {@code update}, on the game thread. One that keeps no state may serve many bodies.
 * Lengths are in the game's units. {@link Sensors} has the stock ones.
 */
public abstract class Sensor {
    private final String sense;

    /** A sensor for one of the ontology's senses, such as {@code visual}. */
    protected Sensor(String sense) {
        this.sense = Objects.requireNonNull(sense);
    }

    /** Its sense, as {@code ciga:perceptibility} names it in the ontology. */
    public final String sense() {
        return sense;
    }

    /** Tells the scan each entity that its observer can observe now. */
    public abstract void observe(Scan scan);

    /**
     * Whether the observer perceives something that happens now: an event, an act, or the end of an entity. By default
     * it does if it can observe the source, which takes a whole scan; override this where there is a quicker test.
     */
    public boolean notices(Signal signal) {
        return signal.isSourceObserved();
    }

    /**
     * Answers as {@link #notices} does, and says why not. While the game is watched CIGA calls this in its place, so the two
     * must agree, and ask the game the same things. By default it blames the range, or else the sensor's own rule.
     */
    public Explanation explain(Signal signal) {
        if (notices(signal)) {
            return Explanation.PERCEIVED;
        }
        return signal.distanceSquared() > Math.pow(reach() + signal.contactDistance(), 2)
                ? beyond(signal, reach(), signal.contactDistance())
                : Reasons.sensorRule(sense);
    }

    /** For a source that is further than a reach, measured from a gap that does not count. */
    final Explanation beyond(Signal signal, double reach, double gap) {
        double unitsPerMetre = signal.observer().space().unitsPerMetre();
        return Reasons.range(sense, signal.metres() - gap / unitsPerMetre, reach / unitsPerMetre);
    }

    /** The full angle, in degrees round the way its body faces, within which it observes. An observer's map draws it. */
    public double fieldOfView() {
        return Sight.ALL_ROUND;
    }

    /** How far {@link #notices} can be true, in the game's units and beyond the two radii. A finite reach saves asking far bodies. */
    public double reach() {
        return Double.POSITIVE_INFINITY;
    }

    /** Whether the sensor uses the way its body faces, so that the body's bridge must give it. */
    public boolean needsFacing() {
        return false;
    }

    /** The seconds of game time between two scans; 0 for every tick. */
    public double periodSeconds() {
        return 0;
    }

    /**
     * This sensor, scanning only so many times a second of game time. Bodies take turns, so that the work spreads over
     * the frames. Events and speech are still noticed in every tick.
     */
    public final Sensor atFrequency(double perSecond) {
        return new Periodic(this, 1 / Sensors.positive("a frequency", perSecond));
    }
}
