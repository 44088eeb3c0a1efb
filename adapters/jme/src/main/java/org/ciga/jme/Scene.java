package org.ciga.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.util.Objects;
import java.util.function.Predicate;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.Population;
import org.ciga.physical.bridging.VectorReader;
import org.ciga.physical.sensing.Signal;
import org.jspecify.annotations.Nullable;

/**
 * The spatials under a node, which are entities for as long as they are attached. A spatial's user data gives its
 * {@linkplain #CLASS class} and {@linkplain #ID id}, or else the rules of this population do. Its position, facing and
 * radius are those of its world transform and world bound, unless a bridge of the game's gives others.
 *
 * <p>Use it, and all that it makes, on the render thread only.
 */
public final class Scene extends Population<Spatial, Scene> {

    /** The user data that names a spatial's ontology class. */
    public static final String CLASS = "ciga.class";

    /** The user data that gives a spatial's id. */
    public static final String ID = "ciga.id";

    /** The user data that, if true, lets sight through a spatial and all under it. */
    public static final String SEE_THROUGH = "ciga.seeThrough";

    /** The user data that, if true, lets bodies move through a spatial and all under it. */
    public static final String PASSABLE = "ciga.passable";

    /** The user data that, if true, promises that no entity is attached or detached under a node later. */
    public static final String FIXED = "ciga.fixed";

    final Node root;
    private final SceneWatch watch;
    private final Vector3f facing = new Vector3f();
    private Predicate<Spatial> isSeeThrough =
            spatial -> UserData.flag(spatial, SEE_THROUGH) || spatial.getLocalCullHint() == Spatial.CullHint.Always;
    private Predicate<Spatial> isPassable = spatial -> UserData.flag(spatial, PASSABLE);
    private @Nullable Vector3f forward;
    private long surveys;

    /** The spatials under this node, which is usually the application's root. */
    public Scene(Node root) {
        super(Spatial.class);
        this.root = Objects.requireNonNull(root);
        watch = new SceneWatch(root, this::arrive, this::depart);
        classifyBy(spatial -> UserData.text(spatial, CLASS));
        identifyBy(spatial -> UserData.text(spatial, ID));
    }

    /** Makes the spatials that have a control of this class entities of an ontology class. */
    public Scene classify(Class<? extends Control> control, String objectClass) {
        return classify(spatial -> spatial.getControl(control) != null, objectClass);
    }

    /** Lets sight through the spatials that pass a test, and all under them, as through glass, water or grass. */
    public Scene seeThrough(Predicate<Spatial> test) {
        isSeeThrough = isSeeThrough.or(test);
        return this;
    }

    /** Lets bodies move through the spatials that pass a test, and all under them. */
    public Scene passable(Predicate<Spatial> test) {
        isPassable = isPassable.or(test);
        return this;
    }

    /** Says which way a model faces while it is not rotated. The default is +z where y is up, and -y where z is up. */
    public Scene forward(Vector3f direction) {
        Vectors.positive("the length of a direction", direction.length());
        forward = direction.normalize();
        return this;
    }

    /**
     * A test for {@code Sight.lineOfSight} that casts rays from this far above the observer's position. A thing is seen
     * if the way to its middle or to its top is clear. Neither its own geometry nor the observer's is in the way.
     */
    public Predicate<Signal> lineOfSight(double eyeHeight) {
        if (!Double.isFinite(eyeHeight)) {
            throw new IllegalArgumentException("the height of the eyes must be a finite number, not " + eyeHeight);
        }
        return new LineOfSight(this, new Rays(root, spatial -> isSeeThrough.test(spatial)), (float) eyeHeight);
    }

    /** Legs that go this far in a second, upright and following the ground, and stop at walls and ledges. */
    public Gait walking(double speed) {
        return new Gait(this, obstacles(), false, speed);
    }

    /** Wings or fins that go this far in a second in any direction, and stop at walls. */
    public Gait flying(double speed) {
        return new Gait(this, obstacles(), true, speed);
    }

    private Rays obstacles() {
        return new Rays(root, spatial -> isPassable.test(spatial));
    }

    /** Does so for all that lies under the spatial too. */
    @Override
    public void renew(Spatial spatial) {
        spatial.depthFirstTraversal(this::depart);
        spatial.depthFirstTraversal(super::renew, Spatial.DFSMode.PRE_ORDER);
    }

    @Override
    protected void describe(PhysicalBuilder builder) {
        builder.bridge(
                Spatial.class,
                "urn:ciga:core#Object",
                b -> b.position((spatial, out) -> give(spatial.getWorldTranslation(), out))
                        .facing((spatial, out) ->
                                give(spatial.getWorldRotation().mult(forward(), facing), out))
                        .radius(spatial -> Bounds.radius(spatial, ciga().space())));
    }

    private static void give(Vector3f vector, VectorReader.Out out) {
        out.set(vector.x, vector.y, vector.z);
    }

    Vector3f forward() {
        if (forward == null) {
            forward = Vectors.of(ciga().space().z());
        }
        return forward;
    }

    /** While this stays the same, sensors may take it that the scene does. */
    long surveys() {
        return surveys;
    }

    @Override
    protected void survey() {
        surveys++;
        watch.look();
    }

    @Override
    protected boolean holds(Spatial spatial) {
        return spatial.hasAncestor(root);
    }

    @Override
    protected String nameOf(Spatial spatial) {
        return "the spatial '" + spatial.getName() + "'";
    }
}
