package org.ciga.libgdx.box2d;

import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.ciga.libgdx.FlatPopulation;

/**
 * The bodies of a Box2D world, which are entities for as long as they are active and have a fixture.
 *
 * <p>Box2D hands out the object of a destroyed body again, even within a frame, and tells no one. So a body counts as
 * the same only while it keeps one of its fixtures from one update to the next.
 */
public final class Bodies extends FlatPopulation<Body, Bodies> {
    /** The world lists its bodies by their native addresses, which differ from run to run. */
    private static final Comparator<Body> BY_PLACE = Comparator.<Body>comparingDouble(body -> body.getPosition().x)
            .thenComparingDouble(body -> body.getPosition().y)
            .thenComparingDouble(Body::getAngle);

    private final Physics<Body> physics;
    private final Array<Body> all = new Array<>();
    private final IdentityHashMap<Body, Life> lives = new IdentityHashMap<>();
    private final List<Life> inOrder = new ArrayList<>();
    private final List<Body> newcomers = new ArrayList<>();
    private long surveys;

    /** One body's stay in the world. Fixtures are pooled too, but each use of one gets a new object for its shape. */
    private static final class Life {
        final Body body;
        final Array<Shape> shapes = new Array<>(2);
        long lastSurvey;

        Life(Body body) {
            this.body = body;
            noteShapes();
        }

        void noteShapes() {
            Array<Fixture> fixtures = body.getFixtureList();
            shapes.clear();
            for (int i = 0; i < fixtures.size; i++) {
                shapes.add(fixtures.get(i).getShape());
            }
        }

        /** A destroyed body has no fixtures, so nothing native is asked of it. */
        boolean goesOn() {
            Array<Fixture> fixtures = body.getFixtureList();
            for (int i = 0; i < fixtures.size; i++) {
                if (shapes.contains(fixtures.get(i).getShape(), true)) {
                    return body.isActive();
                }
            }
            return false;
        }
    }

    /** Follows a world. */
    public Bodies(World world) {
        this(new Physics<>(world, Body.class, body -> body));
    }

    private Bodies(Physics<Body> physics) {
        super(Body.class, physics);
        this.physics = physics;
    }

    /** The senses and the legs that the world gives its bodies. */
    public Physics<Body> physics() {
        return physics;
    }

    /** Makes the bodies whose user data is of a Java class entities of an ontology class. */
    public Bodies classify(Class<?> userData, String objectClass) {
        return classify(body -> userData.isInstance(body.getUserData()), objectClass);
    }

    @Override
    protected void survey() {
        surveys++;
        newcomers.clear();
        physics.world().getBodies(all);
        for (int i = 0; i < all.size; i++) {
            Body body = all.get(i);
            Life life = lives.get(body);
            if (life != null && life.goesOn()) {
                life.lastSurvey = surveys;
                life.noteShapes();
            } else if (body.getFixtureList().notEmpty() && body.isActive()) {
                newcomers.add(body);
            }
        }
        endLives();
        newcomers.sort(BY_PLACE);
        for (int i = 0; i < newcomers.size(); i++) {
            Life life = new Life(newcomers.get(i));
            lives.put(life.body, life);
            inOrder.add(life);
            arrive(life.body);
        }
    }

    private void endLives() {
        int kept = 0;
        for (int i = 0; i < inOrder.size(); i++) {
            Life life = inOrder.get(i);
            if (life.lastSurvey == surveys) {
                inOrder.set(kept++, life);
            } else {
                lives.remove(life.body);
                depart(life.body);
            }
        }
        while (inOrder.size() > kept) {
            inOrder.remove(inOrder.size() - 1);
        }
    }

    @Override
    protected boolean holds(Body body) {
        Life life = lives.get(body);
        return life != null && life.goesOn();
    }

    @Override
    protected String nameOf(Body body) {
        Object data = body.getUserData();
        return data == null
                ? "a body with no user data"
                : "the body of "
                        + (data instanceof String
                                ? data
                                : "a " + data.getClass().getSimpleName());
    }
}
