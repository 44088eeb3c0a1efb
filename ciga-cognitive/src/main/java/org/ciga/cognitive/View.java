package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Description;
import org.ciga.ontology.Schema;
import org.ciga.protocol.EventPercept;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Departures;
import org.ciga.transport.internal.state.ObjectChange;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * All that a body perceived at the end of one tick, and what it remembers. Immutable, so it may be kept and read on
 * any thread. Lists are nearest first; ties, and objects of unknown position, go by id.
 */
public final class View {
    private static final Comparator<PerceivedObject> NEAREST =
            Comparator.comparingDouble(PerceivedObject::distance).thenComparing(PerceivedObject::id);

    private final Schema schema;
    private final Set<String> unimplemented;
    private final String body;
    private final Snapshot snapshot;
    private final int selfIndex;
    private final @Nullable Sighting self;
    private final long tick;
    private final double time;

    View(Schema schema, Set<String> unimplemented, String body, Snapshot snapshot, long tick, double time) {
        this.schema = schema;
        this.unimplemented = unimplemented;
        this.body = body;
        this.snapshot = snapshot;
        this.tick = tick;
        this.time = time;
        selfIndex = snapshot.indexOf(body);
        self = selfIndex < 0 ? null : snapshot.get(selfIndex);
    }

    /** The last tick that brought this body percepts. */
    public long tick() {
        return tick;
    }

    /** That tick's game time, in seconds. */
    public double time() {
        return time;
    }

    /** Whether the body has not sensed yet, in this world. Once it has, its view holds at least itself. */
    public boolean isEmpty() {
        return snapshot.size() == 0;
    }

    /**
     * The body itself.
     *
     * @throws NoSuchElementException if it has not sensed yet
     */
    public PerceivedObject self() {
        if (self == null) {
            throw new NoSuchElementException("the body '" + body + "' has not sensed yet; wait for its first percepts");
        }
        return perceived(self);
    }

    /**
     * The body itself, as a generated type.
     *
     * @throws NoSuchElementException if it has not sensed yet, or is not of that type
     */
    public <T extends TypedObject> T self(ObjectType<T> type) {
        return type.from(self()).orElseThrow(() -> new NoSuchElementException(self() + " is no " + type));
    }

    /**
     * Whether the game implements an action, and the body, as it is now, has that and the resources for it. Only one
     * under {@code ciga:Adaptable} can lack them; its {@link #self} lists them as {@code bodyActions}, {@code
     * bodySenses} and {@code bodyResources}.
     *
     * @throws IllegalArgumentException if the ontology has no such action
     */
    public boolean can(String action) {
        Concept type = schema.concept(action, Concept.Kind.ACTION);
        return !unimplemented.contains(type.name()) && bodyHas(type);
    }

    /**
     * The action to speak with, for a mind that has not chosen one. Of those that the body {@link #can} do, that can be
     * heard and that need no argument, it is {@code Say}, or else the schema's first.
     */
    public Optional<Concept> speechAct() {
        return schema.concepts().stream()
                .filter(type -> type.kind() == Concept.Kind.ACTION
                        && type.senses().contains("auditory")
                        && type.attributes().stream().noneMatch(Attribute::isRequired)
                        && can(type.iri()))
                .min(Comparator.comparing(type -> !type.name().equals("Say")));
    }

    boolean bodyHas(Concept action) {
        List<?> actions = ownList(Core.BODY_ACTIONS);
        return actions == null || actions.contains(action.name());
    }

    /** Null if the body has no such attribute, or has not sensed yet. */
    @Nullable
    List<?> ownList(String iri) {
        Attribute attribute =
                self == null ? null : self.type().findAttribute(iri).orElse(null);
        return self != null && attribute != null && self.valueOf(attribute) instanceof List<?> list ? list : null;
    }

    /** The object of this id, if it is in view. */
    public Optional<PerceivedObject> object(String id) {
        int index = snapshot.indexOf(id);
        return index < 0 ? Optional.empty() : Optional.of(perceived(snapshot.get(index)));
    }

    /** The object of this id, if it is in view and of a generated type. */
    public <T extends TypedObject> Optional<T> object(String id, ObjectType<T> type) {
        return object(id).flatMap(type::from);
    }

    /** Every object in view but the body itself. */
    public List<PerceivedObject> objects() {
        return others(object -> true);
    }

    /** The objects in view, but for the body itself, that meet a condition such as {@code Fire and size > 0.5}. */
    public List<PerceivedObject> objects(String condition) {
        return others(schema.condition(condition)::test);
    }

