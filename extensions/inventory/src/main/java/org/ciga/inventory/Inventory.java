package org.ciga.inventory;

import static org.ciga.inventory.Holdings.inv;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.ciga.ontology.Vec3;
import org.ciga.physical.Extension;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Implements the ontology {@code urn:ciga:inventory} for one game, and keeps the one record of who holds what. Install
 * it in the builder. Use it on the game thread only.
 *
 * <p>A held item stays an entity, and is placed where its holder is in each tick. An action is decided whole in the
 * instant that it starts, and bodies act one after another, so two never both get an item. A body that is removed drops
 * all that it holds.
 *
 * @param <B> the class of the handles of {@code Carrier}s
 * @param <I> the class of the handles of {@code Item}s
 */
public final class Inventory<B, I> implements Extension {
    final Class<B> bodyClass;
    private final Class<I> itemClass;
    final Holdings<B, I> holdings;
    final Handling<B, I> handling;
    boolean isInstalled;

    /**
     * Hears of each change of hands, once it has been made.
     *
     * @param <B> the class of bodies
     * @param <I> the class of items
     */
    @FunctionalInterface
    public interface Listener<B, I> {
        /** An item has gone from one holder to another. Null stands for no one. */
        void transferred(I item, @Nullable B from, @Nullable B to);
    }

    /**
     * An inventory in which every item is portable, and bodies reach 1 m and carry any number.
     *
     * @param place moves an item to a point, in the game's coordinates
     */
    public Inventory(Class<B> bodyClass, Class<I> itemClass, BiConsumer<? super I, Vec3> place) {
        this.bodyClass = Objects.requireNonNull(bodyClass);
        this.itemClass = Objects.requireNonNull(itemClass);
        holdings = new Holdings<>(Objects.requireNonNull(place));
        handling = new Handling<>(holdings);
    }

    /** Sets how far a body reaches, from position to position, in the game's units. */
    public Inventory<B, I> reach(double distance) {
        if (!(distance >= 0)) {
            throw new IllegalArgumentException("a reach must be zero or more, not " + distance);
        }
        return reach((from, to) -> from.distanceTo(to) <= distance);
    }

    /** Has a test say whether a body at one point reaches another, as where walls matter. */
    public Inventory<B, I> reach(BiPredicate<Vec3, Vec3> test) {
        handling.reaches = Objects.requireNonNull(test);
        return this;
    }

    /** Lets bodies pick up only the items that pass a test. Minds perceive its result as {@code portable}. */
    public Inventory<B, I> portable(Predicate<? super I> test) {
        handling.isPortable = Objects.requireNonNull(test);
        return this;
    }

    /** Lets a body take an item only if a test says that it has room, by number, weight or any rule of the game's. */
    public Inventory<B, I> room(BiPredicate<? super B, ? super I> test) {
        handling.hasRoom = Objects.requireNonNull(test);
        return this;
    }

    /** Tells the game of every change of hands, whatever its cause. Both parties are still in the game then. */
    public Inventory<B, I> onTransfer(Listener<? super B, ? super I> listener) {
        holdings.listeners.add(Objects.requireNonNull(listener));
        return this;
    }

    /** Who holds an item. */
    public Optional<B> holderOf(I item) {
        return holdings.game().entity(item).map(holdings::holderOf).map(holdings::body);
    }

    /** What a body holds, in the order in which it got them. */
    public List<I> heldBy(B body) {
        return holdings.game().entity(body).stream()
                .flatMap(entity -> holdings.heldBy(entity).stream())
                .map(holdings::item)
                .toList();
    }

    /**
     * Puts an item in a body's hands, whoever had it, and whatever the rules say.
     *
     * @throws IllegalArgumentException if the one is no {@code Item} in the game, or the other no {@code Carrier}
     */
    public void give(I item, B body) {
        holdings.pass(require(item, "Item"), require(body, "Carrier"));
    }

    /**
     * Has an item's holder drop it, if it has one.
     *
     * @throws IllegalArgumentException if it is no {@code Item} in the game
     */
    public void drop(I item) {
        holdings.pass(require(item, "Item"), null);
    }

    private Entity require(Object handle, String className) {
        return holdings.game()
                .entity(handle)
                .filter(entity -> holdings.isA(entity, className))
                .orElseThrow(() -> new IllegalArgumentException(handle + " is no " + className + " in the game"));
    }

    @Override
    public void describe(PhysicalBuilder game) {
        game.bridge(bodyClass, inv("Carrier"), b -> b.list(inv("carries"), this::heldBy))
                .bridge(
                        itemClass,
                        inv("Item"),
                        b -> b.reference(inv("heldBy"), item -> holderOf(item).orElse(null))
                                .flag(inv("portable"), item -> handling.isPortable.test(item)));
        handling.describe(game);
        isInstalled = true;
    }

    @Override
    public void start(PhysicalInterface game) {
        holdings.join(game);
    }

    @Override
    public void removing(Entity entity) {
        holdings.forget(entity);
    }

    @Override
    public void tick(double seconds) {
        holdings.carryAlong();
    }
}
