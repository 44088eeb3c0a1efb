package org.ciga.transport;

/**
 * A game in this process, to which minds connect with no socket. Only a Physical Interface makes one. It may be handed
 * to any thread.
 */
public interface Endpoint {}
