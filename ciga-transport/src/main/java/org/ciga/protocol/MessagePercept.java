package org.ciga.protocol;

import org.ciga.ontology.Concept;

/**
 * The intent of a finished act that a body perceived from start to end.
 *
 * @param sender the id of the body that performed the act
 * @param act the class of the act, such as {@code Say}
 * @param intent what the sender meant; see {@link Intent#isFor} to tell being addressed from overhearing
 */
public record MessagePercept(String sender, Concept act, Intent intent) {}
