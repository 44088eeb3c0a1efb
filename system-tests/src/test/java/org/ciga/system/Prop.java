package org.ciga.system;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.ciga.ontology.None;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.bridging.VectorReader;
import org.ciga.physical.world.Entity;

/** A thing in a {@link RandomWorld}. Like a pooled game object, it may live many lives. */
final class Prop {
    /** One stay in the world. */
    static final class Life {
        final Prop prop;
        final Entity entity;
        boolean over;

        /** What the last tick knew of it, which is all that decides who perceives its end. */
        Vec3 at;

        double radius;
        double loudness = Double.NaN;

        Life(Prop prop, Entity entity) {
            this.prop = prop;
            this.entity = entity;
        }

        String id() {
            return entity.id();
        }

        boolean isA(String className) {
            return entity.type().name().equals(className);
        }
    }

    /** Which senses reveal each attribute, written out so that the model does not lean on the schema. */
    static final Map<String, List<String>> SENSES = Map.ofEntries(
            Map.entry("position", List.of("visual", "auditory", "tactile", "self")),
            Map.entry("facing", List.of("visual")),
            Map.entry("loudness", List.of("auditory")),
            Map.entry("size", List.of("visual", "tactile")),
            Map.entry("heat", List.of("tactile")),
            Map.entry("colour", List.of("visual")),
            Map.entry("tags", List.of("visual")),
            Map.entry("odour", List.of("olfactory")),
            Map.entry("hunger", List.of("self")),
            Map.entry("holds", List.of("visual")),
            Map.entry("animation", List.of("visual")));

    Life life;
    Vec3 at;
    Vec3 facing;
    double radius;
    double loudness;
    double size;
    double heat;
    String colour;
    List<String> tags;
    String odour;
    double hunger;
    Prop holds;

    static PhysicalBuilder bridges(boolean announces) {
        return PhysicalInterface.builder(Town.SCHEMA)
                .allowPartial()
                .bridge(
                        Prop.class,
                        "Thing",
                        b -> (announces ? b.announcesChanges() : b)
                                .position((prop, out) -> give(prop.at, out))
                                .facing((prop, out) -> give(prop.facing, out))
                                .radius(prop -> prop.radius)
                                .number("loudness", Prop::noteLoudness)
                                .number("size", prop -> prop.size)
                                .number("heat", prop -> prop.heat)
                                .choice("colour", prop -> prop.colour)
                                .list("tags", prop -> prop.tags)
                                .text("odour", prop -> prop.odour))
                .bridge(
                        Prop.class,
                        "Person",
                        b -> b.number("hunger", prop -> prop.hunger).reference("holds", prop -> prop.holds));
    }

    private static void give(Vec3 vector, VectorReader.Out out) {
        if (vector != null) {
            out.set(vector.x(), vector.y(), vector.z());
        }
    }

    private double noteLoudness() {
        life.loudness = loudness;
        return loudness;
    }

    /** Its attributes as a mind should get them. Those with no good value are left out. */
    Map<String, Object> truth() {
        Map<String, Object> values = new TreeMap<>();
        Vec3 direction = facing.normalized();
        values.put("position", at);
        values.put("facing", new Vec3((float) direction.x(), (float) direction.y(), (float) direction.z()));
        values.put("loudness", (float) loudness);
        values.put("size", (float) size);
        values.put("heat", Double.isNaN(heat) ? null : heat);
        values.put("colour", colour);
        values.put("tags", List.copyOf(tags));
        values.put("odour", odour);
        if (life.isA("Person")) {
            values.put("hunger", (float) hunger);
            values.put("holds", holds == null ? None.NONE : holds.life.over ? null : holds.life.id());
        }
        values.values().removeIf(Objects::isNull);
        return values;
    }
}
