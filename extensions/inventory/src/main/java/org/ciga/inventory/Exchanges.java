package org.ciga.inventory;

import static org.ciga.inventory.Side.exch;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.ciga.physical.Extension;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.world.Entity;

/**
 * Implements the ontology {@code urn:ciga:exchange} for one game: purses, and an act by which two bodies swap items,
 * money and information in one instant, or not at all. Install it beside its inventory. Use it on the game thread only.
 *
 * @param <B> the class of the handles of {@code Trader}s
 */
public final class Exchanges<B> implements Extension {
    private final Inventory<B, ?> inventory;
    private final Counter<B, ?> counter;
    private final List<ObjLongConsumer<? super B>> heirs = new ArrayList<>();

    /** Exchanges of this inventory's items, by its rules of reach and room. Purses start empty. */
    public Exchanges(Inventory<B, ?> inventory) {
        this.inventory = inventory;
        counter = new Counter<>(inventory);
    }

    /** Lets exchanges with no items in them be made from this far, in the game's units, and not only within reach. */
    public Exchanges<B> range(double distance) {
        if (!(distance >= 0)) {
            throw new IllegalArgumentException("a range must be zero or more, not " + distance);
        }
        counter.range = distance;
        return this;
    }

    /** Tells the game what is left in the purse of a body that is being removed. Otherwise that goes with it. */
    public Exchanges<B> onMoneyLeft(ObjLongConsumer<? super B> listener) {
        heirs.add(Objects.requireNonNull(listener));
        return this;
    }

    /** What is in a body's purse. */
    public long moneyOf(B body) {
        return inventory.holdings.game().entity(body).map(counter::moneyOf).orElse(0L);
    }

    /**
     * Fills or empties a body's purse.
     *
     * @throws IllegalArgumentException if the amount is negative, or the body is no {@code Trader} in the game
     */
    public void setMoney(B body, long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("money must be zero or more, not " + amount);
        }
        counter.setMoney(
                inventory
                        .holdings
                        .game()
                        .entity(body)
                        .filter(counter::isTrader)
                        .orElseThrow(() -> new IllegalArgumentException(body + " is no Trader in the game")),
                amount);
    }

    @Override
    public void describe(PhysicalBuilder game) {
        game.bridge(inventory.bodyClass, exch("Trader"), b -> b.integer(exch("money"), this::moneyOf));
        counter.describe(game);
    }

    @Override
    public void start(PhysicalInterface game) {
        if (!inventory.isInstalled) {
            throw new IllegalStateException("Exchanges need their Inventory; install that in the builder too");
        }
    }

    @Override
    public void removing(Entity entity) {
        long left = counter.closePurse(entity);
        if (left > 0) {
            heirs.forEach(heir -> heir.accept(inventory.holdings.body(entity), left));
        }
    }
}
