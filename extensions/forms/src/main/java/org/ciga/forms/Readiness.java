package org.ciga.forms;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;

/** Works out which capabilities a body with these actions and resources can act on. */
record Readiness(Schema schema, Set<String> actions, Set<String> resources) {
    /** From the leaves up, since a capability may use those below it. */
    void assess(Part part) {
        part.children.forEach(this::assess);
        Map<String, Set<Part>> ready = new LinkedHashMap<>();
        part.form().deeds.forEach((name, deed) -> {
            Set<Part> taken = new HashSet<>(Set.of(part));
            if (part.isOn && deed.leaves().allMatch(leaf -> canDo(part, leaf, taken))) {
                ready.put(name, taken);
            }
        });
        part.ready = ready;
    }

    private boolean canDo(Part node, Deed deed, Set<Part> taken) {
        if (deed instanceof Deed.Animate animate) {
            Optional<Part> element = node.below(animate.path())
                    .filter(part -> part.isOn && part.animator != null && part.animator.canReach(animate.animation()));
            element.ifPresent(taken::add);
            return element.isPresent();
        } else if (deed instanceof Deed.Use use) {
            Optional<Set<Part>> used = node.below(use.path()).map(part -> part.ready.get(use.capability()));
            used.ifPresent(taken::addAll);
            return used.isPresent();
        } else if (deed instanceof Deed.Perform perform) {
            Concept action = schema.concept(perform.tag().text("action"));
            return actions.contains(action.name()) && resources.containsAll(action.resources());
        }
        return true;
    }
}
