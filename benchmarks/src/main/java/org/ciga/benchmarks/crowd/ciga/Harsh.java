package org.ciga.benchmarks.crowd.ciga;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.crowd.game.Walls;
import org.ciga.benchmarks.crowd.trial.Expectation;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.measuring.Samples;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Vec3;
import org.ciga.physical.bridging.EntityBridge;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.sensing.Signal;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.jspecify.annotations.Nullable;

/** Walls, three senses, and minds that walk without rest. The scene adds the spawning and dying. */
public final class Harsh implements Usage, Expectation {
    private static final double HEARING_METRES = 20;
    private static final double TOUCH_METRES = 1;
    private static final double RADIUS_METRES = 0.4;
    private static final float SHOUT_DECIBELS = 60;
    private static final double WALL_DECIBELS = 20;
    private static final double QUIETEST_DECIBELS = 20;
    private static final double STROLL_METRES = 4;
    private static final String LOUDNESS = "loudness";

    private static final int REPLAYED_TICKS = 15;
    private static final Column WALL_COUNT = new Column("walls", "walls");
    private static final Column WALL_TESTS = new Column("wall_tests", "wall tests");
    private static final Column BLOCKED = new Column("blocked", "blocked");
    private static final Column WALL_TIME = new Column("wall_test_ms", "their ms");
    private static final Column WALKS = new Column("walks_ended", "walks ended");

    private final Walls walls;
    private final SplittableRandom whim;
    private final @Nullable ActionHandle[] walks;
    private long walksEnded;
    private DoubleStream.@Nullable Builder recording;

    public Harsh(Scene scene, long seed) {
        walls = new Walls(scene, seed);
        whim = new SplittableRandom(seed);
        walks = new ActionHandle[scene.agents()];
    }

    @Override
    public void extend(EntityBridge<Creature> bridge) {
        bridge.radius(creature -> RADIUS_METRES).number(LOUDNESS, Harsh::loudness);
    }

    private static float loudness(Creature creature) {
        return creature.shouting ? SHOUT_DECIBELS : 0;
    }

    @Override
    public Sensor[] sensors() {
        return new Sensor[] {
            Sensors.sight(Scene.SIGHT_METRES).lineOfSight(signal -> !isBlocked(signal)),
            Sensors.hearing(HEARING_METRES)
                    .threshold(QUIETEST_DECIBELS)
                    .walls(signal -> isBlocked(signal) ? WALL_DECIBELS : 0),
            Sensors.touch(TOUCH_METRES)
        };
    }

    private boolean isBlocked(Signal signal) {
        Vec3 from = signal.observerPosition();
        Vec3 to = signal.sourcePosition();
        if (recording != null) {
            recording.add(from.x()).add(from.z()).add(to.x()).add(to.z());
        }
        return walls.block(from.x(), from.z(), to.x(), to.z());
    }

    @Override
    public Optional<Consumer<List<Body>>> thinking() {
        return Optional.of(bodies -> {
            for (int agent = 0; agent < walks.length; agent++) {
                ActionHandle walk = walks[agent];
                if (walk == null || hasSucceeded(walk)) {
                    walks[agent] = stroll(bodies.get(agent));
                }
            }
        });
    }

    private boolean hasSucceeded(ActionHandle walk) {
        ActionPercept feedback = walk.feedback();
        if (feedback.status() == ActionStatus.SUCCEEDED) {
            walksEnded++;
            return true;
        } else if (feedback.status().isFinal()) {
            throw new BenchmarkFailure("a walk ended as " + feedback);
        }
        return false;
    }

    private ActionHandle stroll(Body body) {
        Vec3 way = new Vec3(whim.nextDouble(-1, 1), 0, whim.nextDouble(-1, 1)).times(STROLL_METRES);
        return body.act(Instruction.of("Walk")
                .with("destination", body.poll().view().self().position().plus(way)));
    }

    @Override
    public Proof proof(Crowd crowd) {
        return new Proof(crowd, this, 0);
    }

    @Override
    public Percept own(Creature agent) {
        Map<String, Object> known = new HashMap<>(Percept.of(agent).attributes());
        known.put(LOUDNESS, loudness(agent));
        return new Percept(agent.id, known);
    }

    @Override
    public @Nullable Percept perceived(Creature agent, Creature other, double metres) {
        boolean blocked = walls.blockByBruteForce(agent, other);
        double decibels = loudness(other) - 20 * Math.log10(Math.max(1, metres)) - (blocked ? WALL_DECIBELS : 0);
        Map<String, Object> known = new HashMap<>();
        Vec3 position = new Vec3(other.x, other.y, other.z);
        if (metres <= Scene.SIGHT_METRES && !blocked) {
            known.putAll(Percept.of(other).attributes());
        }
        if (metres <= HEARING_METRES && decibels >= QUIETEST_DECIBELS) {
            known.putAll(Map.of(Percept.POSITION, position, LOUDNESS, loudness(other)));
        }
        if (metres <= TOUCH_METRES + 2 * RADIUS_METRES) {
            known.putAll(Map.of(Percept.POSITION, position, Percept.WARMTH, other.warmth));
        }
        return known.isEmpty() ? null : new Percept(other.id, known);
    }

    /** A wall test is quicker than reading a clock, so each tick's tests are recorded, and then run again and timed. */
    @Override
    public void addDetails(Report report, Runnable tick) {
        Samples millis = new Samples();
        double tests = 0;
        double blocked = 0;
        long walksBefore = walksEnded;
        for (int i = 0; i < REPLAYED_TICKS; i++) {
            DoubleStream.Builder recorded = DoubleStream.builder();
            recording = recorded;
            tick.run();
            recording = null;
            double[] lines = recorded.build().toArray();
            long before = Meters.threadCpuNanos();
            blocked += replay(lines);
            millis.add((Meters.threadCpuNanos() - before) / 1e6);
            tests += lines.length / 4.0;
        }
        report.table("harsh-game", "the game's own share of a harsh tick")
                .add("harsh", "in one tick")
                .put(WALL_COUNT, walls.count())
                .put(WALL_TESTS, tests / REPLAYED_TICKS)
                .put(BLOCKED, blocked / REPLAYED_TICKS)
                .put(WALL_TIME, millis.median())
                .put(WALKS, (double) (walksEnded - walksBefore) / REPLAYED_TICKS);
    }

    private int replay(double[] lines) {
        int blocked = 0;
        for (int i = 0; i < lines.length; i += 4) {
            blocked += walls.block(lines[i], lines[i + 1], lines[i + 2], lines[i + 3]) ? 1 : 0;
        }
        return blocked;
    }
}
