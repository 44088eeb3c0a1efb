package org.ciga.transport.internal.message;

import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Snapshot;
import org.ciga.transport.internal.state.Values;

/**
 * Bounds what a game can make one link keep in its views, by {@link Weight}. Objects and their places in views are
 * counted as they come and go. Texts and lists are shared between the versions of an object, so they are added up anew
 * whenever enough of them has come to matter. Confined to the link's thread.
 */
public final class ViewBudget {
    /** One object's place in one view. */
    public static final int PLACE = 32;

    private final long limit;
    private final long place;
    private long counted;
    private long texts;
    private long newTexts;

    public ViewBudget(long limit) {
        this(limit, PLACE);
    }

    /** With another weight for an object's place in a view, as when each may keep a version of its own. */
    public ViewBudget(long limit, long place) {
        this.limit = limit;
        this.place = place;
    }

    public long place() {
        return place;
    }

    /** What is kept, with texts and lists that may have been replaced since the last recount. */
    public long kept() {
        return counted + texts + newTexts;
    }

    public boolean hasNewTexts() {
        return newTexts > 0;
    }

    /** For frames that come from this process. */
    public static ViewBudget unlimited() {
        return new ViewBudget(Long.MAX_VALUE);
    }

    public long limit() {
        return limit;
    }

    /** Counts what is kept from now on, or with a negative weight what no longer is. */
    public void add(long weight) {
        counted += weight;
        if (counted + texts > limit) {
            throw BadMessage.overMemory("the objects in view", limit);
        }
    }

    /** Notes texts and lists that have come, which may have replaced others. */
    public void addTexts(long weight) {
        newTexts += weight;
    }

    public boolean isDueForRecount() {
        return newTexts > limit / 4;
    }

    /** Adds up the texts and lists of these views, with what they remember, and of objects that may be in none. */
    public void recount(Collection<Snapshot> views, Stream<Sighting> others) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        texts = 0;
        newTexts = 0;
        others.forEach(object -> count(object, seen));
        for (Snapshot view : views) {
            for (int i = 0; i < view.size(); i++) {
                count(view.get(i), seen);
            }
            view.departures().forEach(left -> count(left.sighting(), seen));
        }
        add(0);
    }

    private void count(Sighting object, Set<Object> seen) {
        Values values = object.values();
        for (long rest = values.present(); rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            if (values.layout().storage(index) == Layout.Storage.OBJECT && seen.add(values.get(index))) {
                texts += Weight.of(values.get(index));
            }
        }
    }
}
