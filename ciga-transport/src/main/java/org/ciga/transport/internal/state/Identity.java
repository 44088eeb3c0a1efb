package org.ciga.transport.internal.state;

import org.ciga.ontology.Concept;

/** What never changes about an object. The generation tells apart two objects that had the same id in turn. */
public record Identity(String id, long generation, Concept type) {}
