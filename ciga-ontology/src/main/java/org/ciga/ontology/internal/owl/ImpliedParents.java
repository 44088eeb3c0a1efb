package org.ciga.ontology.internal.owl;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.ciga.ontology.internal.declared.Hierarchy;
import org.ciga.ontology.internal.declared.UnreadableException;

/** Completes a hierarchy: a union lies under whatever all its members do, and placing one union can place another. */
final class ImpliedParents {
    private static final int MAX_ROUNDS = 64;

    private final Map<String, Set<String>> parents;
    private final Map<String, Set<String>> added = new HashMap<>();
    private Hierarchy known;

    private ImpliedParents(Map<String, Set<String>> parents) {
        this.parents = parents;
        known = new Hierarchy(parents);
    }

    /** Adds to the parents given, and returns their closure. */
    static Hierarchy add(Map<String, Set<String>> parents, Map<String, List<Axiom>> definitions) {
        ImpliedParents implied = new ImpliedParents(parents);
        int rounds = 0;
        for (Optional<Axiom> placed = implied.place(definitions);
                placed.isPresent();
                placed = implied.place(definitions)) {
            if (++rounds > MAX_ROUNDS) {
                throw new UnreadableException(placed.get().source().location()
                        + ": classes defined as unions of each other nest at most " + MAX_ROUNDS + " deep");
            }
            implied.known = new Hierarchy(parents);
        }
        implied.dropRedundant();
        return implied.known;
    }

    /** Returns the last definition that placed its class anew, if any did. */
    private Optional<Axiom> place(Map<String, List<Axiom>> definitions) {
        Optional<Axiom> last = Optional.empty();
        for (var entry : definitions.entrySet()) {
            for (Axiom definition : entry.getValue()) {
                BitSet implied = demandedBy(definition.expression());
                implied.andNot(known.lineageSet(entry.getKey()));
                List<String> nearest = known.mostSpecific(known.lowestFirst(implied));
                added.computeIfAbsent(entry.getKey(), any -> new HashSet<>()).addAll(nearest);
                if (parentsOf(entry.getKey()).addAll(nearest)) {
                    last = Optional.of(definition);
                }
            }
        }
        return last;
    }

    /** A parent implied in an early round may since have turned out to lie above another. */
    private void dropRedundant() {
        added.forEach((iri, implied) -> {
            List<String> above = parentsOf(iri).stream()
                    .filter(parent -> !known.isA(parent, iri))
                    .toList();
            List<String> needed = known.mostSpecific(above);
            parentsOf(iri)
                    .removeIf(parent -> implied.contains(parent) && above.contains(parent) && !needed.contains(parent));
        });
    }

    private BitSet demandedBy(OwlExpression expression) {
        if (expression instanceof OwlExpression.Named named
                && parents.containsKey(named.node().text())) {
            return known.lineageSet(named.node().text());
        }
        BitSet demanded = new BitSet();
        if (expression instanceof OwlExpression.Junction junction) {
            List<BitSet> parts =
                    junction.operands().stream().map(this::demandedBy).toList();
            parts.forEach(demanded::or);
            if (!junction.all()) {
                parts.forEach(demanded::and);
            }
        }
        return demanded;
    }

    private Set<String> parentsOf(String iri) {
        return Objects.requireNonNull(parents.get(iri), iri);
    }
}
