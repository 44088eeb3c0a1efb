package org.ciga.benchmarks.crowd.ciga;

import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.physical.bridging.EntityBridge;

/** A game that says which creatures changed, so that CIGA reads no others. Saying so is timed as CIGA's. */
public final class Announcing implements Usage {
    @Override
    public void extend(EntityBridge<Creature> bridge) {
        bridge.announcesChanges();
    }

    @Override
    public void beforeUpdate(CrowdGame game) {
        for (int i = 0; i < game.crowd.changedCount(); i++) {
            game.ciga.changed(game.entities[game.crowd.changed(i)]);
        }
    }
}
