package org.ciga.ontology.internal.declared;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The immutable closure of a parent relation. Cycles are fine: OWL reads them as equivalence. */
public final class Hierarchy {
    private final List<String> keys;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final int[][] parents;
    private final BitSet[] lineages;

    /** Numbers the members in the order of the map, whose values must all be keys of it. */
    public Hierarchy(Map<String, ? extends Collection<String>> parentsByKey) {
        keys = List.copyOf(parentsByKey.keySet());
        keys.forEach(key -> indexes.put(key, indexes.size()));
        parents = parentsByKey.values().stream()
                .map(own -> own.stream().mapToInt(this::indexOf).toArray())
                .toArray(int[][]::new);
        lineages = new BitSet[keys.size()];
        for (int i = 0; i < lineages.length; i++) {
            lineages[i] = new BitSet();
            climb(i, lineages[i]);
        }
    }

    public boolean isA(int member, int ancestor) {
        return lineages[member].get(ancestor);
    }

    public boolean isA(String member, String ancestor) {
        return isA(indexOf(member), indexOf(ancestor));
    }

    /** Returns a member and then its ancestors, nearest first. */
    public List<String> lineage(String member) {
        return climb(indexOf(member), new BitSet()).stream().map(keys::get).toList();
    }

    /** Returns those of the members that have no strict descendant among the others. */
    public List<String> mostSpecific(Collection<String> members) {
        return members.stream()
                .filter(member -> members.stream().noneMatch(other -> isA(other, member) && !isA(member, other)))
                .toList();
    }

    private int indexOf(String key) {
        return Objects.requireNonNull(indexes.get(key), key);
    }

    private List<Integer> climb(int start, BitSet seen) {
        List<Integer> found = new ArrayList<>(List.of(start));
        seen.set(start);
        for (int i = 0; i < found.size(); i++) {
            for (int parent : parents[found.get(i)]) {
                if (!seen.get(parent)) {
                    seen.set(parent);
                    found.add(parent);
                }
            }
        }
        return found;
    }
}
