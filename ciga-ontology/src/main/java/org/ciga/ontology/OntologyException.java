package org.ciga.ontology;

import java.util.List;

/** An ontology or a schema's JSON form could not be loaded. The message lists every error found, with its place. */
public final class OntologyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OntologyException(List<String> errors) {
        super(errors.size() == 1 ? errors.get(0) : errors.size() + " errors:\n  " + String.join("\n  ", errors));
    }
}
