package org.ciga.physical.internal.sensing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Sensor;
import org.ciga.protocol.Explanation;
import org.ciga.transport.internal.journal.Reasons;
import org.jspecify.annotations.Nullable;

/** Asks a body's sensors whether they notice something that happens now. */
final class Noticing {
    private final World world;
    private final IntList found = new IntList();
    private final Scanner scanner;
    private final Probe probe;
    private @Nullable Perceiver asked;
    private int askedSensor;

    /** Whether sensors are asked for their reasons too. */
    boolean explains;

    private final List<Explanation> refusals = new ArrayList<>();

    /** One that is for use between ticks explains. */
    Noticing(World world, boolean betweenTicks) {
        this.world = world;
        explains = betweenTicks;
        scanner = new Scanner(world, found, betweenTicks);
        probe = new Probe(world, betweenTicks, this::sourceIsObserved);
    }

    /** Why the last body perceived nothing, of a thing that needs one of these senses, or with none named any. */
    Explanation whyNot(List<String> senses) {
        return refusals.isEmpty() ? Reasons.noSensor(senses) : Reasons.furthest(refusals);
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

    /** The senses by which a body perceives an entity, or its end. */
    int senses(Perceiver body, WorldEntity entity) {
        probe.standAt(body.entity().slot());
        probe.aim(entity.slot());
        return ask(body, -1);
    }

    private int ask(Perceiver body, int wantedSenses) {
        asked = body;
        refusals.clear();
        SensorSet sensors = body.sensorSet();
        int noticed = 0;
        for (askedSensor = 0; askedSensor < sensors.size(); askedSensor++) {
            int sense = sensors.sense(askedSensor);
            try {
                if ((sense & wantedSenses & ~noticed) != 0 && notices(sensors.get(askedSensor))) {
                    noticed |= sense;
                }
            } catch (Throwable thrown) {
                world.faults().thrown(sensors.place(askedSensor, body.entity()), thrown);
                refusals.add(Reasons.sensorRule(sensors.get(askedSensor).sense()));
            }
        }
        return noticed;
    }

    private boolean notices(Sensor sensor) {
        if (!explains) {
            return sensor.notices(probe);
        }
        Explanation verdict = sensor.explain(probe);
        if (!verdict.isPerceived()) {
            refusals.add(verdict);
        }
        return verdict.isPerceived();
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
