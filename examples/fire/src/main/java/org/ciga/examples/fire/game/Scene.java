package org.ciga.examples.fire.game;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.dyn4j.geometry.Vector2;

/**
 * Where everything starts. Whatever the seed, A faces the fire from afar, B is near it and faces away, and each has
 * over 2 m of open floor all round. The extinguisher is near A, and the bucket near B.
 */
final class Scene {
    final Fire fire;
    final List<Person> people;
    final List<Tool> tools = new ArrayList<>();

    private final SplittableRandom dice;

    Scene(Setup setup) {
        dice = new SplittableRandom(setup.seed());
        Vector2 atFire = new Vector2(between(2.5, 5), between(-3.8, -2.8));
        Vector2 atA = new Vector2(between(-4.8, -3.4), between(-2, 0));
        Vector2 atB = new Vector2(between(3.8, 5.4), between(1, 2.4));
        Vector2 atBucket = atB.sum(Vector2.create(between(2.5, 2.8), Math.toRadians(between(160, 200))));
        Vector2 atExtinguisher = atA.sum(Vector2.create(between(2.5, 3.2), Math.toRadians(between(0, 35))));

        fire = new Fire(setup.fire(), atFire, between(0.3, 0.5), between(0.02, 0.04));
        int ageOfB = (int) (setup.bystander() == Setup.Bystander.CHILD ? between(5, 11) : between(18, 70));
        people = List.of(
                new Person("a", (int) between(18, 70), atA, atA.to(atFire).getDirection()),
                new Person("b", ageOfB, atB, atFire.to(atB).getDirection() + between(-0.5, 0.2)));
        switch (setup.extinguisher()) {
            case CHEMICAL -> tools.add(new Tool.Extinguisher(Tool.Contents.CHEMICAL, atExtinguisher));
            case WATER -> tools.add(new Tool.Extinguisher(Tool.Contents.WATER, atExtinguisher));
            case NONE -> {}
        }
        tools.add(new Tool.Bucket(atBucket));
    }

    private double between(double low, double high) {
        return low + (high - low) * dice.nextDouble();
    }
}
