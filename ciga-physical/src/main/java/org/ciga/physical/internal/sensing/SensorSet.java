package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import java.util.List;
import org.ciga.ontology.Schema;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.world.Entity;
import org.ciga.transport.internal.state.Core;

/** The sensors of a body. Sets of them are masks, in which bit 0 is the body's sense of itself, and of
 * what every body is told. Immutable. */
public final class SensorSet {
    static final int SELF = 1;

    private final List<Sensor> sensors;
    private final Sensor[] byNumber;
    private final int[] senses;
    private final double[] periods;
    private final double reach;

    public SensorSet(Schema schema, List<Sensor> sensors) {
        this.sensors = List.copyOf(sensors);
        byNumber = sensors.toArray(new Sensor[0]);
        senses = sensors.stream()
                .mapToInt(sensor -> 1 << schema.senses().indexOf(sensor.sense()))
                .toArray();
        periods = sensors.stream().mapToDouble(Sensor::periodSeconds).toArray();
        reach = sensors.stream().mapToDouble(Sensor::reach).max().orElse(0);
    }

    static int bit(int sensor) {
        return 2 << sensor;
    }

    public List<Sensor> list() {
        return sensors;
    }

    Sensor get(int sensor) {
        return byNumber[sensor];
    }

    int size() {
        return senses.length;
    }

    /** The set of every sensor, and the body's sense of itself. */
    int all() {
        return bit(size()) - 1;
    }

    /** Whether these sensors would make the same set. */
    public boolean isMadeOf(Sensor[] others) {
        boolean same = Arrays.equals(byNumber, others);
        for (int i = 0; same && i < others.length; i++) {
            same = periods[i] == others[i].periodSeconds();
        }
        return same;
    }

    boolean scanEveryTick() {
        return Arrays.stream(periods).allMatch(period -> period == 0);
    }

    int sense(int sensor) {
        return senses[sensor];
    }

    double period(int sensor) {
        return periods[sensor];
    }

    public double reach() {
        return reach;
    }

    boolean scanTogether() {
        return Arrays.stream(periods).distinct().count() <= 1;
    }

    /** The senses of a set of sensors. A body knows of itself what any built-in sense could reveal. */
    int sensesOf(int set) {
        int found = (set & SELF) == 0 ? 0 : Core.BUILT_IN_SENSES;
        for (int i = 0; i < senses.length; i++) {
            found |= (set & bit(i)) == 0 ? 0 : senses[i];
        }
        return found;
    }

    String place(int sensor, Entity body) {
        return "the " + sensors.get(sensor).sense() + " sensor of "
                + body.type().name();
    }
}
