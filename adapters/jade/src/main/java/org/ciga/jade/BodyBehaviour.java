package org.ciga.jade;

import jade.core.Agent;
import jade.core.behaviours.Behaviour;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Percepts;
import org.jspecify.annotations.Nullable;

/**
 * A behaviour of an {@link EmbodiedAgent} that waits on its body, and blocks meanwhile. It stops when it is removed or
 * reset, or its parent finishes without it. One that is entered again, as a state may be, starts afresh with no reset.
 * For the agent's thread.
 */
public abstract class BodyBehaviour extends Behaviour {
    private static final long serialVersionUID = 1;

    /** An exit value, which is that of JADE's own behaviours too. */
    public static final int SUCCEEDED = 0;

    /** An exit value. */
    public static final int FAILED = 1;

    /** Null unless it is under way. */
    private @Nullable Run run;

    private boolean ended;
    private int exit;

    private record Run(EmbodiedAgent agent, Behaviour root) {}

    BodyBehaviour() {}

    /** The agent's body. */
    protected final Body body() {
        return agent().body();
    }

    final EmbodiedAgent agent() {
        if (myAgent instanceof EmbodiedAgent embodied) {
            return embodied;
        }
        throw new IllegalStateException(getClass().getName() + " works only as a behaviour of an EmbodiedAgent");
    }

    abstract void begin();

    /** Looks at how things stand, and calls {@link #end} if it is over. */
    abstract void step();

    /** Lets go of whatever {@link #begin} took. */
    abstract void cancel();

    void perceive(Percepts percepts) {}

    /** False once a handler of the user's has reset or removed it. */
    final boolean isUnderWay() {
        return run != null;
    }

    final void end(boolean succeeded) {
        stop();
        ended = true;
        exit = succeeded ? SUCCEEDED : FAILED;
    }

    final void stop() {
        Run stopped = run;
        if (stopped != null) {
            run = null;
            stopped.agent.underway.remove(this);
            cancel();
        }
    }

    final void stopIfTakenOut() {
        if (run != null && run.root != root()) {
            stop();
        }
    }

    @Override
    public final void action() {
        if (run == null) {
            ended = false;
            run = new Run(agent(), root());
            agent().underway.add(this);
            begin();
        }
        step();
        if (run != null) {
            block();
        }
    }

    @Override
    public final boolean done() {
        return ended;
    }

    /** Returns {@link #SUCCEEDED} or {@link #FAILED}. */
    @Override
    public int onEnd() {
        return exit;
    }

    @Override
    public void reset() {
        stop();
        ended = false;
        super.reset();
    }

    /** For JADE, which passes null when the behaviour or an ancestor is removed. */
    @Override
    public final void setAgent(@Nullable Agent agent) {
        if (agent == null) {
            stop();
        }
        super.setAgent(agent);
    }
}
