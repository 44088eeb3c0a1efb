package org.ciga.benchmarks.crowd.game;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The world. Two crowds of one scene and seed go through the same states. */
public final class Crowd {
    private static final double STEP_METRES = 0.1;
    private static final double CHANGING_SHARE = 0.01;
    private static final double SHOUTING_SHARE = 0.1;
    private static final Faction[] FACTIONS = Faction.values();

    private final Scene scene;
    private final SplittableRandom random;
    private final Creature[] creatures;
    /** Every index once. Shuffling its start draws distinct creatures. */
    private final int[] lots;

    private final int[] changed;
    private int changedCount;
    private final int[] replaced;
    private int replacedCount;
    private double replacementsOwed;
    private long born;

    public Crowd(Scene scene, long seed) {
        this.scene = scene;
        random = new SplittableRandom(seed);
        creatures = new Creature[scene.entities()];
        Arrays.setAll(creatures, this::spawn);
        lots = IntStream.range(0, creatures.length).toArray();
        changed = new int[2 * creatures.length];
        replaced = new int[(int) scene.replacedPerTick() + 1];
    }

    public Scene scene() {
        return scene;
    }

    /** The agents come first, and never die. */
    public Creature[] creatures() {
        return creatures;
    }

    /** Plays one tick. */
    public void step() {
        rest();
        replaceSome();
        for (int i = 0, movers = share(scene.movingShare()); i < movers; i++) {
            move(creatures[drawToChange(i)]);
        }
        for (int i = 0, altered = share(CHANGING_SHARE); i < altered; i++) {
            alter(creatures[drawToChange(i)]);
        }
    }

    /** Plays a tick in which nothing happens. */
    public void rest() {
        changedCount = 0;
        replacedCount = 0;
    }

    /** How many moves and other changes the last tick made. */
    public int changedCount() {
        return changedCount;
    }

    /** The index of the creature that one of those changed. */
    public int changed(int nth) {
        return changed[nth];
    }

    /** How many creatures died in the last tick. */
    public int replacedCount() {
        return replacedCount;
    }

    /** The index of one of those, which now holds a new creature, somewhere else. */
    public int replaced(int nth) {
        return replaced[nth];
    }

    private int share(double share) {
        return (int) Math.round(share * creatures.length);
    }

    private int draw(int drawnSoFar) {
        int place = random.nextInt(drawnSoFar, lots.length);
        int index = lots[place];
        lots[place] = lots[drawnSoFar];
        lots[drawnSoFar] = index;
        return index;
    }

    private int drawToChange(int drawnSoFar) {
        int index = draw(drawnSoFar);
        changed[changedCount++] = index;
        return index;
    }

    private void replaceSome() {
        replacementsOwed += scene.replacedPerTick();
        for (int drawn = 0; replacementsOwed >= 1; drawn++) {
            int index = draw(drawn);
            if (index >= scene.agents()) {
                creatures[index] = spawn(index);
                replaced[replacedCount++] = index;
                replacementsOwed--;
            }
        }
    }

    private Creature spawn(int index) {
        String id = "e" + born++;
        Creature creature = index < scene.agents() ? new Agent(id) : new Creature(id);
        creature.x = random.nextFloat(scene.side());
        creature.z = random.nextFloat(scene.side());
        creature.heading = anyHeading();
        creature.health = random.nextFloat(100);
        creature.warmth = random.nextFloat(100);
        creature.faction = FACTIONS[random.nextInt(FACTIONS.length)];
        creature.shouting = random.nextDouble() < SHOUTING_SHARE;
        return creature;
    }

    /** Bouncing off the edges keeps the density uniform. */
    private void move(Creature creature) {
        double dx = STEP_METRES * Math.sin(creature.heading);
        double dz = STEP_METRES * Math.cos(creature.heading);
        if (isOutside(creature.x + dx) || isOutside(creature.z + dz)) {
            dx = isOutside(creature.x + dx) ? -dx : dx;
            dz = isOutside(creature.z + dz) ? -dz : dz;
            creature.heading = (float) Math.atan2(dx, dz);
        }
        creature.x = (float) (creature.x + dx);
        creature.z = (float) (creature.z + dz);
    }

    private boolean isOutside(double coordinate) {
        return coordinate < 0 || coordinate > scene.side();
    }

    /** Gives one attribute a value that it does not have. Few start to shout, so that few are shouting. */
    private void alter(Creature creature) {
        boolean togglesShouting = random.nextDouble() < (creature.shouting ? 1 - SHOUTING_SHARE : SHOUTING_SHARE);
        if (togglesShouting) {
            creature.shouting = !creature.shouting;
            return;
        }
        switch (random.nextInt(4)) {
            case 0 -> creature.heading = anyHeading();
            case 1 -> creature.health = random.nextFloat(100);
            case 2 -> creature.warmth = random.nextFloat(100);
            default -> creature.faction = anotherFaction(creature.faction);
        }
    }

    private Faction anotherFaction(Faction old) {
        Faction drawn = FACTIONS[random.nextInt(1, FACTIONS.length)];
        return drawn == old ? FACTIONS[0] : drawn;
    }

    private float anyHeading() {
        return (float) random.nextDouble(-Math.PI, Math.PI);
    }
}
