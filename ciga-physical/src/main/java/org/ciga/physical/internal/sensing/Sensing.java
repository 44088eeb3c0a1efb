package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;

/** What the sensory processors of one game share. */
public final class Sensing {
    final World world;
    final Timeline timeline;
    final Inferences inferences;
    final Scanner scanner;
    private int[] places = new int[0];

    public Sensing(World world, Timeline timeline, Inferences inferences) {
        this.world = world;
        this.timeline = timeline;
        this.inferences = inferences;
        scanner = new Scanner(world);
    }

    /** Scratch space with an item for each slot. */
    int[] places() {
        if (places.length < world.slots()) {
            places = Arrays.copyOf(places, 2 * world.slots());
        }
        return places;
    }
}
