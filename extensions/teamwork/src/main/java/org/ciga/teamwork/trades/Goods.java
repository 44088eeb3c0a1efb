package org.ciga.teamwork.trades;

import java.util.List;
import java.util.stream.Stream;
import org.ciga.teamwork.internal.Talk;

/**
 * What goes one way in a trade.
 *
 * @param items the ids of items in the game
 * @param money from the giver's purse in the game
 * @param topics what the giver tells about; see {@link Trades#know}
 */
public record Goods(List<String> items, long money, List<String> topics) {
    /** For the other side of a gift. */
    public static final Goods NOTHING = new Goods(List.of(), 0, List.of());

    /** Sorts the lists and drops repeats, and refuses negative money. */
    public Goods {
        items = items.stream().distinct().sorted().toList();
        topics = topics.stream().distinct().sorted().toList();
        Talk.amount("money", money);
    }

    /** Items, by their ids. */
    public static Goods items(String... ids) {
        return new Goods(List.of(ids), 0, List.of());
    }

    /** An amount of money. */
    public static Goods money(long amount) {
        return new Goods(List.of(), amount, List.of());
    }

    /** What the giver knows about these topics. */
    public static Goods information(String... topics) {
        return new Goods(List.of(), 0, List.of(topics));
    }

    /** These and more. */
    public Goods and(Goods more) {
        return new Goods(
                Stream.concat(items.stream(), more.items.stream()).toList(),
                Math.addExact(money, more.money),
                Stream.concat(topics.stream(), more.topics.stream()).toList());
    }
}
