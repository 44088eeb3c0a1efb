package org.ciga.benchmarks.crowd.ciga;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.ObjectPercept;

/** Minds that read something in every tick. What they read is summed, so that the reading cannot be optimised away. */
public final class Reading implements Usage {
    private final ToDoubleFunction<Body> read;
    private double sum;

    private Reading(ToDoubleFunction<Body> read) {
        this.read = read;
    }

    /** Each finds the nearest creature, and reads its health. */
    public static Reading ofNearest() {
        return new Reading(body -> body.view()
                .nearest("Creature")
                .map(nearest -> nearest.number("health"))
                .orElse(0.0));
    }

    /** Each takes all its object percepts, and the new values in them. */
    public static Reading ofEveryPercept() {
        return new Reading(body -> {
            int values = 0;
            for (ObjectPercept percept : body.poll().objects()) {
                values += percept.updated().size();
            }
            return values;
        });
    }

    @Override
    public Optional<Consumer<List<Body>>> thinking() {
        return Optional.of(bodies -> bodies.forEach(body -> sum += read.applyAsDouble(body)));
    }

    @Override
    public Proof proof(Crowd crowd) {
        if (sum == 0) {
            throw new BenchmarkFailure("the minds have read nothing");
        }
        return Proof.ofPlainSight(crowd);
    }
}
