package org.ciga.physical.internal.observing;

import java.util.List;
import org.ciga.physical.counting.Counters;
import org.ciga.physical.internal.sensing.Perceiver;
import org.ciga.transport.internal.journal.Journal;
import org.jspecify.annotations.Nullable;

/** What observing needs of a game, beyond its entities and its time. */
public interface Watched {

    /** A body, as observers are told of it. */
    interface Body extends Perceiver {

        /** What the link that holds it is called; null while none does. */
        @Nullable
        String mind();

        boolean isOffered();
    }

    /** How many worlds there have been, this one included. */
    long worldNumber();

    List<? extends Body> livingBodies();

    Counters counters();

    /** Writes what a new reader needs to follow on: pending actions, last scans, and each link's views. */
    void writeMinds(Journal keyframe);
}
