package org.ciga.physical;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.ciga.ontology.Schema;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.governing.UnheardListener;
import org.ciga.physical.governing.WhenLost;
import org.ciga.physical.internal.acting.Repertoire;
import org.ciga.physical.internal.answering.Queries;
import org.ciga.physical.internal.governing.Governor;
import org.ciga.physical.internal.governing.Spawners;
import org.ciga.physical.internal.observing.Observation;
import org.ciga.physical.internal.observing.Taping;
import org.ciga.physical.internal.sensing.Inferences;
import org.ciga.physical.internal.world.BridgeSpec;
import org.ciga.physical.internal.world.Bridges;
import org.ciga.physical.internal.world.EventBridges;
import org.ciga.physical.internal.world.Faults;
import org.ciga.physical.internal.world.Mismatches;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.world.Fault;
import org.ciga.physical.world.Space;
import org.ciga.physical.world.Wall;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.json.Opening;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** All that a {@link PhysicalBuilder} has been told, and the checking and joining of those parts into a game. */
final class Blueprint {
    final Schema schema;
    final List<BridgeSpec.ForEntity<?>> bridges = new ArrayList<>();
    final List<BridgeSpec.ForEvent<?>> events = new ArrayList<>();
    final List<Inferences.Spec> inferences = new ArrayList<>();
    final List<Repertoire.Spec> actions = new ArrayList<>();
    final List<Queries.Spec> queries = new ArrayList<>();
    final List<Spawners.Spec> spawners = new ArrayList<>();
    final List<Population<?, ?>> populations = new ArrayList<>();
    final List<Extension> extensions = new ArrayList<>();
    final Access access = new Access();
    final LinkLimits limits = new LinkLimits();
    Space space = Space.yUp();
    Clock clock = Clock.realTime();
    double defaultDeadline = Double.POSITIVE_INFINITY;

    @Nullable
    Duration frameBudget;

    Duration queryBudget = Duration.ofMillis(2);
    boolean partial;
    WhenLost whenLost = WhenLost.ABORT;
    final List<Consumer<Embodiment>> onEmbodied = new ArrayList<>();
    final List<BiConsumer<Embodiment, Reason>> onReleased = new ArrayList<>();
    final List<UnheardListener> onUnheard = new ArrayList<>();
    final List<Consumer<Fault>> onFault = new ArrayList<>();

    @Nullable
    Path recording;

    boolean observers;
    boolean control;

    @Nullable
    Runnable newWorld;

    @Nullable
    LongConsumer reset;

    @Nullable
    Supplier<List<Wall>> walls;

    Blueprint(Schema schema) {
        this.schema = schema;
    }

    PhysicalInterface build() {
        World world = new World(schema, space, faults(), new Populations(List.copyOf(populations)));
        Timeline timeline = new Timeline();
        Mismatches mismatches = new Mismatches(schema, partial);
        populations.forEach(population -> population.checkRules(mismatches));
        Inferences rules = new Inferences(inferences, world.faults(), mismatches);
        Bridges entityBridges = new Bridges(world, bridges, partial, rules::gives, mismatches);
        EventBridges eventBridges = new EventBridges(world, events, mismatches);
        Repertoire repertoire = new Repertoire(world, timeline, actions, defaultDeadline, mismatches);
        Extensions installed = new Extensions(extensions, world.faults());
        Governor.Setup setup = new Governor.Setup(
                world,
                timeline,
                entityBridges,
                rules,
                repertoire,
                new Queries(world, queries, mismatches),
                Spawners.check(spawners, mismatches),
                reset,
                clock,
                whenLost,
                clock.isLockStep() ? null : frameBudget,
                List.copyOf(onEmbodied),
                List.copyOf(onReleased),
                List.copyOf(onUnheard),
                installed,
                queryBudget,
                new Observation.Setup(observers, control, newWorld, walls));
        if (!mismatches.list().isEmpty()) {
            throw new MismatchException(mismatches.list());
        }
        access.check();
        world.units().unscaledVectors(schema).forEach(Blueprint::warnOfNoUnit);
        PhysicalInterface game = new PhysicalInterface(setup, eventBridges, installed, access, limits);
        start(game, installed);
        populations.forEach(population -> population.join(game));
        world.census().refresh();
        return game;
    }

    private Faults faults() {
        return new Faults(onFault.stream().reduce(Blueprint::both).orElse(Faults::log));
    }

    /** A listener that throws must not keep a fault from the next. */
    private static Consumer<Fault> both(Consumer<Fault> first, Consumer<Fault> second) {
        return fault -> {
            try {
                first.accept(fault);
            } finally {
                second.accept(fault);
            }
        };
    }

    private static void warnOfNoUnit(String vector) {
        LoggerFactory.getLogger("org.ciga.physical")
                .warn(
                        "The vector '{}' has no unit, so it is not scaled between metres and the game's units. In the ontology,"
                                + " give it ciga:unit \"m\" if it is a place, or \"1\" if it is a direction.",
                        vector);
    }

    private void start(PhysicalInterface game, Extensions installed) {
        try {
            installed.start(game);
            // After all else that may fail, so that a game which does not start leaves the last recording alone.
            if (recording != null) {
                Opening opening = new Opening(schema, clock.isLockStep(), game.governor.unimplemented);
                Taping.start(game.governor.observation, recording, opening);
            }
        } catch (IOException e) {
            game.close();
            throw new UncheckedIOException(e.getMessage(), e);
        } catch (RuntimeException | Error e) {
            game.close();
            throw e;
        }
    }
}
