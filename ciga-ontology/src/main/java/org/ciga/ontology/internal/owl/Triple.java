package org.ciga.ontology.internal.owl;

/** A statement and where it was made. The predicate is a {@linkplain Iris#key key}. */
record Triple(Node subject, String predicate, Node object, Location location) {}
