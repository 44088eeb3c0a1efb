package org.ciga.system;

import java.util.Random;
import org.ciga.ontology.Vec3;
import org.ciga.physical.sensing.Scan;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.sensing.Signal;

/** A real sensor of one body, which notes when it scans, beside a brute-force statement of what it must observe. */
final class WitnessedSensor extends Sensor {
    private static final double WALL_X = 1.25;
    private static final double WALL_DECIBELS = 7;

    @FunctionalInterface
    private interface Rule {
        boolean holds(Prop observer, Prop.Life target, double loudness);
    }

    private final Sensor real;
    private final Rule rule;
    boolean scanned;

    private WitnessedSensor(Sensor real, double frequency, Rule rule) {
        super(real.sense());
        this.real = real.atFrequency(frequency);
        this.rule = rule;
    }

    static WitnessedSensor random(Random random, double frequency) {
        int range = 2 + random.nextInt(5);
        return switch (random.nextInt(6)) {
            case 0 ->
                new WitnessedSensor(
                        Sensors.sight(range), frequency, (me, it, loudness) -> me.at.distanceTo(it.at) <= range);
            case 1, 2 -> narrowSight(range, random.nextBoolean() ? 90 : 180, frequency);
            case 3 -> hearing(range, frequency);
            case 4 ->
                new WitnessedSensor(
                        Sensors.touch(1),
                        frequency,
                        (me, it, loudness) -> me.at.distanceTo(it.at) <= 1 + me.radius + it.radius);
            default ->
                new WitnessedSensor(new Nose(range), frequency, (me, it, loudness) -> me.at.distanceTo(it.at) <= range);
        };
    }

    private static WitnessedSensor narrowSight(int range, int degrees, double frequency) {
        Sensor sight = Sensors.sight(range)
                .fieldOfView(degrees)
                .lineOfSight(signal -> !walled(signal.observerPosition(), signal.sourcePosition()));
        return new WitnessedSensor(sight, frequency, (me, it, loudness) -> {
            // Squares keep the edge of the cone exact on the lattice.
            Vec3 way = it.at.minus(me.at);
            double ahead = way.dot(me.facing);
            boolean inCone =
                    ahead >= 0 && (degrees == 180 || 2 * ahead * ahead >= way.dot(way) * me.facing.dot(me.facing));
            return way.length() <= range && inCone && !walled(me.at, it.at);
        });
    }

    private static WitnessedSensor hearing(int range, double frequency) {
        Sensor ear = Sensors.hearing(range)
                .walls(signal -> walled(signal.observerPosition(), signal.sourcePosition()) ? WALL_DECIBELS : 0);
        return new WitnessedSensor(ear, frequency, (me, it, loudness) -> {
            double metres = me.at.distanceTo(it.at);
            double lost = 20 * Math.log10(Math.max(1, metres)) + (walled(me.at, it.at) ? WALL_DECIBELS : 0);
            return metres <= range && loudness - lost >= 20;
        });
    }

    private static boolean walled(Vec3 from, Vec3 to) {
        return (from.x() < WALL_X) != (to.x() < WALL_X);
    }

    boolean mustObserve(Prop observer, Prop.Life target) {
        return !target.over && applies(observer, target, target.prop.loudness);
    }

    boolean mustNoticeEnd(Prop observer, Prop.Life ended, boolean observedAtLastScan) {
        return sense().equals("olfactory") ? observedAtLastScan : applies(observer, ended, ended.loudness);
    }

    private boolean applies(Prop observer, Prop.Life target, double loudness) {
        return observer.at != null && target.at != null && rule.holds(observer, target, loudness);
    }

    @Override
    public void observe(Scan scan) {
        scanned = true;
        real.observe(scan);
    }

    @Override
    public boolean notices(Signal signal) {
        return real.notices(signal);
    }

    @Override
    public double reach() {
        return real.reach();
    }

    @Override
    public double periodSeconds() {
        return real.periodSeconds();
    }
}
