package org.ciga.physical.internal.observing;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;
import org.ciga.physical.internal.sensing.SensorSet;
import org.ciga.physical.internal.sensing.SensoryProcessor;
import org.ciga.physical.internal.world.EntitySurvey;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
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

    private final Watched game;
    private final Timeline timeline;
    private final double unitsPerMetre;
    private final WallSurvey walls;
    private final EntitySurvey entities;
    private final Map<Watched.Body, Told> bodies = new LinkedHashMap<>();

    private Optional<String> spotlight = Optional.empty();
    private double wallsAt = Double.NEGATIVE_INFINITY;
    private double countersAt = Double.NEGATIVE_INFINITY;
    private long world;

    /** What a body's state was made from. */
    private record Told(@Nullable SensoryProcessor ofMind, boolean offered, SensorSet sensors, int subscriptions) {
        static Told of(Watched.Body body) {
            SensoryProcessor ofMind = body.processor();
            return new Told(
                    ofMind, body.isOffered(), body.sensorSet(), ofMind == null ? 0 : ofMind.subscriptionChanges());
        }
    }

    Survey(Watched game, World world, Timeline timeline, @Nullable Supplier<List<Wall>> wallsOfGame) {
        this.game = game;
        this.timeline = timeline;
        Space space = world.units().space();
        unitsPerMetre = space.unitsPerMetre();
        entities = new EntitySurvey(world);
        walls = new WallSurvey(wallsOfGame, space, world.faults());
    }

    void writeChanges(Journal journal, Optional<String> spotlit) {
        entities.writeChanges(journal);
        writeBodies(journal);
        if (!spotlight.equals(spotlit)) {
            spotlight = spotlit;
            journal.spotlight(spotlight);
        }

        double now = timeline.seconds();
        if (now >= wallsAt + SECONDS_BETWEEN_WALLS || world != game.worldNumber()) {
            wallsAt = now;
            world = game.worldNumber();
            walls.writeChanges(journal);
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
        walls.writeAll(journal);
        journal.spotlight(spotlight);
        journal.counters(counters());
    }

    private void writeBodies(Journal journal) {
        for (Iterator<Watched.Body> told = bodies.keySet().iterator(); told.hasNext(); ) {
            WorldEntity entity = told.next().entity();
            if (entity.isRemoved()) {
                told.remove();
                journal.bodyGone(entity.id());
            }
        }
        for (Watched.Body body : game.livingBodies()) {
            Told now = Told.of(body);
            if (!now.equals(bodies.put(body, now))) {
                journal.body(describe(body));
            }
        }
    }

    private BodyState describe(Watched.Body body) {
        SensoryProcessor ofMind = body.processor();
        return new BodyState(
                body.entity().id(),
                body.entity().slot(),
                body.entity().type(),
                Optional.ofNullable(body.mind()),
                body.isOffered(),
                body.sensorSet().list().stream()
                        .map(sensor -> new BodyState.Reach(
                                sensor.sense(),
                                Double.isFinite(sensor.reach()) ? sensor.reach() / unitsPerMetre : -1,
                                sensor.fieldOfView(),
                                sensor.periodSeconds()))
                        .toList(),
                ofMind == null ? List.of() : ofMind.subscriptions());
    }

    private Map<String, Long> counters() {
        Counters counters = game.counters();
        Map<String, Long> totals = new LinkedHashMap<>();
        for (Counter counter : Counter.values()) {
            totals.put(counter.name().toLowerCase(Locale.ROOT), counters.get(counter));
        }
        return totals;
    }
}
