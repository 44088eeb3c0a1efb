package org.ciga.system;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.Change;

/** What one body's view must hold, worked out by brute force from the world and from when its sensors scanned. */
final class ExpectedView {
    private static final List<String> SENSES_OF_ITSELF = List.of("visual", "auditory", "tactile", "self");

    private static final class Trace {
        final List<WitnessedSensor> observedBy = new ArrayList<>();
        final Map<String, Object> perceived = new TreeMap<>();

        /** Null while no subscription matches. */
        Map<String, Object> told;
    }

    final List<ModelledSubscription> subscriptions = new ArrayList<>();
    private final Prop.Life self;
    private final boolean infers;
    private final Map<Prop.Life, Trace> traces = new LinkedHashMap<>();
    private final Map<String, Change> departed = new TreeMap<>();

    ExpectedView(Prop.Life self, boolean infers) {
        this.self = self;
        this.infers = infers;
        traces.put(self, new Trace());
    }

    /** Follows one tick; {@code afresh} says that the sensors or the subscriptions have just changed. */
    void tick(List<WitnessedSensor> sensors, List<Prop.Life> living, List<Prop.Life> ended, boolean afresh) {
        departed.clear();
        for (Prop.Life life : ended) {
            Trace trace = traces.get(life);
            if (trace != null
                    && sensors.stream().anyMatch(s -> s.mustNoticeEnd(self.prop, life, trace.observedBy.contains(s)))) {
                forget(life, Change.DESTROYED);
            }
        }
        if (sensors.isEmpty() || sensors.stream().anyMatch(sensor -> sensor.scanned)) {
            scan(sensors, living);
            traces.forEach(this::perceive);
        }
        subscriptions.forEach(subscription -> subscription.startTick(afresh));
        traces.forEach(this::tell);
    }

    private void scan(List<WitnessedSensor> sensors, List<Prop.Life> living) {
        traces.values().forEach(trace -> trace.observedBy.removeIf(s -> s.scanned || !sensors.contains(s)));
        for (WitnessedSensor sensor : sensors) {
            for (Prop.Life life : living) {
                if (sensor.scanned && sensor.mustObserve(self.prop, life)) {
                    traces.computeIfAbsent(life, key -> new Trace()).observedBy.add(sensor);
                }
            }
        }
        for (Prop.Life life : List.copyOf(traces.keySet())) {
            boolean lostItsId = life.over
                    && traces.keySet().stream()
                            .anyMatch(other -> !other.over && other.id().equals(life.id()));
            if (life != self && (lostItsId || traces.get(life).observedBy.isEmpty())) {
                forget(life, Change.DISAPPEARED);
            }
        }
    }

    private void forget(Prop.Life life, Change how) {
        if (traces.remove(life).told != null) {
            departed.put(life.id(), how);
        }
    }

    private void perceive(Prop.Life life, Trace trace) {
        List<String> senses = new ArrayList<>(life == self ? SENSES_OF_ITSELF : List.of());
        List<String> fresh = new ArrayList<>(senses);
        for (WitnessedSensor sensor : trace.observedBy) {
            senses.add(sensor.sense());
            if (sensor.scanned) {
                fresh.add(sensor.sense());
            }
        }
        trace.perceived.keySet().removeIf(name -> reveals(fresh, name) || !reveals(senses, name));
        if (!fresh.isEmpty()) {
            Map<String, Object> truth = life.prop.truth();
            truth.keySet().removeIf(name -> !reveals(fresh, name));
            trace.perceived.putAll(truth);
        }
        if (infers && life.isA("Person") && reveals(senses, "animation")) {
            long fires =
                    traces.keySet().stream().filter(other -> other.isA("Fire")).count();
            trace.perceived.put("animation", "fleeing " + fires);
        }
    }

    private static boolean reveals(List<String> senses, String attribute) {
        return !Collections.disjoint(senses, Prop.SENSES.get(attribute));
    }

    private void tell(Prop.Life life, Trace trace) {
        if (life == self || subscriptions.isEmpty()) {
            trace.told = new TreeMap<>(trace.perceived);
            return;
        }
        double distance = trace.perceived.get("position") instanceof Vec3 there
                        && traces.get(self).perceived.get("position") instanceof Vec3 here
                ? there.distanceTo(here)
                : Double.NaN;
        ModelledSubscription.Perceived object = new ModelledSubscription.Perceived(life, trace.perceived, distance);
        List<ModelledSubscription> matching =
                subscriptions.stream().filter(each -> each.matches(object)).toList();
        if (matching.isEmpty()) {
            if (trace.told != null) {
                departed.put(life.id(), Change.DISAPPEARED);
            }
            trace.told = null;
            return;
        }
        Map<String, Object> before = trace.told == null ? Map.of() : trace.told;
        trace.told = new TreeMap<>();
        trace.perceived.forEach((name, value) -> {
            if (matching.stream().anyMatch(each -> each.asksFor(name))) {
                boolean due = matching.stream().anyMatch(each -> each.asksFor(name) && each.isDue());
                trace.told.put(name, due ? value : before.getOrDefault(name, value));
            }
        });
    }

    /** The attributes of each object in view, by id. */
    Map<String, Map<String, Object>> objects() {
        Map<String, Map<String, Object>> objects = new TreeMap<>();
        traces.forEach((life, trace) -> {
            if (trace.told != null) {
                objects.put(life.id(), trace.told);
            }
        });
        return objects;
    }

    /** How each object that left the view in the last tick did so, by id. */
    Map<String, Change> departed() {
        return departed;
    }
}
