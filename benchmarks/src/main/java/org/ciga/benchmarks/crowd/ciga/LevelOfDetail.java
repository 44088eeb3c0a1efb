package org.ciga.benchmarks.crowd.ciga;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;

/**
 * Agents in a band round the player, a tenth of the map, see as usual; the rest see 10 m, five times a second. The band
 * sweeps the map, so that sensors are swapped all the time. Choosing the levels is timed as CIGA's.
 */
public final class LevelOfDetail implements Usage {
    private static final float FAINT_METRES = 10;
    private static final int FAINT_SCANS_PER_SECOND = 5;
    private static final double BAND = 0.1;
    private static final double SWEEP_PER_TICK = 0.0005;

    private final Sensor full = Sensors.sight(Scene.SIGHT_METRES);
    private final Sensor faint = Sensors.sight(FAINT_METRES).atFrequency(FAINT_SCANS_PER_SECOND);
    private final boolean[] detailed;
    private double bandStart;

    public LevelOfDetail(Scene scene) {
        detailed = new boolean[scene.agents()];
    }

    @Override
    public Sensor[] sensors() {
        return new Sensor[] {faint};
    }

    @Override
    public int ticksPerScan() {
        return Scene.TICKS_PER_SECOND / FAINT_SCANS_PER_SECOND;
    }

    @Override
    public void beforeUpdate(CrowdGame game) {
        bandStart = (bandStart + SWEEP_PER_TICK) % (1 - BAND);
        double from = bandStart * game.crowd.scene().side();
        double to = (bandStart + BAND) * game.crowd.scene().side();
        for (int agent = 0; agent < detailed.length; agent++) {
            float x = game.crowd.creatures()[agent].x;
            if (detailed[agent] != (from <= x && x < to)) {
                detailed[agent] = !detailed[agent];
                game.ciga.embodiment(game.entities[agent]).useSensors(detailed[agent] ? full : faint);
            }
        }
    }

    @Override
    public Proof proof(Crowd crowd) {
        Set<Creature> inBand = IntStream.range(0, detailed.length)
                .filter(agent -> detailed[agent])
                .mapToObj(agent -> crowd.creatures()[agent])
                .collect(Collectors.toSet());
        return new Proof(
                crowd,
                (agent, other, metres) -> metres <= (inBand.contains(agent) ? Scene.SIGHT_METRES : FAINT_METRES)
                        ? Percept.of(other)
                        : null,
                0);
    }
}
