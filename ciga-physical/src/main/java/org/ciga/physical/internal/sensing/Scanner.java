package org.ciga.physical.internal.sensing;

import java.util.Objects;
import java.util.function.Predicate;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Scan;
import org.ciga.physical.sensing.Signal;
import org.jspecify.annotations.Nullable;

/** Runs one sensor at a time, and collects the slots of what it observes. */
final class Scanner implements Scan {
    private final World world;
    private final Probe probe;
    private final IntList found = new IntList();
    private final IntList candidates = new IntList();
    private @Nullable WorldEntity observer;

    Scanner(World world) {
        this.world = world;
        probe = new Probe(world, () -> false);
    }

    /** The list is reused by the next scan. A sensor that throws observes nothing. */
    IntList run(WorldEntity body, SensorSet sensors, int sensor) {
        observer = body;
        found.resize(0);
        try {
            sensors.list().get(sensor).observe(this);
        } catch (Throwable thrown) {
            world.faults().thrown(sensors.place(sensor, body), thrown);
            found.resize(0);
        }
        return found;
    }

    @Override
    public WorldEntity observer() {
        return Objects.requireNonNull(observer);
    }

    @Override
    public void observeWithin(double range) {
        world.within(observer().place(), range, found);
    }

    @Override
    public void observeWithin(double range, Predicate<Signal> test) {
        WorldEntity body = observer();
        candidates.resize(0);
        world.within(body.place(), range, candidates);
        for (int i = 0; i < candidates.size(); i++) {
            int slot = candidates.get(i);
            if (slot != body.slot()) {
                probe.aim(body, world.at(slot));
                if (test.test(probe)) {
                    found.add(slot);
                }
            }
        }
    }

    @Override
    public void observe(Object handle) {
        WorldEntity entity = world.find(handle);
        if (entity != null) {
            entity.locateOnce();
            found.add(entity.slot());
        }
    }

    @Override
    public double largestRadius() {
        return world.largestRadius();
    }
}
