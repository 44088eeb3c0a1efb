package org.ciga.physical.internal.acting;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.ontology.Concept;
import org.ciga.protocol.Cause;
import org.ciga.transport.internal.message.Rejection;
import org.jspecify.annotations.Nullable;

/** The actions and the body resources that a body has. Immutable, so all that have everything share one. */
public final class Skills {
    private final Repertoire repertoire;
    private final Set<Concept> actions;
    private final long resources;
    private @Nullable List<String> possible;

    Skills(Repertoire repertoire, Set<Concept> actions, long resources) {
        this.repertoire = repertoire;
        this.actions = actions;
        this.resources = resources;
    }

    public Skills withActions(Collection<String> names) {
        Set<Concept> named = names.stream()
                .map(name -> repertoire.world.schema().concept(name, Concept.Kind.ACTION))
                .collect(Collectors.toSet());
        return new Skills(repertoire, named, resources);
    }

    public Skills withResources(Collection<String> names) {
        long mask = 0;
        for (String name : names) {
            mask |= maskOf(name);
        }
        return new Skills(repertoire, actions, mask);
    }

    long maskOf(String resource) {
        int index = allResources().indexOf(resource);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "unknown body resource '" + resource + "'; the ontology has " + allResources());
        }
        return 1L << index;
    }

    private List<String> allResources() {
        return repertoire.world.schema().resources();
    }

    public List<String> actions() {
        return actions.stream().map(Concept::name).sorted().toList();
    }

    public List<String> resources() {
        return IntStream.range(0, allResources().size())
                .filter(index -> (resources & 1L << index) != 0)
                .mapToObj(allResources()::get)
                .toList();
    }

    /** Its actions that the game implements, and for which it has the resources. */
    public List<String> possibleActions() {
        if (possible == null) {
            possible = repertoire.kinds.entrySet().stream()
                    .filter(kind -> allows(kind.getKey(), kind.getValue().resources()))
                    .map(kind -> kind.getKey().name())
                    .sorted()
                    .toList();
        }
        return possible;
    }

    boolean allows(Concept action, long needed) {
        return this == repertoire.everything || ((needed & ~resources) == 0 && actions.contains(action));
    }

    Rejection refusal(Concept action) {
        return Rejection.unable(action, resources());
    }

    Cause failure(Concept action) {
        Cause refused = refusal(action).cause();
        return new Cause(refused.code(), Cause.Stage.WAITING, refused.message());
    }
}
