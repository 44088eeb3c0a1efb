package org.ciga.physical.internal.governing;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ciga.ontology.Vec3;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;
import org.ciga.physical.internal.sensing.SensorSet;
import org.ciga.physical.internal.world.EntitySurvey;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.world.Space;
import org.ciga.physical.world.Wall;
import org.ciga.transport.internal.journal.BodyState;
import org.ciga.transport.internal.journal.Journal;
import org.jspecify.annotations.Nullable;

/** Finds what has changed about bodies, walls and counters by looking, so that nothing else need report it. */
final class Survey {
    private static final double SECONDS_BETWEEN_WALLS = 0.25;
    private static final double SECONDS_BETWEEN_COUNTERS = 1;

    private final Governor governor;
    private final @Nullable Supplier<List<Wall>> wallsOfGame;
    private final EntitySurvey entities;
    private final Map<Avatar, Told> bodies = new LinkedHashMap<>();

    private float[] walls = {};
    private float[] wallHeights = {};
    private float[] windows = {};
    private Optional<String> spotlight = Optional.empty();
    private double wallsAt = Double.NEGATIVE_INFINITY;
    private double countersAt = Double.NEGATIVE_INFINITY;
    private long world;

    /** What a body's state was made from. */
    private record Told(@Nullable Holding holding, boolean offered, SensorSet sensors, int subscriptions) {
        static Told of(Avatar body) {
            Holding holding = body.holding;
            return new Told(
                    holding,
                    body.offered,
                    body.sensorSet(),
                    holding == null ? 0 : holding.processor.subscriptionChanges());
        }
    }

    Survey(Governor governor, @Nullable Supplier<List<Wall>> wallsOfGame) {
        this.governor = governor;
        this.wallsOfGame = wallsOfGame;
        entities = new EntitySurvey(governor.world);
    }

    void writeChanges(Journal journal) {
        entities.writeChanges(journal);
        writeBodies(journal);
        if (!spotlight.equals(governor.observation.spotlight())) {
            spotlight = governor.observation.spotlight();
            journal.spotlight(spotlight);
        }

        double now = governor.timeline.seconds();
        if (now >= wallsAt + SECONDS_BETWEEN_WALLS || world != governor.directory.world()) {
            wallsAt = now;
            world = governor.directory.world();
            float[] wallsBefore = walls;
            float[] heightsBefore = wallHeights;
            float[] windowsBefore = windows;
            governor.world.faults().contain("the game's walls", this::readWalls);
            if (!Arrays.equals(wallsBefore, walls)) {
                journal.walls(walls);
            }
            if (!Arrays.equals(heightsBefore, wallHeights)) {
                journal.wallHeights(wallHeights);
            }
            if (!Arrays.equals(windowsBefore, windows)) {
                journal.windows(windows);
            }
        }
        if (now >= countersAt + SECONDS_BETWEEN_COUNTERS) {
            countersAt = now;
            journal.counters(counters());
        }
    }

    /** Comes straight after {@link #writeChanges}. */
    void writeAll(Journal journal) {
        entities.writeAll(journal);
        bodies.keySet().forEach(body -> journal.body(describe(body)));
        journal.walls(walls);
        journal.wallHeights(wallHeights);
        journal.windows(windows);
        journal.spotlight(spotlight);
        journal.counters(counters());
    }

    private void writeBodies(Journal journal) {
        for (Iterator<Avatar> told = bodies.keySet().iterator(); told.hasNext(); ) {
            WorldEntity entity = told.next().entity();
            if (entity.isRemoved()) {
                told.remove();
                journal.bodyGone(entity.id());
            }
        }
        for (Avatar body : governor.bodies.living()) {
            Told now = Told.of(body);
            if (!now.equals(bodies.put(body, now))) {
                journal.body(describe(body));
            }
        }
    }

    private BodyState describe(Avatar body) {
        double unitsPerMetre = governor.world.units().space().unitsPerMetre();
        Optional<Holding> holding = Optional.ofNullable(body.holding);
        return new BodyState(
                body.entity().id(),
                body.entity().slot(),
                body.entity().type(),
                holding.map(held -> held.session.toString()),
                body.offered,
                body.sensors().stream()
                        .map(sensor -> new BodyState.Reach(
                                sensor.sense(),
                                Double.isFinite(sensor.reach()) ? sensor.reach() / unitsPerMetre : -1,
                                sensor.fieldOfView(),
                                sensor.periodSeconds()))
                        .toList(),
                holding.map(held -> held.processor.subscriptions()).orElse(List.of()));
    }

    private void readWalls() {
        if (wallsOfGame == null) {
            return;
        }
        Map<Boolean, List<Wall>> given =
                wallsOfGame.get().stream().collect(Collectors.partitioningBy(Wall::isSeeThrough));
        walls = endsOf(given.getOrDefault(false, List.of()));
        wallHeights = heightsOf(given.getOrDefault(false, List.of()));
        windows = endsOf(given.getOrDefault(true, List.of()));
    }

    private float[] heightsOf(List<Wall> given) {
        Space space = governor.world.units().space();
        float[] heights = new float[2 * given.size()];
        boolean areLevel = true;
        for (int i = 0; i < heights.length; i++) {
            Wall wall = given.get(i / 2);
            heights[i] =
                    (float) space.toMetres(i % 2 == 0 ? wall.from() : wall.to()).y();
            areLevel &= heights[i] == 0;
        }
        return areLevel ? new float[0] : heights;
    }

    private float[] endsOf(List<Wall> given) {
        Space space = governor.world.units().space();
        float[] ends = new float[4 * given.size()];
        int at = 0;
        for (Wall wall : given) {
            for (Vec3 end : List.of(space.toMetres(wall.from()), space.toMetres(wall.to()))) {
                if (!Float.isFinite((float) end.length())) {
                    throw new IllegalArgumentException(wall + " has an end that is not finite");
                }
                ends[at++] = (float) end.x();
                ends[at++] = (float) end.z();
            }
        }
        return ends;
    }

    private Map<String, Long> counters() {
        Counters counters = governor.counters();
        Map<String, Long> totals = new LinkedHashMap<>();
        for (Counter counter : Counter.values()) {
            totals.put(counter.name().toLowerCase(Locale.ROOT), counters.get(counter));
        }
        return totals;
    }
}
