package org.ciga.physical.internal.acting;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.internal.world.Mismatches;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.state.Core;

/** The game's actions, checked against the ontology, and what the realizers of all bodies share. */
public final class Repertoire {
    final World world;
    final Timeline timeline;
    final double defaultDeadline;
    final Map<Concept, Kind> kinds = new HashMap<>();

    /** What each body starts with. */
    final Skills everything;

    /** An action as the game gave it. */
    public record Spec(String name, Function<ActionCall, ? extends Action> factory) {
        @Override
        public String toString() {
            return "the action " + name;
        }
    }

    /** How to perform one class of action, and the mask of the body resources that it needs. */
    record Kind(Function<ActionCall, ? extends Action> factory, long resources) {}

    public Repertoire(World world, Timeline timeline, List<Spec> specs, double defaultDeadline, Mismatches mismatches) {
        this.world = world;
        this.timeline = timeline;
        this.defaultDeadline = defaultDeadline;
        Map<Concept, Spec> given = new HashMap<>();
        for (Spec spec : specs) {
            Concept type = mismatches.concept(spec, spec.name, Concept.Kind.ACTION);
            if (type != null && given.put(type, spec) != null) {
                mismatches.add(spec, "it is given twice");
            }
        }
        List<String> resources = world.schema().resources();
        if (resources.size() > Long.SIZE) {
            mismatches.add("the ontology", "it may have at most " + Long.SIZE + " body resources");
        }
        for (Concept type : world.schema().concepts()) {
            if (type.kind() != Concept.Kind.ACTION) {
                continue;
            }
            Optional<Spec> serving = Implementations.serving(type, given);
            if (serving.isPresent()) {
                long mask = type.resources().stream()
                        .mapToLong(name -> 1L << resources.indexOf(name))
                        .reduce(0, (a, b) -> a | b);
                kinds.put(type, new Kind(serving.get().factory, mask));
            } else if (type.children().isEmpty() && !type.iri().equals(Core.ACTION)) {
                mismatches.missing("the action " + type.name(), "the ontology has it, so implement it with action()");
            }
        }
        everything = new Skills(this, kinds.keySet(), -1L);
    }

    public boolean has(Concept type) {
        return kinds.containsKey(type);
    }

    Kind kindOf(Concept type) throws Rejection {
        Kind kind = kinds.get(type);
        if (kind == null) {
            List<String> below = type.children().stream()
                    .filter(kinds::containsKey)
                    .map(Concept::name)
                    .toList();
            throw new Rejection(
                    "not-implemented",
                    "the game does not implement " + type.name() + (below.isEmpty() ? "" : "; it has " + below));
        }
        return kind;
    }
}
