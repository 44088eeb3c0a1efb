package org.ciga.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;

/**
 * Moves a spatial by setting its transform, turning it the way it goes, and stopping at the scene's geometry. A spatial
 * that a physics control places needs a {@link Locomotion} that steers that control instead.
 *
 * <p>{@link Scene#walking} and {@link Scene#flying} make one. It may serve many bodies, on the render thread.
 */
public final class Gait implements Locomotion {
    private static final double DEGREES_PER_SECOND = 360;

    private final Scene scene;
    private final Rays obstacles;
    private final boolean flies;
    private final double speed;
    private final double degreesPerSecond;

    Gait(Scene scene, Rays obstacles, boolean flies, double speed) {
        this(scene, obstacles, flies, Vectors.positive("a speed", speed), DEGREES_PER_SECOND);
    }

    private Gait(Scene scene, Rays obstacles, boolean flies, double speed, double degreesPerSecond) {
        this.scene = scene;
        this.obstacles = obstacles;
        this.flies = flies;
        this.speed = speed;
        this.degreesPerSecond = degreesPerSecond;
    }

    /** This gait, turning by so many degrees a second. The default is 360. */
    public Gait turning(double degreesPerSecond) {
        return new Gait(scene, obstacles, flies, speed, Vectors.positive("a rate of turning", degreesPerSecond));
    }

    @Override
    public Step towards(Entity body, Vec3 point, double seconds) {
        Spatial spatial = body.handle(Spatial.class);
        Vector3f way = Vectors.toJme(point).subtractLocal(spatial.getWorldTranslation());
        Hull hull = new Hull(spatial, scene, obstacles);
        float stride = (float) (speed * seconds);
        boolean arrived = flies ? hull.fly(way, stride) : hull.walk(way, stride);
        turnBy(body, way, degreesPerSecond * seconds);
        return arrived ? Step.done() : Step.running();
    }

    /**
     * An action that turns a body on the spot until it faces in a direction. One that walks stays upright. It fails as
     * {@code no-direction} if the direction has no length, or for one that walks is straight up or down.
     */
    public Action turn(Entity body, Vec3 direction) {
        return Actions.turn(degreesPerSecond, most -> turnBy(body, Vectors.toJme(direction), most));
    }

    /** Returns the degrees that there were to turn, or NaN if the direction is none. */
    private double turnBy(Entity body, Vector3f direction, double mostDegrees) {
        Vector3f up = Vectors.of(body.space().y());
        Vector3f wanted = flies ? direction : Vectors.across(direction, up);
        if (wanted.lengthSquared() < Float.MIN_NORMAL) {
            return Double.NaN;
        }
        Spatial spatial = body.handle(Spatial.class);
        return Math.toDegrees(
                Turning.towards(spatial, scene.forward(), up, wanted, flies, Math.toRadians(mostDegrees)));
    }
}
