package org.ciga.physical;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ciga.physical.internal.world.Mismatches;
import org.jspecify.annotations.Nullable;

/**
 * A collection of the game's, such as a scene graph or a physics world, whose things become entities as they come and
 * go. The game then calls neither {@code add} nor {@code remove} for them. The engine adapters have ready ones.
 *
 * <p>Give it its rules, and then give it to {@link PhysicalBuilder#population}. CIGA looks at it when the game is
 * built, at the start of each update, and again before sensing. It also checks the body and the targets of an action
 * before it calls that action. So no bridge is asked about a thing that has gone, and {@code Entity.isRemoved} is up
 * to date in an action.
 *
 * <p>The rules are asked when a thing is first found, in the order in which they were given. A thing that none gives a
 * class is no entity, unless a mind has spawned it. One that cannot be added is reported as a fault, and one whose id
 * is in use is reported and gets a generated one. Use it on the game thread only, and for one game.
 *
 * @param <T> the class of the things, which are the entities' handles
 * @param <P> the subclass itself, so that its own methods can follow these in a chain
 */
public abstract class Population<T, P extends Population<T, P>> {
    private final Class<T> thingClass;
    private final Admission<T> admission = new Admission<>();

    /** Each thing that is there, entity or not, with its place in the order of arrival. */
    private final IdentityHashMap<T, Long> members = new IdentityHashMap<>();

    /** Those that left between two surveys. They may be back before the next, which would then see no change. */
    private final List<T> missed = new ArrayList<>();

    private long arrivals;
    private @Nullable PhysicalInterface ciga;

    /** A population of things of this class. */
    protected Population(Class<T> thingClass) {
        this.thingClass = Objects.requireNonNull(thingClass);
    }

    /** Makes the things that pass a test entities of an ontology class. */
    public final P classify(Predicate<? super T> test, String objectClass) {
        admission.namedClasses.add(Objects.requireNonNull(objectClass));
        return classifyBy(thing -> test.test(thing) ? objectClass : null);
    }

    /** Has a function name each thing's ontology class, or give null where it does not know. */
    public final P classifyBy(Function<? super T, @Nullable String> rule) {
        admission.classRules.add(Objects.requireNonNull(rule));
        return self();
    }

    /** Has a function give each entity's id, or null where it does not know. Otherwise ids are generated. */
    public final P identifyBy(Function<? super T, @Nullable String> rule) {
        admission.idRules.add(Objects.requireNonNull(rule));
        return self();
    }

    /** Keeps the bodies that pass a test as the game's own, like the player's. See {@link Arrival#withheld}. */
    public final P withhold(Predicate<? super T> test) {
        admission.isWithheld = admission.isWithheld.or(test);
        return self();
    }

    @SuppressWarnings("unchecked")
    private P self() {
        return (P) this;
    }

    /** Adds what has come and removes what has gone, now. Only a game that needs a new thing's entity at once calls it. */
    public final void refresh() {
        PhysicalInterface game = ciga();
        game.deferred.enter();
        try {
            survey();
            for (int i = 0; i < missed.size(); i++) {
                if (holds(missed.get(i))) {
                    arrive(missed.get(i));
                }
            }
        } catch (Throwable thrown) {
            game.world.faults().thrown("the survey of " + getClass().getSimpleName(), thrown);
        } finally {
            missed.clear();
            game.deferred.exit();
        }
    }

    /**
     * Ends a thing's entity, and makes a new one by the rules if the thing is there. Call it for a pooled thing that is
     * put away and reused between two updates, and for one of which the rules would now say something else.
     */
    public void renew(T thing) {
        depart(thing);
        if (holds(thing)) {
            arrive(thing);
        } else {
            missed.add(thing);
        }
    }

    /** Gives the builder the bridges that all its things share. Called once, by {@link PhysicalBuilder#population}. */
    protected void describe(PhysicalBuilder builder) {}

    /** Calls {@link #depart} for each thing that has gone, and then {@link #arrive} for each that has come. */
    protected abstract void survey();

    /** Whether a thing is in the game's collection at this instant. It is asked often, so it should be quick. */
    protected abstract boolean holds(T thing);

    /** What a fault calls a thing. */
    protected String nameOf(T thing) {
        return "a " + thing.getClass().getSimpleName();
    }

    /** Makes a thing an entity if the rules say so. It does nothing for one that has arrived already. */
    protected final void arrive(T thing) {
        if (!members.containsKey(thing)) {
            members.put(thing, arrivals++);
            admit(thing);
        }
    }

    /** Removes a thing's entity, if it has one. */
    protected final void depart(T thing) {
        members.remove(thing);
        ciga().remove(thing);
    }

    /**
     * The game that it belongs to.
     *
     * @throws IllegalStateException until that has been built
     */
    public final PhysicalInterface ciga() {
        if (ciga == null) {
            throw new IllegalStateException("this " + getClass().getSimpleName()
                    + " is in no game yet; give it to the builder's population(), and build");
        }
        return ciga;
    }

    private void admit(T thing) {
        if (ciga().world.find(thing) == null) {
            admission.admit(thing, this::nameOf, ciga(), ciga().world.faults());
        }
    }

    void checkRules(Mismatches mismatches) {
        if (ciga != null) {
            throw new IllegalStateException("this " + getClass().getSimpleName() + " is in another game already");
        }
        admission.check(mismatches);
    }

    void join(PhysicalInterface game) {
        ciga = game;
    }

    void check(Object handle) {
        if (!members.containsKey(handle)) {
            return;
        }
        T thing = thingClass.cast(handle);
        try {
            if (!holds(thing)) {
                depart(thing);
                missed.add(thing);
            }
        } catch (Throwable thrown) {
            ciga().world.faults().thrown("looking for " + nameOf(thing), thrown);
        }
    }

    void repopulate() {
        long before = arrivals;
        refresh();
        members.entrySet().stream()
                .filter(member -> member.getValue() < before)
                .sorted(Comparator.comparingLong(Map.Entry::getValue))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::admit);
    }
}
