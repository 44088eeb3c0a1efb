package org.ciga.examples.fire.game;

import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Someone who walks, turns and carries one tool. People slide along walls, and nudge each other aside. */
public final class Person implements Thing {
    public static final double METRES_PER_SECOND = 1.6;
    public static final double ARMS_REACH = 1;

    private static final double RADIUS = 0.3;
    private static final double RADIANS_PER_SECOND = Math.PI;

    final Body body = new Body();
    private final String name;
    private final int age;
    private double heading;
    private Vector2 pace = new Vector2();
    private @Nullable Tool carried;

    Person(String name, int age, Vector2 position, double heading) {
        this.name = name;
        this.age = age;
        this.heading = heading;
        body.addFixture(Geometry.createCircle(RADIUS)).setFriction(0);
        body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
        body.setAtRestDetectionEnabled(false);
        body.translate(position);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Vector2 position() {
        return body.getWorldCenter();
    }

    @Override
    public double size() {
        return 2 * RADIUS;
    }

    public int age() {
        return age;
    }

    public Vector2 facing() {
        return new Vector2(heading);
    }

    public @Nullable Tool carried() {
        return carried;
    }

    /** Turns for one frame, and tells whether the point is now straight ahead. */
    public boolean turnToward(Vector2 point, double seconds) {
        Vector2 way = position().to(point);
        double angle = way.isZero() ? 0 : Math.IEEEremainder(way.getDirection() - heading, 2 * Math.PI);
        double most = RADIANS_PER_SECOND * seconds;
        heading += Math.max(-most, Math.min(most, angle));
        return Math.abs(angle) <= most;
    }

    /** Heads for a point until {@link #stop}, slowly enough not to pass it in one frame. */
    public void walkToward(Vector2 point, double seconds) {
        turnToward(point, seconds);
        Vector2 way = position().to(point);
        pace = way.getNormalized().multiply(Math.min(METRES_PER_SECOND, way.getMagnitude() / seconds));
    }

    public void stop() {
        pace = new Vector2();
    }

    /** Takes a tool, and puts down any other. */
    public void pickUp(Tool tool) {
        if (carried != null) {
            carried.passTo(null);
        }
        carried = tool;
        tool.passTo(this);
    }

    /** Legs undo whatever speed the last collision left. */
    void keepPace() {
        body.setLinearVelocity(pace);
    }
}
