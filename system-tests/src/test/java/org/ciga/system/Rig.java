package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Layer;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.View;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.world.Fault;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;

/** A game and its minds in lock-step on the test's own thread, so that a test can say what each tick must bring. */
final class Rig implements AutoCloseable {
    static final double TICK = 0.1;
    private static final int MAX_TICKS = 2000;

    final PhysicalInterface game;
    final CognitiveInterface minds;
    final List<Fault> faults = new ArrayList<>();
    private final Link link;
    private final List<CognitiveInterface> links = new ArrayList<>();
    private final List<Puppet> puppets = new ArrayList<>();

    /** A layer that the test drives, with all that it has been sent. */
    static final class Puppet {
        final Body body;
        final Layer layer;
        final List<Percepts> batches = new ArrayList<>();

        Puppet(Body body, Layer layer) {
            this.body = body;
            this.layer = layer;
        }

        View view() {
            return layer.view();
        }

        Percepts last() {
            return batches.get(batches.size() - 1);
        }

        <T> List<T> all(Function<Percepts, List<T>> kind) {
            return batches.stream().flatMap(batch -> kind.apply(batch).stream()).toList();
        }

        List<ActionStatus> statuses(ActionHandle handle) {
            return all(Percepts::actions).stream()
                    .filter(feedback -> feedback.id().equals(handle.id()))
                    .map(ActionPercept::status)
                    .toList();
        }
    }

    Rig(Link link, PhysicalBuilder builder) {
        this.link = link;
        game = builder.clock(Clock.lockStep()).onFault(faults::add).listen(0).build();
        minds = connect();
    }

    /** One more link of the same kind. */
    CognitiveInterface connect() {
        CognitiveInterface another = link.connect(game);
        links.add(another);
        return another;
    }

    <T> T add(T handle, String id) {
        game.add(handle, id);
        return handle;
    }

    <T> T add(T handle, String id, String className) {
        game.prepare(handle).id(id).as(className).add();
        return handle;
    }

    Puppet embody(String id) {
        return drive(minds.embody(id));
    }

    Puppet drive(Body body) {
        return drive(body, body);
    }

    Puppet drive(Body body, Layer layer) {
        Puppet puppet = new Puppet(body, layer);
        puppets.add(puppet);
        return puppet;
    }

    /** Runs one tick, and waits until every puppet has its percepts or has lost its body. */
    void tick() {
        puppets.forEach(puppet -> puppet.layer.endTurn());
        assertThat(game.update(TICK)).isTrue();
        try {
            for (Puppet puppet : puppets) {
                puppet.batches.add(puppet.layer.next());
            }
        } catch (InterruptedException e) {
            throw new AssertionError("no percepts came", e);
        }
    }

    void tick(int times) {
        for (int i = 0; i < times; i++) {
            tick();
        }
    }

    void tickUntil(BooleanSupplier condition) {
        for (int ticks = 0; !condition.getAsBoolean(); ticks++) {
            assertThat(ticks).as("ticks spent waiting").isLessThan(MAX_TICKS);
            tick();
        }
    }

    ActionPercept finish(ActionHandle handle) {
        tickUntil(handle::isDone);
        return handle.feedback();
    }

    @Override
    public void close() {
        links.forEach(CognitiveInterface::close);
        game.close();
    }
}
