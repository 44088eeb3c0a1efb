package org.ciga.physical.internal.sensing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that events may reach. */
public interface Audience {
    /** Every body, in a list of the caller's own. */
    List<Perceiver> all();

    /** The body in a slot; null if it holds no body, or one that was removed. */
    @Nullable
    Perceiver at(int slot);

    /** The greatest reach of any body's sensors. */
    double longestReach();
}
