package org.ciga.forms;

import org.ciga.physical.sensing.Scan;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Signal;
import org.ciga.physical.world.Entity;

/** A body's sense of its own parts, and of the forms on offer. */
final class Proprioception extends Sensor {
    private final Avatar avatar;
    private final double reach;

    Proprioception(Avatar avatar) {
        super("self");
        this.avatar = avatar;
        // An endless reach has every event in the game put to every body, but is all that a body with no place may
        // have.
        reach = avatar.entity().currentPosition().isPresent() ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    public void observe(Scan scan) {
        avatar.partEntities.values().forEach(scan::observe);
        avatar.forms.offers.entities.forEach(scan::observe);
    }

    @Override
    public boolean notices(Signal signal) {
        Entity source = signal.source();
        return source != null
                && (source.handle() instanceof Form || (source.handle() instanceof Part part && part.avatar == avatar));
    }

    @Override
    public double reach() {
        return reach;
    }
}
