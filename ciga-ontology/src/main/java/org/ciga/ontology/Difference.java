package org.ciga.ontology;

/**
 * One way in which a newer schema differs from an older one. It is compatible if it breaks neither side.
 *
 * <p>CIGA makes these, and may add components.
 *
 * @param text what holds in the newer schema, such as {@code Fire has no attribute 'heat'}
 * @param breaksMinds whether a mind written for the older schema may go wrong
 * @param breaksGames whether a game written for the older schema may go wrong
 */
public record Difference(String text, boolean breaksMinds, boolean breaksGames) {}
