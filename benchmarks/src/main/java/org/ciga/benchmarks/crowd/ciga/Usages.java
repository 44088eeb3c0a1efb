package org.ciga.benchmarks.crowd.ciga;

import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.crowd.trial.Expectation;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;

/** The ways of using CIGA that differ from the plain one in a few lines. */
public final class Usages {
    public static final Usage PLAIN = new Usage() {};

    /** Positions are reported only once they are half a metre off, as {@code coarse.ttl} asks. */
    public static final Usage COARSE = new Usage() {
        @Override
        public Schema schema() {
            return Ontologies.load(Usage.class.getResource("coarse.ttl"));
        }

        @Override
        public Proof proof(Crowd crowd) {
            return new Proof(crowd, Expectation.PLAIN_SIGHT, 0.5);
        }
    };

    private Usages() {}

    public static Usage overLinks(int count) {
        return new Usage() {
            @Override
            public int links() {
                return count;
            }
        };
    }

    /** Every mind subscribes to a condition, which the expectation says again for the proof. */
    public static Usage subscribed(String condition, Expectation meaning) {
        return new Usage() {
            @Override
            public void start(Body body) {
                body.subscribe(condition);
            }

            @Override
            public Proof proof(Crowd crowd) {
                return new Proof(crowd, meaning, 0);
            }
        };
    }

    public static Usage sensingAt(int timesPerSecond) {
        return new Usage() {
            @Override
            public Sensor[] sensors() {
                return new Sensor[] {Sensors.sight(Scene.SIGHT_METRES).atFrequency(timesPerSecond)};
            }

            @Override
            public int ticksPerScan() {
                return Scene.TICKS_PER_SECOND / timesPerSecond;
            }
        };
    }
}
