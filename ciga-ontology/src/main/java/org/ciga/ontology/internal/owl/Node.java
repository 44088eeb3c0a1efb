package org.ciga.ontology.internal.owl;

/**
 * A term of RDF.
 *
 * @param text the IRI, the blank node's label or the literal's lexical form
 * @param datatype of a literal, as a {@linkplain Iris#key key}
 */
record Node(Sort sort, String text, String datatype, String language) {
    enum Sort {
        IRI,
        BLANK,
        LITERAL
    }

    static Node iri(String iri) {
        return new Node(Sort.IRI, iri, "", "");
    }

    boolean isIri() {
        return sort == Sort.IRI;
    }

    boolean isBlank() {
        return sort == Sort.BLANK;
    }

    boolean isLiteral() {
        return sort == Sort.LITERAL;
    }

    /** Returns the {@linkplain Iris#key key} of an IRI, or an empty string for another node. */
    String key() {
        return isIri() ? Iris.key(text) : "";
    }

    boolean is(String key) {
        return key().equals(key);
    }

    /** Returns the short name of an IRI, or the text of a literal. */
    String shortText() {
        return isIri() ? Iris.shortName(text) : text;
    }
}
