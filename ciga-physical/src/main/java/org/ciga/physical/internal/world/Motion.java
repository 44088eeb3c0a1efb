package org.ciga.physical.internal.world;

import java.util.Arrays;

/**
 * How things have moved in this pass, for sensing that looks again only where it must.
 *
 * <p>Most moves are short steps, of which only the longest is kept. Any other is a jump, as is coming into the world or
 * leaving it. A jump disturbs the entities near each of its ends.
 */
public final class Motion {
    /** A step is at most this share of the reach. */
    private static final double LONGEST_STEP = 0.01;

    /** Each jump costs a query, so beyond one for this many askers it is quicker to count them all as disturbed. */
    private static final int ASKERS_PER_JUMP = 8;

    private final Grid grid;
    private final RawVector place = new RawVector();
    private final IntList disturbedSlots = new IntList();

    /** The coordinates of the ends of jumps, as the bits of floats. */
    private final IntList ends = new IntList();

    /** By slot. */
    private byte[] stepped = new byte[0];

    /** A bit for each slot. */
    private long[] disturbed = new long[0];

    private double reach;
    private int askers;
    private boolean sweeping;
    private boolean calm;
    private double squaredStepLimit;
    private double squaredLongestStep;
    private double longestStep;

    Motion(Grid grid) {
        this.grid = grid;
    }

    /** Asks that jumps within this distance of an entity disturb it in the next pass. */
    public void watch(double distance) {
        reach = distance > reach ? distance : reach;
        askers++;
    }

    void startSweep(int slots) {
        if (stepped.length < slots) {
            stepped = new byte[2 * slots];
            disturbed = new long[2 * slots / Long.SIZE];
        }
        Arrays.fill(stepped, 0, slots, (byte) 0);
        Arrays.fill(disturbed, 0);
        squaredStepLimit = LONGEST_STEP * reach * LONGEST_STEP * reach;
        squaredLongestStep = 0;
        sweeping = true;
    }

    /** Call it before the grid is told. An entity that has no place any more is given a cleared one. */
    void note(int slot, RawVector to) {
        if (askers == 0 || hasTooManyJumps()) {
            calm = false;
            return;
        }
        grid.place(slot, place);
        // Rounded as the grid rounds, so that the errors of many steps cannot add up.
        double dx = (float) to.x - place.x;
        double dy = (float) to.y - place.y;
        double dz = (float) to.z - place.z;
        double squared = dx * dx + dy * dy + dz * dz;
        if (sweeping && squared <= squaredStepLimit) {
            stepped[slot] = 1;
            squaredLongestStep = squared > squaredLongestStep ? squared : squaredLongestStep;
        } else {
            disturbedSlots.add(slot);
            addEnd(place);
            addEnd(to);
        }
    }

    private boolean hasTooManyJumps() {
        return disturbedSlots.size() > 1 + askers / ASKERS_PER_JUMP;
    }

    private void addEnd(RawVector end) {
        if (end.isGiven()) {
            ends.add(Float.floatToRawIntBits((float) end.x));
            ends.add(Float.floatToRawIntBits((float) end.y));
            ends.add(Float.floatToRawIntBits((float) end.z));
        }
    }

    void endSweep() {
        for (int at = 0; calm && at < ends.size(); at += Column.AXES) {
            place.set(coordinate(at), coordinate(at + 1), coordinate(at + 2));
            grid.within(place, reach, disturbedSlots);
        }
        for (int i = 0; i < disturbedSlots.size(); i++) {
            disturbed[disturbedSlots.get(i) >>> Block.ROW_BITS] |= 1L << disturbedSlots.get(i);
        }
        if (!calm) {
            Arrays.fill(disturbed, -1L);
        }
        disturbedSlots.resize(0);
        ends.resize(0);
        longestStep = Math.sqrt(squaredLongestStep);
        calm = true;
        sweeping = false;
        reach = 0;
        askers = 0;
    }

    private float coordinate(int at) {
        return Float.intBitsToFloat(ends.get(at));
    }

    public double longestStep() {
        return longestStep;
    }

    /** 1 if an entity has taken a step, and otherwise 0. */
    public int steps(int slot) {
        return stepped[slot];
    }

    public boolean isDisturbed(int slot) {
        return (disturbed[slot >>> Block.ROW_BITS] & 1L << slot) != 0;
    }
}
