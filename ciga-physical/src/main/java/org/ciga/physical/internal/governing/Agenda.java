package org.ciga.physical.internal.governing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.ciga.transport.internal.message.Moments;

/**
 * What each body needs of the next tick, by its place in the order of bodies. A tick finds its work here, so a body
 * that has none is not even touched.
 */
final class Agenda {
    static final double NOW = Double.NEGATIVE_INFINITY;
    static final double NEVER = Double.POSITIVE_INFINITY;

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

    void add(int place) {
        if (place == dueAt.length) {
            dueAt = Arrays.copyOf(dueAt, 16 + 2 * place);
        }
        dueAt[place] = NEVER;
    }

    void setDue(int place, double moment) {
        dueAt[place] = moment;
    }

    boolean isDue(int place, double now) {
        return Moments.isDue(dueAt[place], now);
    }

    /** Closes a gap in the order. Nothing is left at the old place. */
    void move(int from, int to) {
        dueAt[to] = dueAt[from];
        for (BitSet set : List.of(acting, held, owed, hurried)) {
            boolean member = set.get(from);
            set.clear(from);
            set.set(to, member);
        }
    }

    /** Leaves nothing to be done for a body's mind. */
    void release(int place) {
        dueAt[place] = NEVER;
        held.clear(place);
        owed.clear(place);
        hurried.clear(place);
    }
}
