package org.ciga.examples.friends.mind;

import java.time.Duration;
import org.ciga.teamwork.blackboard.BoardChange;

/** Follows one mind, on that mind's thread. */
public interface Witness {

    /** It has built its navigation graphs, which took this long. */
    void mapped(Duration time, int diamonds, int withinReach);

    /** Its copy of the board has changed. */
    void changed(BoardChange change);

    /** It sees no diamond that the team can still take. */
    void finished();
}
