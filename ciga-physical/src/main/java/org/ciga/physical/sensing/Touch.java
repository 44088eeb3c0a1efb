package org.ciga.physical.sensing;

import java.util.function.Predicate;

/** The stock tactile sensor. */
final class Touch extends Sensor {
    private final double reach;
    private final Predicate<Signal> feels = this::notices;

    Touch(double reach) {
        super("tactile");
        this.reach = reach;
    }

    @Override
    public void observe(Scan scan) {
        scan.observeWithin(reach + 2 * scan.largestRadius(), feels);
    }

    @Override
    public boolean notices(Signal signal) {
        double limit = reach + signal.contactDistance();
        return signal.distanceSquared() <= limit * limit;
    }

    @Override
    public double reach() {
        return reach;
    }
}
