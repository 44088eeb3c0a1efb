package org.ciga.ontology.internal.declared;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Works out something that classes inherit. Only some classes hand it down, so it is worked out once for each set of
 * those that a class can lie under, and a deep or wide hierarchy costs no more than its size.
 */
public final class Heritage<T> {
    private static final int MAX_INHERITED = 2_000_000;

    private final Hierarchy hierarchy;
    private final BitSet givers;
    private final BiFunction<String, List<String>, T> fold;
    private final Map<BitSet, T> known = new HashMap<>();

    /** The fold takes a class and the givers in its lineage, lowest first. Only the givers may decide its result. */
    public Heritage(Hierarchy hierarchy, Stream<String> givers, BiFunction<String, List<String>, T> fold) {
        this.hierarchy = hierarchy;
        this.givers = hierarchy.setOf(givers);
        this.fold = fold;
    }

    /** Refuses, before the work begins, a hierarchy in which the classes together would inherit too many things. */
    public Heritage<T> limited(Collection<String> members, String things, ToIntFunction<String> countOfGiver) {
        Map<String, Integer> counts = new HashMap<>();
        Set<BitSet> counted = new HashSet<>();
        long total = 0;
        for (String member : members) {
            BitSet above = giversOf(member);
            if (counted.add(above)) {
                for (String giver : hierarchy.lowestFirst(above)) {
                    total += Math.max(1, counts.computeIfAbsent(giver, countOfGiver::applyAsInt));
                }
            }
            if (total > MAX_INHERITED) {
                throw new UnreadableException("the classes together inherit more than " + MAX_INHERITED + " " + things
                        + "; state fewer of them on classes that have many others under them");
            }
        }
        return this;
    }

    public T of(String member) {
        return known.computeIfAbsent(giversOf(member), above -> fold.apply(member, hierarchy.lowestFirst(above)));
    }

    private BitSet giversOf(String member) {
        BitSet above = hierarchy.lineageSet(member);
        above.and(givers);
        return BitSet.valueOf(above.toLongArray());
    }
}
