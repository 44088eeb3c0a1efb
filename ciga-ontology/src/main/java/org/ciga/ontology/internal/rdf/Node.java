package org.ciga.ontology.internal.rdf;

/**
 * A term of RDF.
 *
 * @param text the IRI, the blank node's label or the literal's lexical form
 * @param key the {@linkplain Iris#key key} of an IRI, and empty for another node
 * @param datatype of a literal, as a key
 */
public record Node(Sort sort, String text, String key, String datatype, String language) {
    /** The three sorts of term. */
    public enum Sort {
        IRI,
        BLANK,
        LITERAL
    }

    public static Node iri(String iri) {
        return new Node(Sort.IRI, iri, Iris.key(iri), "", "");
    }

    public boolean isIri() {
        return sort == Sort.IRI;
    }

    public boolean isBlank() {
        return sort == Sort.BLANK;
    }

    public boolean isLiteral() {
        return sort == Sort.LITERAL;
    }

    public boolean is(String otherKey) {
        return key.equals(otherKey);
    }
}
