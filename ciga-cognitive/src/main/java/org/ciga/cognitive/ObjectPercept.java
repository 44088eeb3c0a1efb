package org.ciga.cognitive;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ciga.protocol.Change;
import org.ciga.transport.internal.state.ObjectChange;
import org.ciga.transport.internal.state.Sighting;
import org.jspecify.annotations.Nullable;

/** A change to one object in a view, with all that is known of it now; or, if it has left, all that was last known. */
public final class ObjectPercept extends PerceivedObject {
    private final ObjectChange change;

    ObjectPercept(ObjectChange change, @Nullable Sighting observer, double time) {
        super(change.sighting(), observer, time);
        this.change = change;
    }

    /** What happened to it. */
    public Change change() {
        return change.change();
    }

    /** Whether it has disappeared or been destroyed. */
    public boolean isGone() {
        return change() == Change.DISAPPEARED || change() == Change.DESTROYED;
    }

    /** The attributes that have a new value, by name. */
    public Map<String, Object> updated() {
        return sighting.attributes(change.updated());
    }

    /** The names of the attributes that were known, and no longer are. */
    public List<String> unknown() {
        return sighting.names(change.lost());
    }

    @Override
    public String toString() {
        return type().name() + " '" + id() + "' " + change().name().toLowerCase(Locale.ROOT)
                + (isGone() ? "" : " " + updated()) + (change.lost() == 0 ? "" : ", unknown: " + unknown());
    }
}
