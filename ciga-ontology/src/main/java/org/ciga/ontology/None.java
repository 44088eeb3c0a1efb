package org.ciga.ontology;

/** The value of a single, optional reference that is known to refer to nothing. An unknown value is null instead. */
public enum None {
    NONE
}