    /** The objects in view, but for the body itself, that are of a generated type. */
    public <T extends TypedObject> List<T> objects(ObjectType<T> type) {
        return objects(type.condition()).stream().map(type.wrap).toList();
    }

    /** The nearest of {@link #objects(ObjectType)}. */
    public <T extends TypedObject> Optional<T> nearest(ObjectType<T> type) {
        return nearest(type.condition()).map(type.wrap);
    }

    /** The nearest of {@link #objects(String)}. */
    public Optional<PerceivedObject> nearest(String condition) {
        Condition wanted = schema.condition(condition);
        PerceivedObject nearest = null;
        double least = Double.NaN;
        for (int i = 0; i < snapshot.size(); i++) {
            PerceivedObject object = perceived(snapshot.get(i));
            double distance = object.distance();
            // The distance is the cheaper test, and rules out most.
            if (i != selfIndex
                    && !(distance > least)
                    && (nearest == null || NEAREST.compare(object, nearest) < 0)
                    && wanted.test(object)) {
                nearest = object;
                least = distance;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** The objects in view that, by what is perceived of them, afford this action or one below it. */
    public List<PerceivedObject> affording(String action) {
        String iri = schema.concept(action, Concept.Kind.ACTION).iri();
        return others(object -> object.affords(iri));
    }

    /** Those of {@link #affording(String)} that are of a generated type. */
    public <T extends TypedObject> List<T> affording(ActionType<?> action, ObjectType<T> type) {
        return type.among(affording(action.iri));
    }

    /**
     * The objects that have left the view and were not seen to be destroyed, as they last were, most recent first. At
     * least the last 1,024 to leave are remembered, unless {@link Connector#remember} chose another number.
     */
    public List<PerceivedObject> remembered() {
        Map<String, Departures.Departure> gone = snapshot.departures().latestById();
        for (int i = 0; i < snapshot.size(); i++) {
            gone.remove(snapshot.get(i).identity().id());
        }
        return gone.values().stream()
                .filter(departure -> !departure.destroyed())
                .map(departure -> new PerceivedObject(departure.sighting(), self, departure.time()))
                .toList();
    }

    /** The object of this id as it was last perceived: from the view, or else from memory. */
    public Optional<PerceivedObject> lastSeen(String id) {
        return object(id)
                .or(() -> remembered().stream()
                        .filter(object -> object.id().equals(id))
                        .findFirst());
    }

    private List<PerceivedObject> others(Predicate<PerceivedObject> wanted) {
        List<PerceivedObject> found = new ArrayList<>();
        for (int i = 0; i < snapshot.size(); i++) {
            PerceivedObject object = perceived(snapshot.get(i));
            if (i != selfIndex && wanted.test(object)) {
                found.add(object);
            }
        }
        found.sort(NEAREST);
        return Collections.unmodifiableList(found);
    }

    private boolean isSelf(Sighting object) {
        return self != null && object.identity().equals(self.identity());
    }

    private PerceivedObject perceived(Sighting object) {
        return new PerceivedObject(object, self, time);
    }

    Snapshot snapshot() {
        return snapshot;
    }

    /** This view with only the body itself and the objects that pass a test. */
    View only(Predicate<Description> test) {
        return new View(
                schema,
                unimplemented,
                body,
                snapshot.only(object -> isSelf(object) || test.test(perceived(object))),
                tick,
                time);
    }

    /** The objects that pass a test, the body itself too if it does. */
    Snapshot matching(Condition condition) {
        return snapshot.only(object -> condition.test(perceived(object)));
    }

    List<ObjectPercept> changes(Snapshot earlier, Snapshot now) {
        List<ObjectChange> changes = now.changesSince(earlier);
        ObjectPercept[] percepts = new ObjectPercept[changes.size()];
        Arrays.setAll(percepts, i -> new ObjectPercept(changes.get(i), self, time));
        return List.of(percepts);
    }

    /** The metres to an event's position, or else to its source's; NaN if neither is known. */
    double distanceTo(EventPercept event) {
        if (self != null && event.has(Core.POSITION) && self().has(Core.POSITION)) {
            return event.vector(Core.POSITION).distanceTo(self().position());
        }
        return event.source()
                .flatMap(this::object)
                .map(PerceivedObject::distance)
                .orElse(Double.NaN);
    }

    @Override
    public String toString() {
        return "the view of '" + body + "' at tick " + tick + ": " + objects();
    }
}
