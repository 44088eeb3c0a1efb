package org.ciga.cognitive;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.ciga.ontology.Concept;
import org.ciga.protocol.BodyOffer;

/** Minds that wait for bodies, by class. */
final class Recruits {
    private final Map<Concept, Mind> minds = new LinkedHashMap<>();

    void add(Map<Concept, Mind> byClass) {
        minds.putAll(byClass);
    }

    /** The mind of the most specific class that the body belongs to. */
    Optional<Mind> mindFor(BodyOffer offer) {
        return minds.keySet().stream()
                .filter(offer.type()::isA)
                .max(Comparator.comparingInt(type -> type.ancestors().size()))
                .map(minds::get);
    }
}
