package org.ciga.jade;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Waits in game time, as a {@code WakerBehaviour} does by the wall clock. It fails if the body is lost first. */
public class Sleep extends BodyBehaviour {
    private static final long serialVersionUID = 1;

    private final double seconds;
    private @Nullable Awaited<Void> alarm;

    /** Waits so many seconds of game time, from when it starts. */
    public Sleep(double seconds) {
        this.seconds = seconds;
    }

    /** Called when the time has passed. */
    protected void onWake() {}

    @Override
    final void begin() {
        alarm = new Awaited<>(body().after(seconds), this);
    }

    @Override
    final void step() {
        Awaited<Void> set = Objects.requireNonNull(alarm);
        if (set.hasArrived()) {
            end(set.failure() == null);
            if (set.failure() == null) {
                onWake();
            }
        }
    }

    @Override
    final void cancel() {
        if (alarm != null) {
            alarm.giveUp();
        }
    }
}
