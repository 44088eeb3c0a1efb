package org.ciga.jme;

import com.jme3.app.Application;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.BaseAppState;
import com.jme3.system.NanoTimer;
import com.jme3.system.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ciga.physical.PhysicalInterface;
import org.jspecify.annotations.Nullable;

/**
 * Updates CIGA once a frame. Disabling it pauses game time for the minds, and enabling it undoes that. A pause that the
 * game began on CIGA itself, as for a menu, goes on. Detaching it, or stopping the application, closes CIGA for good.
 *
 * <p>Use it on the render thread; only {@link #stopApplication} is for any thread.
 */
public final class CigaAppState extends BaseAppState {
    private final PhysicalInterface ciga;

    /** The engine does not update a disabled state, and minds must be served during a pause too. */
    private final AppState standIn = new AbstractAppState() {
        @Override
        public void update(float tpf) {
            if (stopping) {
                getApplication().stop();
            } else if (!CigaAppState.this.isEnabled()) {
                ciga.update(0);
                pause(); // again, if an observer has resumed it
                hold(true);
            }
        }
    };

    private final List<AppState> followers = new ArrayList<>();

    /** Those of them that it has disabled, and so is to enable again. */
    private final List<AppState> held = new ArrayList<>();

    private boolean standsStill;
    private boolean hasPaused;
    private @Nullable FixedTimer fixedTimer;
    private @Nullable Timer ownTimer;
    private volatile boolean stopping;
    private boolean attached;
    private boolean closed;

    /** A state that drives this game. */
    public CigaAppState(PhysicalInterface ciga) {
        this.ciga = Objects.requireNonNull(ciga);
    }

    /**
     * Makes every frame of the whole application last this many seconds of game time, however long it really takes, as
     * lock-step needs for a run to repeat. It replaces the application's timer while this state is attached.
     */
    public CigaAppState fixedStep(double seconds) {
        if (attached) {
            throw new IllegalStateException("fixedStep() must be called before the state is attached");
        }
        fixedTimer = new FixedTimer(seconds);
        return this;
    }

    /**
     * Disables these states, such as physics, in the frames in which game time stands still. Attach them after this one,
     * or they follow a frame late.
     */
    public CigaAppState pausing(AppState... states) {
        followers.addAll(List.of(states));
        return this;
    }

    /** Whether no game time has passed in this frame, as when an observer has paused it. The game's own logic is to wait. */
    public boolean standsStill() {
        return standsStill;
    }

    /** The game that it drives. */
    public PhysicalInterface ciga() {
        return ciga;
    }

    /**
     * Stops the application even while its render thread waits for minds in lock-step, which the application's own
     * {@code stop} cannot. CIGA is then closed on the render thread.
     */
    public void stopApplication() {
        stopping = true;
        ciga.beginClosing();
    }

    /** The timer is replaced this early so that the first frame is no longer than the rest. */
    @Override
    public void stateAttached(AppStateManager states) {
        attached = true;
        if (fixedTimer != null) {
            ownTimer = states.getApplication().getTimer();
            states.getApplication().setTimer(fixedTimer);
        }
    }

    @Override
    public void stateDetached(AppStateManager states) {
        if (!isInitialized()) {
            // The engine cleans up only what it has initialized.
            closed = true;
            ciga.close();
        }
        Application application = states.getApplication();
        if (fixedTimer != null) {
            // An application that had not started yet had no timer of its own.
            application.setTimer(ownTimer == null ? new NanoTimer() : ownTimer);
        }
    }

    @Override
    protected void initialize(Application application) {
        if (closed) {
            throw new IllegalStateException("detaching this state closed CIGA; to pause it, use setEnabled(false)");
        }
        application.getStateManager().attach(standIn);
        if (!isEnabled()) {
            pause();
        }
    }

    @Override
    public void update(float tpf) {
        hold(!ciga.update(tpf));
    }

    private void hold(boolean still) {
        standsStill = still;
        if (still) {
            followers.stream().filter(AppState::isEnabled).forEach(held::add);
        }
        for (int i = 0; i < held.size(); i++) {
            held.get(i).setEnabled(!still);
        }
        if (!still) {
            held.clear();
        }
    }

    @Override
    protected void onEnable() {
        if (hasPaused) {
            hasPaused = false;
            ciga.resume();
        }
    }

    private void pause() {
        hasPaused |= !ciga.time().paused();
        ciga.pause();
    }

    @Override
    protected void onDisable() {
        // The engine also calls this just before cleanup, which is no pause.
        if (!isEnabled()) {
            pause();
        }
    }

    @Override
    protected void cleanup(Application application) {
        closed = true;
        hold(false);
        application.getStateManager().detach(standIn);
        ciga.close();
    }
}
