package org.ciga.generator;

import org.ciga.ontology.Concept;

/** What a getter reads. It has one Java name and type, in every class that has it. */
sealed interface Member {

    /** A property with one Java type. A class that narrows it to another type has a second member for it. */
    record Value(Concept.Kind kind, String iri, Shape shape, boolean list) implements Member {}

    /** A smart object's slot. */
    record Place(String slot) implements Member {}
}
