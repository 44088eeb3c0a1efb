package org.ciga.transport.internal.state;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The objects that left a view, newest first. Snapshots share the tail of this list, so that remembering one more
 * object copies nothing.
 */
public final class Departures {
    static final Departures NONE = new Departures(null, null, 0);

    /** An object as it was last perceived, and the game time at which it left the view. */
    public record Departure(Sighting sighting, boolean destroyed, double time) {}

    private final @Nullable Departure newest;
    private final @Nullable Departures older;
    private final int length;

    private Departures(@Nullable Departure newest, @Nullable Departures older, int length) {
        this.newest = newest;
        this.older = older;
        this.length = length;
    }

    Departures plus(Departure departure) {
        return new Departures(departure, this, length + 1);
    }

    /** Forgets all but so many objects, once the list is twice as long. */
    Departures trimmed(int remembered) {
        if (length <= 2L * remembered) {
            return this;
        }
        List<Departure> latest = new ArrayList<>(latestById().values());
        Departures kept = NONE;
        for (int i = Math.min(latest.size(), remembered) - 1; i >= 0; i--) {
            kept = kept.plus(latest.get(i));
        }
        return kept;
    }

    /** Each id's last departure, newest first. */
    public Map<String, Departure> latestById() {
        Map<String, Departure> latest = new LinkedHashMap<>();
        for (Departures at = this; at != null && at.newest != null; at = at.older) {
            latest.putIfAbsent(at.newest.sighting().identity().id(), at.newest);
        }
        return latest;
    }

    /** The objects that were seen to be destroyed since an earlier state of this list. */
    Set<Identity> destroyedSince(Departures earlier) {
        Set<Identity> destroyed = new HashSet<>();
        for (Departures at = this; at != null && at != earlier && at.newest != null; at = at.older) {
            if (at.newest.destroyed()) {
                destroyed.add(at.newest.sighting().identity());
            }
        }
        return destroyed;
    }
}
