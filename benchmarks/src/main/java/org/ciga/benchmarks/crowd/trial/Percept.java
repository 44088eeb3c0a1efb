package org.ciga.benchmarks.crowd.trial;

import java.util.Map;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.ontology.Vec3;

/** What a mind knows of one object, in a form that every variant can be brought to. Numbers are floats. */
public record Percept(String id, Map<String, Object> attributes) {
    public static final String POSITION = "position";
    public static final String HEADING = "heading";
    public static final String HEALTH = "health";
    public static final String WARMTH = "warmth";
    public static final String FACTION = "faction";
    public static final String SHOUTING = "shouting";

    /** All that can be seen of a creature. */
    public static Percept of(Creature creature) {
        Vec3 position = new Vec3(creature.x, creature.y, creature.z);
        return new Percept(
                creature.id,
                attributes(
                        position,
                        creature.heading,
                        creature.health,
                        creature.warmth,
                        creature.faction.word(),
                        creature.shouting));
    }

    /** The visible attributes, by name. */
    public static Map<String, Object> attributes(
            Vec3 position, float heading, float health, float warmth, String faction, boolean shouting) {
        return Map.of(
                POSITION, position, HEADING, heading, HEALTH, health, WARMTH, warmth, FACTION, faction, SHOUTING,
                shouting);
    }
}
