package org.ciga.benchmarks.crowd.game;

/** A creature that has a mind. */
public final class Agent extends Creature {
    Agent(String id) {
        super(id);
    }
}
