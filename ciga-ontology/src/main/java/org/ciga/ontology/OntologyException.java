package org.ciga.ontology;

import java.util.List;

/** An ontology or a schema's JSON form could not be loaded. The message lists every error found, with its place. */
public final class OntologyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] errors;

    OntologyException(List<String> errors) {
        super(errors.size() == 1 ? errors.get(0) : errors.size() + " errors:\n  " + String.join("\n  ", errors));
        this.errors = errors.toArray(String[]::new);
    }

    /** The errors one by one, never none. Each begins with its place, such as {@code fire.ttl:12: }, if it has one. */
    public List<String> errors() {
        return List.of(errors);
    }
}
