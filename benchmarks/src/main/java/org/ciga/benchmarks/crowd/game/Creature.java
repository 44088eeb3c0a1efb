package org.ciga.benchmarks.crowd.game;

/** One of the game's entities. Lengths are in metres, with y up, and the ground is flat. */
public sealed class Creature permits Agent {
    public final String id;
    public float x;
    public float y;
    public float z;
    /** In radians, from +z towards +x. */
    public float heading;

    public float health;
    public float warmth;
    public Faction faction = Faction.RED;
    public boolean shouting;

    Creature(String id) {
        this.id = id;
    }
}
