package org.ciga.physical.internal.sensing;

import org.ciga.physical.internal.counting.Tally;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;

/** What the sensory processors of one game share. */
public final class Sensing {
    final World world;
    final Timeline timeline;
    final Inferences inferences;

    /** Whether a frame budget may keep a body from sensing when it is due. */
    final boolean mayDefer;

    final LastScans lastScans = new LastScans();
    final Lookout lookout;
    final Candidate candidate = new Candidate();
    private final SteadyBodies steadyBodies;

    public Sensing(World world, Timeline timeline, Inferences inferences, Tally tally, boolean mayDefer) {
        this.world = world;
        this.timeline = timeline;
        this.inferences = inferences;
        this.mayDefer = mayDefer;
        lookout = new Lookout(world, lastScans, tally);
        steadyBodies = new SteadyBodies(lookout);
    }

    public SteadyBodies steadyBodies() {
        return steadyBodies;
    }
}
