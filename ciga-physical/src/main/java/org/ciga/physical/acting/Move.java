package org.ciga.physical.acting;

import java.util.Locale;
import java.util.Objects;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;

/** See {@link Actions#move}. */
final class Move implements Action {
    private static final double HEADWAY_METRES = 0.01;

    /** Further off, headway is lost in rounding, and an engine's floats overflow, which native physics does not survive. */
    private static final double FURTHEST_METRES = 1e12;

    private final Entity body;
    private final Vec3 point;
    private final Locomotion legs;
    private final Headway headway = new Headway(HEADWAY_METRES);

    Move(Entity body, Vec3 point, Locomotion legs) {
        this.body = Objects.requireNonNull(body, "body");
        this.point = Objects.requireNonNull(point, "point");
        this.legs = Objects.requireNonNull(legs, "legs");
    }

    @Override
    public Step body(double seconds) {
        Vec3 position = body.currentPosition().orElse(null);
        if (position == null) {
            return Step.fail("no-position", "the body has no place to move from");
        }
        double metres = position.distanceTo(point) / body.space().unitsPerMetre();
        if (metres > FURTHEST_METRES) {
            return Step.fail("blocked", "the point is more than " + FURTHEST_METRES + " m away");
        }
        Step step = legs.towards(body, point, seconds);
        if (!(step instanceof Step.Running)) {
            return step;
        }
        if (headway.stalls(metres, seconds, legs.patienceSeconds())) {
            return Step.fail(
                    "blocked", String.format(Locale.ROOT, "the body gets no nearer, with %.2f m to go", metres));
        }
        return Step.running(headway.progress());
    }

    @Override
    public void onEnded() {
        legs.stop(body);
    }
}
