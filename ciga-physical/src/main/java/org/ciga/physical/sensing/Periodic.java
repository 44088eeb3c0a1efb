package org.ciga.physical.sensing;

import org.ciga.protocol.Explanation;

/** Another sensor, with a period of its own. */
final class Periodic extends Sensor {
    private final Sensor sensor;
    private final double period;

    Periodic(Sensor sensor, double period) {
        super(sensor.sense());
        this.sensor = sensor;
        this.period = period;
    }

    @Override
    public void observe(Scan scan) {
        sensor.observe(scan);
    }

    @Override
    public boolean notices(Signal signal) {
        return sensor.notices(signal);
    }

    @Override
    public Explanation explain(Signal signal) {
        return sensor.explain(signal);
    }

    @Override
    public double fieldOfView() {
        return sensor.fieldOfView();
    }

    @Override
    public double reach() {
        return sensor.reach();
    }

    @Override
    public boolean needsFacing() {
        return sensor.needsFacing();
    }

    @Override
    public double periodSeconds() {
        return period;
    }
}
