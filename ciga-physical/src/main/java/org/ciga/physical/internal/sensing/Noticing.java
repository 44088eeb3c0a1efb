package org.ciga.physical.internal.sensing;

import java.util.Objects;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.jspecify.annotations.Nullable;

/** Asks a body's sensors whether they notice something that happens now. */
final class Noticing {
    private final World world;
    private final IntList found = new IntList();
    private final Scanner scanner;
    private final Probe probe;
    private @Nullable Perceiver asked;
    private int askedSensor;

    Noticing(World world) {
        this.world = world;
        scanner = new Scanner(world, found);
        probe = new Probe(world, this::sourceIsObserved);
    }

    /** The senses by which a body perceives an occurrence. */
    int senses(Perceiver body, Occurrence occurrence) {
        probe.standAt(body.entity().slot());
        probe.aim(occurrence);
        return ask(body, occurrence.type().senseMask());
    }

    /** How far the last occurrence was from the last body. */
    double metres() {
        return probe.metres();
    }

    boolean seesEnd(Perceiver body, WorldEntity removed) {
        probe.standAt(body.entity().slot());
        probe.aim(removed.slot());
        return ask(body, -1) != 0;
    }

    private int ask(Perceiver body, int wantedSenses) {
        asked = body;
        SensorSet sensors = body.sensorSet();
        int noticed = 0;
        for (askedSensor = 0; askedSensor < sensors.size(); askedSensor++) {
            int sense = sensors.sense(askedSensor);
            try {
                if ((sense & wantedSenses & ~noticed) != 0
                        && sensors.get(askedSensor).notices(probe)) {
                    noticed |= sense;
                }
            } catch (Throwable thrown) {
                world.faults().thrown(sensors.place(askedSensor, body.entity()), thrown);
            }
        }
        return noticed;
    }

    private boolean sourceIsObserved() {
        Perceiver body = Objects.requireNonNull(asked);
        WorldEntity source = Objects.requireNonNull(probe.source());
        SensorSet sensors = body.sensorSet();
        if (!source.isRemoved()) {
            found.resize(0);
            world.locator().locate(source.slot());
            scanner.run(body.entity().slot(), sensors, askedSensor);
            return found.contains(source.slot());
        }
        SensoryProcessor processor = body.processor();
        return processor != null && processor.wasObserved(source, sensors.get(askedSensor));
    }
}
