package org.ciga.benchmarks.crowd.ciga;

import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.function.Consumer;
import org.ciga.benchmarks.crowd.game.Agent;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Patience;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Fault;
import org.jspecify.annotations.Nullable;

/** The game's side: the crowd behind a Physical Interface that listens on the loopback address, in real time. */
public final class CrowdGame implements AutoCloseable {
    private static final double WALK_METRES_PER_SECOND = 3;

    final Crowd crowd;
    final PhysicalInterface ciga;
    /** By the creatures' indexes. */
    final Entity[] entities;

    private final Usage usage;

    private int embodied;
    private @Nullable Fault fault;

    public CrowdGame(Crowd crowd, Usage usage) {
        this(crowd, usage, builder -> {});
    }

    CrowdGame(Crowd crowd, Usage usage, Consumer<PhysicalBuilder> choices) {
        this.crowd = crowd;
        this.usage = usage;
        PhysicalBuilder builder = PhysicalInterface.builder(usage.schema())
                .bridge(
                        Creature.class,
                        "Creature",
                        bridge -> usage.extend(
                                bridge.position((creature, out) -> out.set(creature.x, creature.y, creature.z))
                                        .number("heading", creature -> creature.heading)
                                        .number("health", creature -> creature.health)
                                        .number("warmth", creature -> creature.warmth)
                                        .choice("faction", creature -> creature.faction)
                                        .flag("shouting", creature -> creature.shouting)))
                .bridge(Agent.class, "Agent", bridge -> bridge.sensors(usage.sensors()))
                .action("Walk", this::walk)
                .onEmbodied(body -> embodied++)
                .onFault(reported -> fault = reported)
                .listen(0);
        choices.accept(builder);
        ciga = builder.build();
        entities = Arrays.stream(crowd.creatures())
                .map(creature -> ciga.add(creature, creature.id))
                .toArray(Entity[]::new);
    }

    private Action walk(ActionCall call) {
        Agent agent = call.actor(Agent.class);
        Vec3 goal = call.vector("destination");
        double x = Math.max(0, Math.min(crowd.scene().side(), goal.x()));
        double z = Math.max(0, Math.min(crowd.scene().side(), goal.z()));
        return seconds -> {
            double dx = x - agent.x;
            double dz = z - agent.z;
            double share = Math.min(1, WALK_METRES_PER_SECOND * seconds / Math.sqrt(dx * dx + dz * dz));
            agent.x = (float) (agent.x + share * dx);
            agent.z = (float) (agent.z + share * dz);
            return share == 1 ? Step.done() : Step.running();
        };
    }

    /** All that the game asks of CIGA in one tick. */
    public void update() {
        tell();
        advance();
    }

    /** Tells CIGA what the crowd has done. */
    void tell() {
        for (int i = 0; i < crowd.replacedCount(); i++) {
            replace(crowd.replaced(i));
        }
        usage.beforeUpdate(this);
    }

    void advance() {
        ciga.update(1.0 / Scene.TICKS_PER_SECOND);
        if (fault != null) {
            throw new BenchmarkFailure("the game had a fault: " + fault.message());
        }
    }

    private void replace(int index) {
        Creature newborn = crowd.creatures()[index];
        ciga.remove(entities[index]);
        entities[index] = ciga.add(newborn, newborn.id);
    }

    /** Updates until every agent has its mind. */
    void awaitEmbodied() {
        Patience.await("the minds to take their bodies", () -> {
            update();
            return embodied == crowd.scene().agents();
        });
    }

    InetSocketAddress address() {
        return ciga.address();
    }

    long tick() {
        return ciga.time().tick();
    }

    @Override
    public void close() {
        ciga.close();
    }
}
