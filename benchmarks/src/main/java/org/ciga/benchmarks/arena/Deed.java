package org.ciga.benchmarks.arena;

import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;

/** Any action of the arena. It takes the ticks that its mind asked for, and tells a witness what really happened. */
public final class Deed implements Action {
    private static final int ONE_FAILS_IN = 13;

    private final int serial;
    private final Runnable eachTick;
    private final Witness witness;
    private int ticksLeft;

    /** Is told on the game's thread, by the serial number that the mind gave as an argument. */
    public interface Witness {
        default void started(int serial) {}

        default void ended(int serial, ActionStatus status) {}
    }

    Deed(ActionCall call, Runnable eachTick, Witness witness) {
        serial = (int) call.number("serial");
        ticksLeft = (int) call.number("ticks");
        this.eachTick = eachTick;
        this.witness = witness;
    }

    @Override
    public Check checkPreconditions() {
        witness.started(serial);
        return Check.pass();
    }

    @Override
    public Step body(double seconds) {
        eachTick.run();
        if (ticksLeft-- > 0) {
            return Step.running();
        }
        boolean fails = serial % ONE_FAILS_IN == 0;
        witness.ended(serial, fails ? ActionStatus.FAILED : ActionStatus.SUCCEEDED);
        return fails ? Step.fail("unlucky", "its serial number is unlucky") : Step.done();
    }

    @Override
    public void onAborted(Cause cause) {
        witness.ended(serial, ActionStatus.ABORTED);
    }
}
