package org.ciga.physical.internal.sensing;

import org.ciga.physical.internal.counting.Tally;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;

/** What the sensory processors of one game share. */
public final class Sensing {
    final World world;
    final Timeline timeline;
    final Inferences inferences;
    final Tally tally;

/** Whether a frame budget may keep a body from sensing when it is due. */
final boolean mayDefer;
    final Finds finds = new Finds();
    final Scanner scanner;
    final Candidate candidate = new Candidate();

    public Sensing(World world, Timeline timeline, Inferences inferences, Tally tally, boolean mayDefer) { this.mayDefer = mayDefer;
        this.world = world;
        this.timeline = timeline;
        this.inferences = inferences;
        this.tally = tally;
        scanner = new Scanner(world, finds.list);
    }
}
