package org.ciga.tools;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.ciga.ontology.Concept;

/** Draws classes as a tree. Each is spelt out once, however many parents it has. */
final class ClassTree {
    /** A deeper branch starts again at the margin. */
    private static final int MAX_DEPTH = 20;

    private final Output out;
    private final Set<Concept> placed = new HashSet<>();
    private final Queue<Concept> atMargin = new ArrayDeque<>();

    ClassTree(Output out) {
        this.out = out;
    }

    void print(List<Concept> classes) {
        classes.stream().filter(concept -> concept.parents().isEmpty()).forEach(this::printFrom);
        // Classes that are each other's parents may hang from no root.
        classes.forEach(this::printFrom);
    }

    private void printFrom(Concept root) {
        if (placed.add(root)) {
            atMargin.add(root);
        }
        while (!atMargin.isEmpty()) {
            Concept top = atMargin.remove();
            out.line(Facts.heading(top));
            printBelow(top, "", 0);
            out.line("");
        }
    }

    private void printBelow(Concept concept, String indent, int depth) {
        List<Concept> children = concept.children().stream()
                .filter(child -> !hasParentBelow(child, concept))
                .toList();
        Facts.own(concept).forEach(fact -> out.line(indent + (children.isEmpty() ? "   " : "│  ") + fact));
        for (int i = 0; i < children.size(); i++) {
            Concept child = children.get(i);
            boolean last = i == children.size() - 1;
            String branch = indent + (last ? "└─ " : "├─ ");
            if (!placed.add(child)) {
                out.line(branch + child + (atMargin.contains(child) ? " (see below)" : " (see above)"));
            } else if (depth == MAX_DEPTH) {
                atMargin.add(child);
                out.line(branch + child + " (see below)");
            } else {
                out.line(branch + Facts.heading(child));
                printBelow(child, indent + (last ? "   " : "│  "), depth + 1);
            }
        }
    }

    private static boolean hasParentBelow(Concept child, Concept parent) {
        return child.parents().stream().anyMatch(other -> other.isA(parent) && !parent.isA(other) && !other.isA(child));
    }
}
