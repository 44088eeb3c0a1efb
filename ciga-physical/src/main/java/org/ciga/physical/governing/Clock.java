package org.ciga.physical.governing;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether the world waits for its minds. Immutable. */
public final class Clock {
    private final boolean lockStep;
    private final List<String> bodies;
    private final int minds;
    private final @Nullable Duration timeout;

    private Clock(boolean lockStep, List<String> bodies, int minds, @Nullable Duration timeout) {
        this.lockStep = lockStep;
        this.bodies = bodies;
        this.minds = minds;
        this.timeout = timeout;
    }

    /** The default: the world runs on, and {@code update} never waits. */
    public static Clock realTime() {
        return new Clock(false, List.of(), 0, null);
    }

    /** The first tick waits until these bodies have minds, and every tick until each mind has ended its turn. */
    public static Clock lockStep(String... expectedBodies) {
        return new Clock(true, List.of(expectedBodies), 0, null);
    }

    /** The first tick waits until this many bodies have minds, and every tick until each mind has ended its turn. */
    public static Clock lockStep(int expectedMinds) {
        if (expectedMinds < 0) {
            throw new IllegalArgumentException("a clock cannot wait for " + expectedMinds + " minds");
        }
        return new Clock(true, List.of(), expectedMinds, null);
    }

    /** Waits at most this long for a turn, though for ever for the expected minds. Each late mind is told, and the game gets a fault. */
    public Clock timeout(Duration limit) {
        if (!lockStep || limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("a time-out must be positive, and applies to lock-step only");
        }
        return new Clock(true, bodies, minds, limit);
    }

    /** The longest wait for a turn, if there is one. */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    /** Whether the world waits. */
    public boolean isLockStep() {
        return lockStep;
    }

    /** The bodies that must have minds before the first tick. */
    public List<String> expectedBodies() {
        return bodies;
    }

    /** How many bodies must have minds before the first tick. */
    public int expectedMinds() {
        return minds;
    }
}
