package org.ciga.physical.internal.world;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.jspecify.annotations.Nullable;

/** Collects every way in which a game differs from its ontology, so that all are reported at once. */
public final class Mismatches {
    private final Schema schema;
    private final boolean partial;
    private final Set<String> found = new LinkedHashSet<>();

    public Mismatches(Schema schema, boolean partial) {
        this.schema = schema;
        this.partial = partial;
    }

    public void add(Object place, @Nullable String problem) {
        found.add(place + ": " + problem);
    }

    /** Something that the ontology has and the game lacks, which a partial game may. */
    public void missing(Object place, String problem) {
        if (!partial) {
            add(place, problem + " (or call allowPartial())");
        }
    }

    /** The class of this name; null, with a mismatch, if there is none of this kind. */
    public @Nullable Concept concept(Object place, String name, Concept.Kind kind) {
        try {
            return schema.concept(name, kind);
        } catch (IllegalArgumentException e) {
            add(place, e.getMessage());
            return null;
        }
    }

    /** The attribute of this name; null, with a mismatch, if the class has none. */
    public @Nullable Attribute attribute(Object place, Concept type, String name) {
        try {
            return type.attribute(name);
        } catch (IllegalArgumentException e) {
            add(place, e.getMessage());
            return null;
        }
    }

    public List<String> list() {
        return List.copyOf(found);
    }

    /** For what is found after the build: throws if there is any. */
    public void refuseIfAny() {
        if (!found.isEmpty()) {
            throw new IllegalArgumentException(String.join("; ", found));
        }
    }
}
