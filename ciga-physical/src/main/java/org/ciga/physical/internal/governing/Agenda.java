package org.ciga.physical.internal.governing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.ciga.physical.internal.sensing.SteadyBodies;
import org.ciga.transport.internal.message.Moments;
import org.jspecify.annotations.Nullable;

/**
 * What each body needs of the next tick, by its place in the order of bodies. A tick finds its work here, so a body
 * that has none is not even touched.
 */
final class Agenda {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** Those with instructions. */
    final BitSet acting = new BitSet();

    /** Those that a mind holds. */
    final BitSet held = new BitSet();

    /** Those whose mind must be sent something. */
    final BitSet owed = new BitSet();

    /** Those that must sense, whatever the frame budget. */
    final BitSet hurried = new BitSet();

    /** The game time at which each is next to sense. */
    private double[] dueAt = new double[0];

    /** The tick in which each last sensed, or got its mind. */
    long[] sensedIn = new long[0];

    /** The seats of those that are {@link SteadyBodies steady}. */
    int[] steadySeats = new int[0];

    private @Nullable Holding[] holdings = new Holding[0];

    void add(int place) {
        if (place == dueAt.length) {
            dueAt = Arrays.copyOf(dueAt, 16 + 2 * place);
            sensedIn = Arrays.copyOf(sensedIn, dueAt.length);
            holdings = Arrays.copyOf(holdings, dueAt.length);
            steadySeats = Arrays.copyOf(steadySeats, dueAt.length);
        }
        dueAt[place] = NEVER;
    }

    void setDue(int place, double moment) {
        dueAt[place] = moment;
    }

    /** Has a body sense as soon as it can, and the long way. */
    void wake(int place) {
        dueAt[place] = Double.NEGATIVE_INFINITY;
        steadySeats[place] = SteadyBodies.NO_SEAT;
    }

    boolean isDue(int place, double now) {
        return Moments.isDue(dueAt[place], now);
    }

    /** Closes a gap in the order. The old place is left to be taken by another body, or a new one. */
    void move(int from, int to) {
        dueAt[to] = dueAt[from];
        sensedIn[to] = sensedIn[from];
        steadySeats[to] = steadySeats[from];
        Holding holding = holdings[from];
        holdings[from] = null;
        holdings[to] = holding;
        for (BitSet set : List.of(acting, held, owed, hurried)) {
            boolean member = set.get(from);
            set.clear(from);
            set.set(to, member);
        }
    }

    void hold(int place, Holding holding, long tick) {
        holdings[place] = holding;
        sensedIn[place] = tick;
        held.set(place);
        owed.set(place);
    }

    Holding holding(int place) {
        return Objects.requireNonNull(holdings[place]);
    }

    /** Leaves nothing to be done for a body's mind. */
    void release(int place) {
        holdings[place] = null;
        dueAt[place] = NEVER;
        held.clear(place);
        owed.clear(place);
        hurried.clear(place);
    }
}
