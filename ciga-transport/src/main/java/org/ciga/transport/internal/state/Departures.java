package org.ciga.transport.internal.state;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The objects that left a view, newest first. Snapshots share the tail of this list, so that remembering one more
 * object copies nothing.
 */
public final class Departures {
    static final Departures NONE = new Departures(null, null, 0, 0);

    private static final long REMEMBERED_IMAGE_BYTES = 4 << 20;

    /** An object as it was last perceived, and the game time at which it left the view. */
    public record Departure(Sighting sighting, boolean destroyed, double time) {}

    private final @Nullable Departure newest;
    private final @Nullable Departures older;
    private final int length;
    private final long imageBytes;

    private Departures(@Nullable Departure newest, @Nullable Departures older, int length, long imageBytes) {
        this.newest = newest;
        this.older = older;
        this.length = length;
        this.imageBytes = imageBytes;
    }

    Departures plus(Departure departure) {
        return new Departures(departure, this, length + 1, imageBytes + imageBytesOf(departure));
    }

    /** Even those that the body did not know are kept with it. */
    private static long imageBytesOf(Departure departure) {
        return departure.sighting().values().imageBytes(-1L);
    }

    /** Forgets all but so many objects, or fewer if their images are large, once the list holds twice as much. */
    Departures trimmed(int remembered) {
        if (length <= 2L * remembered && imageBytes <= 2 * REMEMBERED_IMAGE_BYTES) {
            return this;
        }
        List<Departure> latest = new ArrayList<>(latestById().values());
        int count = 0;
        for (long bytes = 0; count < Math.min(latest.size(), remembered); count++) {
            bytes += imageBytesOf(latest.get(count));
            if (bytes > REMEMBERED_IMAGE_BYTES) {
                break;
            }
        }
        Departures kept = NONE;
        for (int i = count - 1; i >= 0; i--) {
            kept = kept.plus(latest.get(i));
        }
        return kept;
    }

    public int size() {
        return length;
    }

    /** Newest first, with an object as often as it has left. */
    public void forEach(Consumer<Departure> action) {
        for (Departures at = this; at != null && at.newest != null; at = at.older) {
            action.accept(at.newest);
        }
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
