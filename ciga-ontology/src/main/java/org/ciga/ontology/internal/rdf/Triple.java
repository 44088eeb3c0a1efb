package org.ciga.ontology.internal.rdf;

/** A statement and where it was made. The predicate is a {@linkplain Iris#key key}. */
public record Triple(Node subject, String predicate, Node object, Location location) {}
