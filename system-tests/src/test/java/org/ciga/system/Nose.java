package org.ciga.system;

import org.ciga.physical.sensing.Scan;
import org.ciga.physical.sensing.Sensor;

/** The least that a game can write as a sensor, for a sense that only its own ontology has. */
final class Nose extends Sensor {
    private final double range;

    Nose(double range) {
        super("olfactory");
        this.range = range;
    }

    @Override
    public void observe(Scan scan) {
        scan.observeWithin(range);
    }
}
