package org.ciga.bml;

import java.util.Optional;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.world.Entity;

/** What a block may aim at. A schedule tells of distances, so by default that is only what the body perceives. */
record Targets(PhysicalInterface game, boolean mayBeUnperceived) {

    Optional<Entity> find(Entity actor, String id) {
        return game.entityWithId(id)
                .filter(target -> target.currentPosition().isPresent())
                .filter(target -> mayBeUnperceived || perceives(actor, target));
    }

    private boolean perceives(Entity actor, Entity target) {
        return switch (game.embodiment(actor).whyNot(target).stage()) {
            case PERCEIVED, SUBSCRIPTION, NOT_YET_SENSED -> true;
            case NO_MIND -> true; // The block is the game's own, and no one is told its times.
            default -> false;
        };
    }
}
