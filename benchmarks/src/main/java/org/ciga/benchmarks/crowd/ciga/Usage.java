package org.ciga.benchmarks.crowd.ciga;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.bridging.EntityBridge;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;

/** How a game and its minds use CIGA. The defaults are the plain way, and each variant changes one thing. */
public interface Usage {
    Schema CROWD = Ontologies.load(Usage.class.getResource("crowd.ttl"));

    default Schema schema() {
        return CROWD;
    }

    /** Adds to the bridge that all creatures share. */
    default void extend(EntityBridge<Creature> bridge) {}

    /** Those that each agent starts with. */
    default Sensor[] sensors() {
        return new Sensor[] {Sensors.sight(Scene.SIGHT_METRES)};
    }

    /** The most ticks from one of an agent's scans to its next. */
    default int ticksPerScan() {
        return 1;
    }

    /** What the game tells CIGA in each tick. It is timed with the update. */
    default void beforeUpdate(CrowdGame game) {}

    default int links() {
        return 1;
    }

    /** What a mind does when it gets its body. */
    default void start(Body body) {}

    /** What the minds do, on one thread of their own, once they have a tick; empty if they leave their views unread. */
    default Optional<Consumer<List<Body>>> thinking() {
        return Optional.empty();
    }

    default Proof proof(Crowd crowd) {
        return Proof.ofPlainSight(crowd);
    }

    /** Adds figures of its own. It may run more ticks to get them. */
    default void addDetails(Report report, Runnable tick) {}
}
