package org.ciga.examples.fire.bridge;

import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.examples.fire.game.Door;
import org.ciga.examples.fire.game.Exit;
import org.ciga.examples.fire.game.Fire;
import org.ciga.examples.fire.game.FireGame;
import org.ciga.examples.fire.game.GameEvent;
import org.ciga.examples.fire.game.Person;
import org.ciga.examples.fire.game.Room;
import org.ciga.examples.fire.game.Thing;
import org.ciga.examples.fire.game.Tool;
import org.ciga.ontology.Ontologies;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.bridging.VectorReader;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Space;
import org.ciga.protocol.Intent;
import org.dyn4j.geometry.Vector2;

/** The whole integration. The game's loop then has one more line: {@code ciga.update(seconds)}. */
public final class FireBridge {

    private FireBridge() {}

    /**
     * Describes the game in the terms of {@code fire.ttl}. The caller chooses a clock and a port, and builds.
     *
     * @param onSaid is told what each finished speech meant, whether or not anyone heard it
     */
    public static PhysicalBuilder describe(FireGame game, Consumer<Intent> onSaid) {
        return PhysicalInterface.builder(Ontologies.load(FireBridge.class.getResource("fire.ttl")))
                .space(Space.zUp())
                .bridge(Thing.class, "Object", b -> b.position(vector(Thing::position)))
                .bridge(
                        Thing.class,
                        "PhysicalObject",
                        b -> b.number("size", Thing::size).radius(it -> it.size() / 2))
                .bridge(Fire.class, "Fire", b -> b.choice("kind", Fire::kind).number("heat", Fire::celsius))
                .bridge(Tool.Extinguisher.class, "Extinguisher", b -> b.choice("agent", Tool::contents))
                .bridge(Tool.Bucket.class, "Bucket", b -> b.flag("filled", bucket -> !bucket.isEmpty()))
                .bridge(Door.class, "Door", b -> b.facing(vector(Door::facing)).flag("open", Door::isOpen))
                .bridge(Exit.class, "Exit", b -> {})
                .bridge(
                        Person.class,
                        "Human",
                        b -> b.facing(vector(Person::facing))
                                .integer("age", Person::age)
                                .reference("holds", Person::carried)
                                .sensors(eyes(game.room()), ears(game.room()), Sensors.touch(Person.ARMS_REACH)))
                .action("MoveTo", MoveTo::new)
                .action("TurnTo", TurnTo::new)
                .action("PickUp", call -> new PickUp(game, call))
                .action("OpenDoor", call -> new OpenDoor(game, call))
                .action("Extinguish", call -> new Extinguish(game, call)) // and so Douse and Smother
                .action("Say", call -> new Say(call, onSaid))
                .action("Wait", call -> Actions.lasting(call.number("seconds")));
    }

    /** Adds the game's things, and passes on its events. */
    public static void populate(PhysicalInterface ciga, FireGame game) {
        game.things().forEach(thing -> ciga.add(thing, thing.name()));
        ciga.emit("Ignited", game.fire());
        game.onEvent(event -> {
            if (event instanceof GameEvent.PutOut putOut) {
                ciga.emit("Extinguished", putOut.fire());
                ciga.remove(putOut.fire());
            }
        });
    }

    private static Sensor eyes(Room room) {
        return Sensors.sight(20)
                .fieldOfView(140)
                .lineOfSight(ray -> room.isClear(Floor.at(ray.observerPosition()), Floor.at(ray.sourcePosition())));
    }

    private static Sensor ears(Room room) {
        return Sensors.hearing(30)
                .walls(sound -> room.muffling(Floor.at(sound.sourcePosition()), Floor.at(sound.observerPosition())))
                .noise(sound -> room.noiseAt(Floor.at(sound.observerPosition())));
    }

    private static <T> VectorReader<T> vector(Function<T, Vector2> getter) {
        return (thing, out) -> {
            Vector2 value = getter.apply(thing);
            out.set(value.x, value.y);
        };
    }
}
