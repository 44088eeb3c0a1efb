package org.ciga.transport.internal.state;

import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.jspecify.annotations.Nullable;

/** The layouts of one schema's classes, each made when first needed. Confined to one thread. */
public final class Layouts {
    private final @Nullable Layout[] byClass;

    public Layouts(Schema schema) {
        byClass = new Layout[schema.concepts().size()];
    }

    public Layout of(Concept type) {
        Layout layout = byClass[type.index()];
        if (layout == null) {
            layout = new Layout(type);
            byClass[type.index()] = layout;
        }
        return layout;
    }
}
