package org.ciga.physical.internal.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.None;
import org.ciga.ontology.Schema;
import org.ciga.ontology.ValueType;
import org.ciga.physical.world.Space;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Layouts;
import org.jspecify.annotations.Nullable;

/** Every entity, by handle, by id and by slot. Confined to the game thread. */
public final class World {
    private static final String GENERATED = "#";

    private final Schema schema;
    private final Units units;
    private final Faults faults;
    private final Layouts layouts;
    private final Grid grid = new Grid();

    private final IdentityHashMap<Object, WorldEntity> byIdentity = new IdentityHashMap<>();
    private final Map<Object, WorldEntity> byValue = new HashMap<>();
    private final Map<String, WorldEntity> byId = new HashMap<>();
    private final List<@Nullable WorldEntity> bySlot = new ArrayList<>();
    private final IntList freeSlots = new IntList();
    private final List<WorldEntity> stillWatched = new ArrayList<>();
    private final List<WorldEntity> newlyRemoved = new ArrayList<>();

    private long generations;
    private long pass;
    private double largestRadius;

    public World(Schema schema, Space space, Faults faults) {
        this.schema = schema;
        this.units = new Units(space);
        this.faults = faults;
        layouts = new Layouts(schema);
    }

    public WorldEntity add(Object handle, @Nullable String chosenId, Binding binding) {
        WorldEntity same = find(handle);
        if (same != null) {
            throw new IllegalArgumentException(
                    "this handle was already added, as " + same + "; remove it before it is reused");
        }
        if (chosenId != null) {
            checkId(chosenId);
        }
        generations++;
        String id = chosenId == null ? GENERATED + generations : chosenId;
        if (freeSlots.size() == 0) {
            freeSlots.add(bySlot.size());
            bySlot.add(null);
        }
        Identity identity = new Identity(id, generations, binding.layout().type());
        WorldEntity entity = new WorldEntity(this, handle, identity, binding, freeSlots.removeLast());
        bySlot.set(entity.slot(), entity);
        byId.put(id, entity);
        byHandle(handle).put(handle, entity);
        return entity;
    }

    private void checkId(String id) {
        if (id.isEmpty() || id.length() > Limits.ID_CHARS || id.startsWith(GENERATED)) {
            throw new IllegalArgumentException("an id must have 1 to " + Limits.ID_CHARS
                    + " characters, and not start with '" + GENERATED + "' as generated ones do: '" + id + "'");
        }
        if (id.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw new IllegalArgumentException("an id must not hold half of a surrogate pair, which no link can carry");
        }
        if (byId.containsKey(id)) {
            throw new IllegalArgumentException("the id is in use by " + byId.get(id));
        }
    }

    /** A game's objects often have an {@code equals} that changes as they move, so only plain values go by it. */
    private Map<Object, WorldEntity> byHandle(Object handle) {
        return handle instanceof Number || handle instanceof String || handle instanceof UUID ? byValue : byIdentity;
    }

    public void remove(WorldEntity entity) {
        entity.removed = true;
        byId.remove(entity.id());
        byHandle(entity.handle()).remove(entity.handle());
        newlyRemoved.add(entity);
    }

    /** The entity of a handle. An entity stands for its own handle. */
    public @Nullable WorldEntity find(Object handle) {
        if (handle instanceof WorldEntity entity) {
            return entity.removed || entity.world != this ? null : entity;
        }
        return byHandle(handle).get(handle);
    }

    public WorldEntity require(Object handle) {
        WorldEntity entity = find(handle);
        if (entity == null) {
            throw new IllegalArgumentException(
                    "this " + handle.getClass().getSimpleName() + " was never added, or has been removed");
        }
        return entity;
    }

    public @Nullable WorldEntity withId(String id) {
        return byId.get(id);
    }

    /** The entity in a slot that is in use. */
    public WorldEntity at(int slot) {
        return Objects.requireNonNull(bySlot.get(slot));
    }

    public int slots() {
        return bySlot.size();
    }

    /** The entities that have not been removed. */
    public List<WorldEntity> entities() {
        return bySlot.stream()
                .filter(entity -> entity != null && !entity.removed)
                .toList();
    }

    public void watch(int slot) {
        at(slot).watchers++;
    }

    public void unwatch(int slot) {
        at(slot).watchers--;
    }

    /** Starts a pass of sensing, in which each attribute is read once. Returns whether a watched entity was removed. */
    public boolean startPass() {
        pass++;
        boolean watchedEnded = false;
        for (int i = 0; i < newlyRemoved.size(); i++) {
            WorldEntity entity = newlyRemoved.get(i);
            entity.endedIn = pass;
            watchedEnded |= entity.watchers > 0;
            stillWatched.add(entity);
        }
        newlyRemoved.clear();
        if (!stillWatched.isEmpty()) {
            stillWatched.removeIf(this::freeIfUnwatched);
        }
        return watchedEnded;
    }

    private boolean freeIfUnwatched(WorldEntity entity) {
        if (entity.watchers == 0) {
            bySlot.set(entity.slot(), null);
            freeSlots.add(entity.slot());
        }
        return entity.watchers == 0;
    }

    /** Whether a sensory cache may hold an entity that was removed before this pass. */
    public boolean hasWatchedEnds() {
        return !stillWatched.isEmpty();
    }

    /** Whether the game has removed an entity during this pass, which the spatial index then still holds. */
    public boolean hasEndsInPass() {
        return !newlyRemoved.isEmpty();
    }

    /** Whether an entity was removed just before this pass. */
    public boolean hasJustEnded(WorldEntity entity) {
        return entity.endedIn == pass;
    }

    /** Reads where everything is, for the spatial index. */
    public void locate() {
        grid.clear();
        largestRadius = 0;
        for (int slot = 0; slot < bySlot.size(); slot++) {
            WorldEntity entity = bySlot.get(slot);
            if (entity != null && !entity.removed) {
                entity.locate();
                largestRadius = Math.max(largestRadius, entity.radius());
                if (entity.place().isGiven()) {
                    grid.add(slot, entity.place());
                }
            }
        }
    }

    /** Appends the slots of the entities within a range of a place. */
    public void within(RawVector place, double range, IntList slots) {
        if (place.isGiven()) {
            grid.within(place, range, slots);
        }
    }

    public double largestRadius() {
        return largestRadius;
    }

    /** A value as the game gives it, with handles turned into ids and lengths into the ontology's. Not validated. */
    public @Nullable Object translate(Attribute attribute, @Nullable Object value) {
        List<@Nullable Object> items = attribute.isList() ? Units.itemsOf(value) : null;
        if (items == null) {
            return translateItem(attribute, value);
        }
        items.replaceAll(item -> translateItem(attribute, item));
        return items;
    }

    private @Nullable Object translateItem(Attribute attribute, @Nullable Object value) {
        if (attribute.type() != ValueType.REFERENCE) {
            return value == null ? null : units.toOntology(attribute, value);
        }
        if (value == null) {
            return attribute.isList() ? null : None.NONE;
        }
        return require(value).idAs(attribute);
    }

    @Nullable
    Layout layoutOf(Concept type, Object place, Mismatches mismatches) {
        try {
            return layouts.of(type);
        } catch (IllegalArgumentException e) {
            mismatches.add(place, e.getMessage());
            return null;
        }
    }

    long pass() {
        return pass;
    }

    public Schema schema() {
        return schema;
    }

    public Units units() {
        return units;
    }

    public Faults faults() {
        return faults;
    }
}
