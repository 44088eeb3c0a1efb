package org.ciga.system;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.ontology.Vec3;
import org.ciga.physical.Arrival;
import org.ciga.physical.PhysicalBuilder;

/**
 * A small, restless world that one seed decides, with minds that come and go. Things stand on a lattice of half metres
 * round the origin, so many are exactly at a sensor's range, on the edge of a field of view or on a grid line.
 */
final class RandomWorld implements AutoCloseable {
    private static final List<String> CLASSES = List.of("Person", "Person", "Fire", "Crate", "Chair");
    private static final int MOST_MINDS = 5;

    private final Random random;
    private final boolean infers;
    private final boolean announces;

    /** One thing in so many changes in a tick. In a calm world most scans find what the last did. */
    private final int calm;

    private final int halfWidth;
    private final int population;
    private final Rig rig;
    private final List<CognitiveInterface> links;
    private final List<Prop.Life> living = new ArrayList<>();
    private final List<Prop.Life> ended = new ArrayList<>();
    private final Deque<Prop> pool = new ArrayDeque<>();
    private final Deque<String> freeIds = new ArrayDeque<>();
    private final List<CheckedMind> minds = new ArrayList<>();
    private int chosenIds;

    RandomWorld(Link link, long seed) {
        // Neighbouring seeds give Random nearly the same first numbers.
        random = new Random(new Random(seed).nextLong());
        infers = random.nextInt(4) == 0;
        halfWidth = 5 + random.nextInt(12);
        population = 8 + random.nextInt(40);
        announces = random.nextInt(3) == 0;
        calm = random.nextBoolean() ? 3 : 30;
        PhysicalBuilder game = Prop.bridges(announces);
        if (infers) {
            game.inferAttribute(
                    "Person",
                    "animation",
                    (person, cache) -> "fleeing " + cache.objects("Fire").size());
        }
        rig = new Rig(link, game);
        links = random.nextInt(4) == 0 ? List.of(rig.minds, rig.minds, rig.connect()) : List.of(rig.minds);
        spawn("Person");
        while (living.size() < population) {
            spawn(pick(random, CLASSES));
        }
    }

    static <T> T pick(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** Changes the world and the minds, runs a tick, and checks every view. */
    void tick() {
        embodySome();
        if (rig.game.time().tick() > 0) {
            if (random.nextInt(calm) < 3) {
                killAndSpawn();
            }
            if (!minds.isEmpty() && random.nextInt(15) == 0) {
                minds.remove(random.nextInt(minds.size())).release();
            }
        }
        minds.forEach(CheckedMind::changeAtRandom);
        for (Prop.Life life : living) {
            boolean changes = random.nextInt(calm) == 0;
            if (changes) {
                change(life.prop, random.nextInt(14));
            }
            if (announces && changes) {
                rig.game.changed(life.prop);
            }
            life.at = life.prop.at;
            life.radius = life.prop.radius;
        }
        rig.tick();
        minds.forEach(mind -> mind.check(living, ended));
        ended.clear();
    }

    private void embodySome() {
        for (Prop.Life life : living) {
            if (life.isA("Person")
                    && minds.size() < MOST_MINDS
                    && minds.stream().noneMatch(mind -> mind.life == life)
                    && (minds.isEmpty() || random.nextInt(4) == 0)) {
                minds.add(new CheckedMind(rig, pick(random, links), life, random, infers));
            }
        }
    }

    private void killAndSpawn() {
        for (int left = random.nextInt(3); left > 0 && living.size() > population / 2; left--) {
            Prop.Life life = living.remove(random.nextInt(living.size()));
            rig.game.remove(life.prop);
            life.over = true;
            ended.add(life);
            minds.removeIf(mind -> mind.life == life);
            pool.push(life.prop);
            if (!life.id().startsWith("#")) {
                freeIds.push(life.id());
            }
        }
        for (int left = random.nextInt(3); left > 0 && living.size() < 2 * population; left--) {
            spawn(pick(random, CLASSES));
        }
    }

    private void spawn(String className) {
        Prop prop = pool.isEmpty() || random.nextBoolean() ? new Prop() : pool.pop();
        Arrival arrival = rig.game.prepare(prop).as(className);
        if (random.nextInt(4) > 0) {
            arrival.id(freeIds.isEmpty() ? "p" + chosenIds++ : freeIds.pop());
        }
        prop.life = new Prop.Life(prop, arrival.add());
        living.add(prop.life);
        IntStream.range(0, 10).forEach(what -> change(prop, what));
    }

    private void change(Prop prop, int what) {
        switch (what) {
            case 0 -> prop.at = random.nextInt(12) == 0 ? null : somewhere();
            case 1 -> prop.facing = new Vec3(random.nextInt(3) - 1, 0, random.nextBoolean() ? 1 : -1);
            case 2 -> prop.radius = random.nextInt(3) / 2.0;
            case 3 -> prop.loudness = pick(random, List.of(0.0, 28.5, 41.5));
            case 4 -> prop.size = pick(random, List.of(0.1, 1.0, 1.7));
            case 5 -> prop.heat = pick(random, List.of(20.1, 50.0, 300.0, Double.NaN));
            case 6 -> prop.colour = pick(random, List.of("red", "green"));
            case 7 -> prop.tags = List.of("wet", "old").subList(0, random.nextInt(3));
            case 8 -> prop.odour = pick(random, Arrays.asList("smoke", "bread", null));
            case 9 -> {
                prop.hunger = random.nextDouble();
                prop.holds = random.nextBoolean() ? null : pick(random, living).prop;
            }
            default -> prop.at = prop.at == null ? somewhere() : prop.at.plus(new Vec3(halves(1), 0, halves(1)));
        }
    }

    private Vec3 somewhere() {
        return new Vec3(halves(halfWidth), random.nextInt(5) == 0 ? halves(3) : 0, halves(halfWidth));
    }

    private double halves(int most) {
        return (random.nextInt(2 * most + 1) - most) / 2.0;
    }

    @Override
    public void close() {
        rig.close();
    }
}
