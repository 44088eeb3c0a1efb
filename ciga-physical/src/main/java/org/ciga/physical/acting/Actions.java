package org.ciga.physical.acting;

/** Ready actions, for those that need no class of their own. */
public final class Actions {

    /** So that ticks whose lengths add up to the duration end it, whatever the rounding. */
    private static final double ROUNDING = 1e-9;

    private Actions() {}

    /** Has its effect at once, and succeeds. */
    public static Action instant(Runnable effect) {
        return seconds -> {
            effect.run();
            return Step.done();
        };
    }

    /** Does nothing but take this many seconds of game time, as speech or a gesture may. */
    public static Action lasting(double duration) {
        return new Action() {
            private double elapsed;

            @Override
            public Step body(double seconds) {
                elapsed += seconds;
                return elapsed + ROUNDING >= duration ? Step.done() : Step.running(elapsed / duration);
            }
        };
    }
}
