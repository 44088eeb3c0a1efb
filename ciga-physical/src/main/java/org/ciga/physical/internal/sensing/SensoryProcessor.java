package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.ciga.ontology.Description;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Sensor;
import org.ciga.protocol.EventPercept;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.state.Sighting;
import org.jspecify.annotations.Nullable;

/** Senses for one body while a mind holds it, and reports only what has changed. */
public final class SensoryProcessor {
    private static final int ALL_SENSORS = ~Observed.DESTROYED;

    private final Sensing sensing;
    private final Feed feed;
    private final Backlog backlog;
    private final Interests interests;
    private final Observed observed;

    private @Nullable Perceiver body;
    private @Nullable Plan plan;

    /** The sensors that the bits in {@code observed} stand for, which the game may since have swapped. */
    private @Nullable SensorSet lastSensors;

    private @Nullable Detail self;
    private boolean urgent;
    private boolean sawEnds;

    /** What follows from the body's sensors and subscriptions, and is made anew when they change. */
    private record Plan(SensorSet sensors, Schedule schedule, Report report) {}

    public SensoryProcessor(Sensing sensing, Feed feed, Backlog backlog) {
        this.sensing = sensing;
        this.feed = feed;
        this.backlog = backlog;
        interests = new Interests(sensing.timeline);
        observed = new Observed(sensing.world, feed);
    }

    /** Senses through this body from now on. */
    public void attach(Perceiver attached) {
        body = attached;
        self = null;
        plan = null;
    }

    /** Tells the mind, in the section that is open, that everything has left its view. */
    public void emptyView() {
        Arrays.fill(observed.seenBy, 0);
        observed.dropUnobserved();
    }

    public void detach() {
        observed.discard();
        body = null;
    }

    public void subscribe(String id, Interest interest) {
        interests.put(id, interest);
        plan = null;
    }

    public void unsubscribe(String id) {
        interests.remove(id);
        plan = null;
    }

    /** Has the next pass use every sensor and report every change, whatever their rates. */
    public void hurry() {
        urgent = true;
    }

    /** Runs the sensors that are due, and writes the changes to the view into the section that is open. */
    public void sense() {
        Perceiver sensed = body;
        if (sensed == null) {
            return;
        }
        Plan current = plan;
        SensorSet sensors = sensed.sensorSet();
        // Code that picks a level of detail tends to choose the same sensors again in every frame.
        if (current == null || (sensors != lastSensors && !sensors.isLike(current.sensors))) {
            current = replan(sensed.entity(), sensors);
        }
        lastSensors = sensors;
        int due = current.schedule.takeDue() | (urgent ? ALL_SENSORS : 0);
        boolean ratesDue = interests.advance(urgent);
        urgent = false;
        if (due != 0) {
            scan(sensed.entity(), current.sensors, due);
        }
        if (due != 0 || ratesDue || sawEnds) {
            sawEnds = false;
            observed.dropUnobserved();
            current.report.write(due);
        }
    }

    private Plan replan(WorldEntity entity, SensorSet sensors) {
        Report report;
        if (sensing.inferences.isEmpty() && interests.goByClassAlone() && sensors.scanTogether()) {
            report = new PlainReport(observed, sensors, interests, feed);
            self = null;
        } else {
            self = self == null ? new Detail(entity, null) : self;
            report = new DetailedReport(
                    observed,
                    sensors,
                    interests,
                    sensing.inferences,
                    feed,
                    self,
                    (event, source) -> perceive(event, source.entity(), source.distance()));
        }
        urgent = true;
        plan = new Plan(sensors, new Schedule(sensors, entity, sensing.timeline), report);
        return plan;
    }

    private void scan(WorldEntity entity, SensorSet sensors, int due) {
        int known = observed.size;
        observed.beginScan(due, sensing.places());
        observed.see(entity.slot(), SensorSet.SELF, sensing.places());
        for (int sensor = 0; sensor < sensors.size(); sensor++) {
            int bit = SensorSet.bit(sensor);
            if ((due & bit) != 0) {
                IntList found = sensing.scanner.run(entity, sensors, sensor);
                int[] places = sensing.places();
                for (int i = 0; i < found.size(); i++) {
                    observed.see(found.get(i), bit, places);
                }
            }
        }
        boolean someRest = (sensors.all() & ~due) != 0;
        if (sensing.world.hasEndsInPass() || (someRest && sensing.world.hasWatchedEnds())) {
            observed.unseeGhosts(known, sensing.places());
        }
    }

    void perceive(Term event, @Nullable WorldEntity source, double metres) {
        boolean isOwn = body != null && source == body.entity();
        if (isOwn || interests.admit(event, metres)) {
            Timeline now = sensing.timeline;
            backlog.add(new EventPercept(
                    event, Optional.ofNullable(source).map(WorldEntity::id), now.tick(), now.seconds()));
        }
    }

    void noticeEnds(Predicate<WorldEntity> perceivesEnd) {
        for (int i = 0; i < observed.size; i++) {
            WorldEntity entity = observed.entity(i);
            if (sensing.world.hasJustEnded(entity) && perceivesEnd.test(entity)) {
                observed.seenBy[i] = Observed.DESTROYED;
                sawEnds = true;
            }
        }
    }

    /** Whether a sensor observed an entity at its last scan. */
    boolean wasObserved(WorldEntity entity, Sensor sensor) {
        int index = observed.indexOf(entity);
        int number = lastSensors == null ? -1 : lastSensors.list().indexOf(sensor);
        return index >= 0 && number >= 0 && (observed.seenBy[index] & SensorSet.bit(number)) != 0;
    }

    /** An object with the attributes that the mind knows of it; null if it is not in the mind's view. */
    public @Nullable Description known(String id) {
        WorldEntity entity = sensing.world.withId(id);
        int index = entity == null ? -1 : observed.indexOf(entity);
        if (entity == null || index < 0 || !observed.isShown(index)) {
            return null;
        }
        Detail detail = observed.details[index];
        return new Sighting(entity.identity(), detail == null ? entity.values() : detail.values, observed.told[index]);
    }
}
