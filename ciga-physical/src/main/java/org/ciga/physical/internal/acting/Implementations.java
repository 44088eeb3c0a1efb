package org.ciga.physical.internal.acting;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ciga.ontology.Concept;

/** The one rule for which of the game's implementations serves a class of actions or queries. */
public final class Implementations {
    private Implementations() {}

    /**
     * The class's own, or else that of its nearest ancestor with the same answer, if any, that no more specific one
     * overrides.
     */
    public static <T> Optional<T> serving(Concept type, Map<Concept, T> given) {
        if (given.containsKey(type)) {
            return Optional.of(type).map(given::get);
        }
        List<Concept> candidates = type.ancestors().stream()
                .filter(above -> given.containsKey(above) && above.answer().equals(type.answer()))
                .toList();
        return candidates.stream()
                .filter(above -> candidates.stream().noneMatch(other -> other.isA(above) && !above.isA(other)))
                .findFirst()
                .map(given::get);
    }
}
