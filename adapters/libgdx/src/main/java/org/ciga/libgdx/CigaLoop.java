package org.ciga.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.LifecycleListener;
import java.util.Objects;
import org.ciga.libgdx.internal.Numbers;
import org.ciga.physical.PhysicalInterface;
import org.jspecify.annotations.Nullable;

/**
 * Drives CIGA from a game's loop. Call {@link #render} once a frame. Either give it to {@code
 * Gdx.app.addLifecycleListener}, or call {@link #pause}, {@link #resume} and {@link #dispose} from the game's own.
 *
 * <p>Use it on the render thread; only {@link #stopApplication} is for any thread.
 */
public final class CigaLoop implements LifecycleListener {
    /** Catching up on more would make the next frame longer still. */
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    /** So that a frame of one step, which is a float, is not a hair short of it. */
    private static final double ROUNDING = 1e-6;

    private final PhysicalInterface ciga;
    private @Nullable Runnable simulation;
    private double step;
    private double owed;
    private boolean hasPaused;

    /** A loop in which each frame is one tick, as long as that frame. */
    public CigaLoop(PhysicalInterface ciga) {
        this.ciga = Objects.requireNonNull(ciga);
    }

    /**
     * Makes every tick last this many seconds, and runs the game's own step, such as Box2D's, after each. A frame then
     * has as many ticks as fit in it. The step does not run while the game is paused.
     */
    public CigaLoop fixedStep(double seconds, Runnable gameStep) {
        step = Numbers.positive("a fixed step", seconds);
        simulation = Objects.requireNonNull(gameStep);
        return this;
    }

    /** The game that it drives. */
    public PhysicalInterface ciga() {
        return ciga;
    }

    /**
     * Runs the ticks of a frame of this many seconds. Go on calling it during a pause, so that minds are served.
     *
     * @return whether any ran. A game with no fixed step is to stand still if not, as when an observer has paused it.
     */
    public boolean render(float delta) {
        if (simulation == null) {
            return ciga.update(delta);
        }
        if (ciga.time().paused()) {
            // An observer may yet resume it, or ask for one step.
            return tick(simulation);
        }
        if (!(delta >= 0)) {
            throw new IllegalArgumentException("a frame must last zero or more seconds, not " + delta);
        }
        owed += Math.min(delta, Math.max(step, LONGEST_FRAME_SECONDS));
        boolean ticked = false;
        while (owed >= step * (1 - ROUNDING)) {
            owed = Math.max(0, owed - step);
            ticked |= tick(simulation);
        }
        return ticked;
    }

    private boolean tick(Runnable gameStep) {
        boolean ticked = ciga.update(step);
        if (ticked) {
            gameStep.run();
        }
        return ticked;
    }

    /** With a fixed step, the share of the next that has passed, from 0 to 1, by which to draw between two states. */
    public float alpha() {
        return simulation == null ? 0 : (float) (owed / step);
    }

    /** Stops game time, and tells the minds. */
    @Override
    public void pause() {
        hasPaused |= !ciga.time().paused();
        ciga.pause();
    }

    /** Undoes {@link #pause}. A pause that the game began on CIGA itself, as for a menu, goes on. */
    @Override
    public void resume() {
        if (hasPaused) {
            hasPaused = false;
            ciga.resume();
        }
    }

    /** Closes CIGA. That stops the bodies that are moving, so do it before disposing of a Box2D world. */
    @Override
    public void dispose() {
        ciga.close();
    }

    /** Stops the application even while its render thread waits for minds in lock-step, which {@code exit} cannot. */
    public void stopApplication() {
        ciga.beginClosing();
        Gdx.app.exit();
    }
}
