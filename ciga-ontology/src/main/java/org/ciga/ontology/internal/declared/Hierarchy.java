package org.ciga.ontology.internal.declared;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The immutable closure of a parent relation. Cycles are fine: OWL reads them as equivalence. */
public final class Hierarchy {
    private final List<String> keys;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final int[][] parents;
    private final BitSet[] lineages;
    private final int[] depths;

    /** Numbers the members in the order of the map, whose values must all be keys of it. */
    public Hierarchy(Map<String, ? extends Collection<String>> parentsByKey) {
        keys = List.copyOf(parentsByKey.keySet());
        keys.forEach(key -> indexes.put(key, indexes.size()));
        parents = parentsByKey.values().stream()
                .map(own -> own.stream().mapToInt(this::indexOf).toArray())
                .toArray(int[][]::new);
        lineages = new BitSet[keys.size()];
        depths = new int[keys.size()];
        for (int member : parentsFirst()) {
            lineages[member] = close(member);
            depths[member] = lineages[member].cardinality();
        }
    }

    public boolean isA(int member, int ancestor) {
        return lineages[member].get(ancestor);
    }

    public boolean isA(String member, String ancestor) {
        return isA(indexOf(member), indexOf(ancestor));
    }

    /** Returns a member and then its ancestors, nearest first. It takes time in step with their number. */
    public List<String> lineage(String member) {
        return lineage(member, any -> true);
    }

    /** Does as {@link #lineage(String)} does, but leaves out, and does not climb past, those that fail a test. */
    public List<String> lineage(String member, Predicate<String> wanted) {
        return climb(indexOf(member), new BitSet(), next -> wanted.test(keys.get(next))).stream()
                .map(keys::get)
                .toList();
    }

    /** Returns how many a member's lineage holds. */
    public int depth(String member) {
        return depths[indexOf(member)];
    }

    /** Returns a member and its ancestors, as a new set of their numbers. */
    public BitSet lineageSet(String member) {
        return (BitSet) lineages[indexOf(member)].clone();
    }

    public BitSet setOf(Stream<String> members) {
        BitSet set = new BitSet();
        members.forEach(member -> set.set(indexOf(member)));
        return set;
    }

    public boolean isIn(BitSet set, String member) {
        return set.get(indexOf(member));
    }

    /** Returns the members of a set, each before its ancestors. */
    public List<String> lowestFirst(BitSet set) {
        return set.stream()
                .boxed()
                .sorted(Comparator.comparingInt(member -> -depths[member]))
                .map(keys::get)
                .toList();
    }

    /** Returns those of the members that have no strict descendant among the others. */
    public List<String> mostSpecific(Collection<String> members) {
        List<String> kept = new ArrayList<>();
        for (String member : lowestFirst(setOf(members.stream()))) {
            if (kept.stream().noneMatch(other -> isA(other, member) && !isA(member, other))) {
                kept.add(member);
            }
        }
        return members.stream().filter(Set.copyOf(kept)::contains).toList();
    }

    private int indexOf(String key) {
        return Objects.requireNonNull(indexes.get(key), key);
    }

    /** Orders the members so that, but for cycles, each comes after its parents. A chain may be too long to recurse. */
    private List<Integer> parentsFirst() {
        List<Integer> order = new ArrayList<>();
        int[] parentsTried = new int[parents.length];
        BitSet met = new BitSet();
        Deque<Integer> path = new ArrayDeque<>();
        for (int start = 0; start < parents.length; start = met.nextClearBit(start)) {
            met.set(start);
            path.push(start);
            while (!path.isEmpty()) {
                int member = path.getFirst();
                if (parentsTried[member] == parents[member].length) {
                    order.add(path.pop());
                    continue;
                }
                int parent = parents[member][parentsTried[member]++];
                if (!met.get(parent)) {
                    met.set(parent);
                    path.push(parent);
                }
            }
        }
        return order;
    }

    /** Climbs only as far as the members that are closed already, and takes their lineages whole. */
    private BitSet close(int member) {
        BitSet lineage = new BitSet();
        climb(member, lineage, next -> {
            if (lineages[next] != null) {
                lineage.or(lineages[next]);
            }
            return lineages[next] == null;
        });
        return lineage;
    }

    private List<Integer> climb(int start, BitSet seen, IntPredicate wanted) {
        List<Integer> found = new ArrayList<>(List.of(start));
        seen.set(start);
        for (int i = 0; i < found.size(); i++) {
            for (int parent : parents[found.get(i)]) {
                if (!seen.get(parent)) {
                    seen.set(parent);
                    if (wanted.test(parent)) {
                        found.add(parent);
                    }
                }
            }
        }
        return found;
    }
}
