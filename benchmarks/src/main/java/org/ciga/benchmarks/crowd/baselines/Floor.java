package org.ciga.benchmarks.crowd.baselines;

import java.util.Arrays;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.benchmarks.crowd.trial.Variant;

/** Works out who sees whom, and tells no one. */
final class Floor implements Variant {
    private final Crowd crowd;
    private final Grid grid;
    private long pairs;

    Floor(Crowd crowd) {
        this.crowd = crowd;
        grid = new Grid(crowd);
    }

    @Override
    public void sense() {
        grid.rebuild();
        long found = 0;
        for (int agent = 0, agents = crowd.scene().agents(); agent < agents; agent++) {
            found += grid.search(agent);
        }
        pairs = found;
    }

    @Override
    public long prove() {
        Proof.ofPlainSight(crowd)
                .check(agent -> Arrays.stream(grid.found, 0, grid.search(agent))
                        .mapToObj(index -> Percept.of(crowd.creatures()[index]))
                        .toList());
        return pairs;
    }
}
