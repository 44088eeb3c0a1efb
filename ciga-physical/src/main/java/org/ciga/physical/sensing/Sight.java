package org.ciga.physical.sensing;

import java.util.Objects;
import java.util.function.Predicate;
import org.ciga.protocol.Explanation;
import org.ciga.transport.internal.journal.Reasons;
import org.jspecify.annotations.Nullable;

/** The stock visual sensor: a range, a field of view and the game's line of sight. See {@link Sensors#sight}. */
public final class Sight extends Sensor {
    static final double ALL_ROUND = 360;

    /** So that rounding cannot hide what lies exactly on the edge of the field of view. */
    private static final double EDGE = 1e-12;

    private final double range;
    private final double degrees;
    private final double leastCosine;
    private final @Nullable Predicate<Signal> isClear;
    private final Predicate<Signal> sees = this::notices;

    Sight(double range, double degrees, @Nullable Predicate<Signal> isClear) {
        super("visual");
        this.range = range;
        this.degrees = degrees;
        this.leastCosine = Math.cos(Math.toRadians(degrees / 2)) - EDGE;
        this.isClear = isClear;
    }

    /** Sees only in a cone of this full angle, in degrees, round the way the body faces. */
    public Sight fieldOfView(double angle) {
        if (!(angle > 0 && angle <= ALL_ROUND)) {
            throw new IllegalArgumentException("a field of view must be above 0 and at most 360 degrees, not " + angle);
        }
        return new Sight(range, angle, isClear);
    }

    /** Sees only where the game says that the way is clear. It is asked last, about what is in range and in view. */
    public Sight lineOfSight(Predicate<Signal> test) {
        return new Sight(range, degrees, Objects.requireNonNull(test));
    }

    @Override
    public void observe(Scan scan) {
        if (needsFacing() || isClear != null) {
            scan.observeWithin(range, sees);
        } else {
            scan.observeWithin(range);
        }
    }

    @Override
    public boolean notices(Signal signal) {
        return signal.distanceSquared() <= range * range
                && (!needsFacing() || signal.facingCosine() >= leastCosine)
                && (isClear == null || isClear.test(signal));
    }

    @Override
    public Explanation explain(Signal signal) {
        if (!(signal.distanceSquared() <= range * range)) {
            return beyond(signal, range, 0);
        }
        if (needsFacing() && !(signal.facingCosine() >= leastCosine)) {
            return Reasons.fieldOfView(signal.facingCosine(), degrees);
        }
        return isClear == null || isClear.test(signal) ? Explanation.PERCEIVED : Reasons.BLOCKED;
    }

    @Override
    public double fieldOfView() {
        return degrees;
    }

    @Override
    public double reach() {
        return range;
    }

    @Override
    public boolean needsFacing() {
        return degrees < ALL_ROUND;
    }
}
