package org.ciga.libgdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.RunnableAction;
import com.badlogic.gdx.scenes.scene2d.actions.SequenceAction;
import com.badlogic.gdx.utils.Array;
import java.util.Objects;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;

/** The actors under a group, at any depth, which are entities for as long as they are there. */
public final class Actors extends FlatPopulation<Actor, Actors> {
    private final Group root;
    private final Array<Actor> all = new Array<>();
    private final Roll<Actor> roll = new Roll<>(this::arrive, this::depart);

    /** Follows a group, such as a stage's root. An actor's place is its middle, in the stage's coordinates. */
    public Actors(Group root) {
        this(root, new ActorPose());
    }

    /** Follows a group of actors whose places are kept elsewhere, as in Box2D bodies. */
    public Actors(Group root, Pose<Actor> pose) {
        super(Actor.class, pose);
        this.root = Objects.requireNonNull(root);
    }

    /**
     * An action that has a body's actor run one of Scene2D's, and succeeds at its end. An abort takes that off the
     * actor. It fails as {@code interrupted} if the game does so.
     */
    public static Action run(Entity body, com.badlogic.gdx.scenes.scene2d.Action sceneAction) {
        Actor actor = body.handle(Actor.class);
        RunnableAction last = new RunnableAction();
        // Not from a pool, so it cannot have become another's by the time that it is asked after.
        SequenceAction sequence = new SequenceAction(sceneAction, last);
        return new Action() {
            private boolean started;
            private boolean finished;

            @Override
            public Step body(double seconds) {
                if (!started) {
                    started = true;
                    last.setRunnable(() -> finished = true);
                    actor.addAction(sequence);
                }
                if (finished) {
                    return Step.done();
                }
                return sequence.getActor() == null
                        ? Step.fail("interrupted", "the game took the action off the actor")
                        : Step.running();
            }

            @Override
            public void onEnded() {
                actor.removeAction(sequence);
            }
        };
    }

    @Override
    protected void survey() {
        all.clear();
        collect(root);
        roll.call(all);
    }

    private void collect(Group group) {
        for (int i = 0; i < group.getChildren().size; i++) {
            Actor child = group.getChild(i);
            all.add(child);
            if (child instanceof Group inner) {
                collect(inner);
            }
        }
    }

    @Override
    protected boolean holds(Actor actor) {
        return actor.isDescendantOf(root);
    }

    @Override
    protected String nameOf(Actor actor) {
        return actor.getName() == null ? super.nameOf(actor) : "the actor '" + actor.getName() + "'";
    }
}
