package org.ciga.benchmarks.arena;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.bridging.EntityBridge;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;

/** A real-time game on loopback, in which crates move, change, die and are replaced. For one thread. */
public final class Arena implements AutoCloseable {
    /** No two points of the grid are exactly this far apart, nor {@link #TOUCH}. */
    public static final double SIGHT = 9.5;

    public static final double TOUCH = 2.5;
    public static final String CRATE_PREFIX = "crate";

    private static final double HEARING = 7.5;
    private static final int SIDE = 28;
    private static final int CRATES = 40;
    private static final int CHANGES_A_TICK = 3;

    public final PhysicalInterface game;
    private final Random random;
    private final Map<String, Piece> people = new LinkedHashMap<>();
    private final List<Entity> crates = new ArrayList<>();
    private long cratesMade;

    public Arena(long seed, Deed.Witness witness, UnaryOperator<PhysicalBuilder> choices) {
        random = new Random(seed);
        game = choices.apply(PhysicalInterface.builder(Ontologies.load(Arena.class.getResource("arena.ttl")))
                        .bridge(Piece.Crate.class, "Crate", Arena::describe)
                        .bridge(
                                Piece.Person.class,
                                "Person",
                                bridge -> describe(bridge)
                                        .sensors(Sensors.sight(SIGHT), Sensors.touch(TOUCH), Sensors.hearing(HEARING)))
                        .action("Walk", call -> new Deed(call, () -> step(call.actor(Piece.class)), witness))
                        .action("Work", call -> new Deed(call, () -> change(call.actor(Piece.class)), witness))
                        .action("Say", call -> new Deed(call, () -> {}, witness))
                        .spawning("Person", wishes -> placed(new Piece.Person()), person -> {})
                        .listen(0))
                .build();
        addCrates();
    }

    private static <T extends Piece> EntityBridge<T> describe(EntityBridge<T> bridge) {
        return bridge.position((piece, out) -> out.set(piece.at.x(), 0, piece.at.z()))
                .number("size", piece -> piece.size)
                .number("heat", piece -> piece.heat);
    }

    public Embodiment addPerson(String id) {
        Piece person = placed(new Piece.Person());
        people.put(id, person);
        game.add(person, id);
        return game.embodiment(person);
    }

    private void addCrates() {
        while (crates.size() < CRATES) {
            crates.add(game.add(placed(new Piece.Crate()), CRATE_PREFIX + cratesMade++));
        }
    }

    /** Changes a few crates. */
    public void stir() {
        for (int i = 0; i < CHANGES_A_TICK; i++) {
            int index = random.nextInt(crates.size());
            Piece crate = crates.get(index).handle(Piece.class);
            switch (random.nextInt(8)) {
                case 0 -> game.remove(crates.remove(index).handle());
                case 1 -> placed(crate);
                case 2, 3, 4 -> change(crate);
                default -> step(crate);
            }
        }
        addCrates();
    }

    /** Starts a new world with the same people, and other crates. */
    public void renew() {
        crates.clear();
        game.newWorld(() -> {
            List.copyOf(people.keySet()).forEach(this::addPerson);
            addCrates();
        });
    }

    /** The crates and the people that the game added, by id, read from the game's own objects. */
    public Map<String, Piece.State> truth() {
        Map<String, Piece.State> truth = new HashMap<>();
        people.forEach((id, person) -> truth.put(id, person.state()));
        crates.forEach(crate -> truth.put(crate.id(), crate.handle(Piece.class).state()));
        return truth;
    }

    private Piece placed(Piece piece) {
        piece.at = new Vec3(random.nextInt(SIDE), 0, random.nextInt(SIDE));
        return piece;
    }

    private void step(Piece piece) {
        piece.at = new Vec3(near(piece.at.x()), 0, near(piece.at.z()));
    }

    private int near(double coordinate) {
        return Math.floorMod((int) coordinate + random.nextInt(3) - 1, SIDE);
    }

    private void change(Piece piece) {
        if (random.nextBoolean()) {
            piece.size = random.nextInt(10);
        } else {
            piece.heat = random.nextInt(100);
        }
    }

    @Override
    public void close() {
        game.close();
    }
}
