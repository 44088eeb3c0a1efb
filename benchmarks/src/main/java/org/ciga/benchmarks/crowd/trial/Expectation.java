package org.ciga.benchmarks.crowd.trial;

import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Scene;
import org.jspecify.annotations.Nullable;

/** What agents should perceive, said without any index or memory.  */
@FunctionalInterface
public interface Expectation {
    Expectation PLAIN_SIGHT = (agent, other, metres) -> metres <= Scene.SIGHT_METRES ? Percept.of(other) : null;

    /** What an agent perceives of another creature at this distance; null for nothing, as it must be beyond sight. */
    @Nullable
    Percept perceived(Creature agent, Creature other, double metres);

    /** What an agent perceives of itself, whatever stands in the way and whatever it subscribed to. */
    default Percept own(Creature agent) {
        return Percept.of(agent);
    }
}
