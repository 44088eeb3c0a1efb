package org.ciga.protocol;

import org.ciga.ontology.Concept;

/**
 * A body that the game offers to minds.
 *
 * @param id its id, which is also its id as an object
 * @param type its class
 * @param held whether some mind holds it now
 */
public record BodyOffer(String id, Concept type, boolean held) {}
