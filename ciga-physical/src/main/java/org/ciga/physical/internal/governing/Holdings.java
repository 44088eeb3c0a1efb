package org.ciga.physical.internal.governing;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.governing.WhenLost;
import org.ciga.physical.internal.acting.Issuer;
import org.ciga.physical.internal.sensing.Sensing;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/** Gives each body to one mind at a time: offers it, joins it to a mind, and parts them. Confined to the game thread. */
final class Holdings {
    private static final Reason NEW_MIND = new Reason("new-mind", "another mind took the body");

    private final Governor governor;
    private final Directory directory;
    private final Governor.Setup setup;
    final Sensing sensing;
    private int bound;

    Holdings(Governor governor, Governor.Setup setup) {
        this.governor = governor;
        this.setup = setup;
        directory = governor.directory;
        sensing = new Sensing(
                setup.world(), setup.timeline(), setup.inferences(), governor.tally, setup.frameBudget() != null);
    }

    /** How many bodies have a mind. */
    int count() {
        return bound;
    }

    void offer(WorldBody body) {
        WorldEntity entity = body.entity();
        if (body.offered && !entity.isRemoved()) {
            if (directory.offeredAs(entity.id()) != entity.type()) {
                withdraw(entity.id(), Governor.NEW_WORLD);
            }
            directory.offer(entity.id(), entity.type());
        }
    }

    /** Takes a body off offer and from its mind, and from one that has let go of it since the last update. */
    void withdraw(WorldBody body, Reason reason) {
        withdraw(body.entity().id(), reason);
        if (body.holding != null) {
            end(body.holding, reason);
        }
        if (body.finishesFor != null) {
            body.realizer.abortAll(body.finishesFor, reason);
        }
    }

    void withdraw(String id, Reason reason) {
        Holding claim = directory.withdraw(id);
        if (claim != null) {
            end(claim, reason);
        }
    }

    /** Called on any thread, with the directory's monitor. */
    Holding open(Session session, String id, @Nullable Consumer<Object> despawn) {
        Holding holding = new Holding(session, id, sensing, despawn);
        session.claim(holding);
        return holding;
    }

    /** Lets a holding that has claimed a body sense and act through it. */
    void attach(Holding holding) {
        // The link keeps the monitor until it has answered the claim, which must come before any percept.
        synchronized (directory) {
            if (holding.ended) {
                return;
            }
        }
        WorldBody body = governor.bodies.withId(holding.id);
        if (body == null) {
            end(holding, Governor.REMOVED);
            return;
        }
        if (body.holding != null) {
            makeWay(body.holding, holding);
            attach(holding);
            return;
        }

        Issuer lost = body.finishesFor;
        body.finishesFor = null;
        if (lost != null && !(lost == body.estate && body.isEstateOf(holding))) {
            body.realizer.abortAll(lost, NEW_MIND);
            governor.deferred.flush();
            attach(holding);
            return;
        }
        governor.turns.open(holding, -1);
        bind(holding, body);
    }

    /**
     * Two holdings meet in a body when the release of one waits behind its link's flood. That one ends now, so that the
     * flood holds up no other mind.
     */
    private void makeWay(Holding present, Holding arriving) {
        Holding leaving;
        Reason reason;
        synchronized (directory) {
            leaving = present.letGo != null ? present : arriving;
            reason = Objects.requireNonNull(leaving.letGo);
        }
        end(leaving, reason);
        // The game's listeners may have withdrawn or removed the body on hearing of that.
        governor.deferred.flush();
    }

    /** Puts an heir in another holding's place. The body's actions run on, and the game hears nothing of it. */
    void swap(WorldBody body, Holding old, Holding heir) {
        old.backlog.passNewsTo(heir.backlog);
        old.fate = WhenLost.FINISH;
        old.estate = null;
        part(old, body, Successions.TAKEN_OVER);
        end(old, Successions.TAKEN_OVER);
        governor.turns.open(heir, -1);
        join(heir, body);
    }

    private void bind(Holding holding, WorldBody body) {
        join(holding, body);
        for (Consumer<Embodiment> listener : setup.onEmbodied()) {
            governor.world.faults().contain("a listener for embodied bodies", () -> listener.accept(body));
        }
    }

    private void join(Holding holding, WorldBody body) {
        if (holding.epoch > 0 && holding.estate == null) {
            Successions.bequeath(body, holding, governor.deferred);
        }
        body.estate = holding.isFallback ? body.estate : holding.estate;
        holding.body = body;
        body.setHolding(holding);
        holding.processor.attach(body);
        bound++;
        if (holding.since == Long.MAX_VALUE) {
            holding.since = governor.world.chronicle().nextNumber();
        }
        governor.world
                .chronicle()
                .note(governor.timeline, Optional.of(holding.id), () -> "taken by " + holding.session);
        holding.session.lane.bodies++;
    }

    private void part(Holding holding, WorldBody body, Reason reason) {
        holding.processor.detach();
        holding.body = null;
        body.setHolding(null);
        bound--;
        governor.world
                .chronicle()
                .note(governor.timeline, Optional.of(holding.id), () -> "released: " + reason.message());
        holding.session.lane.bodies--;
    }

    void unbind(Holding holding, Reason reason) {
        WorldBody body = holding.body;
        if (body == null) {
            return;
        }
        if (holding.fate == WhenLost.FINISH && !body.realizer.isIdle()) {
            body.finishesFor = holding.issuer();
        } else {
            body.realizer.abortAll(holding.issuer(), reason);
        }
        part(holding, body, reason);
        for (BiConsumer<Embodiment, Reason> listener : setup.onReleased()) {
            governor.world.faults().contain("a listener for released bodies", () -> listener.accept(body, reason));
        }
        if (holding.despawn != null && governor.world.confirm(body.entity())) {
            governor.spawners.despawn(holding.despawn, body.entity().handle());
        }
    }

    /** Ends a holding, whatever state it is in, and tells its mind. */
    void end(Holding holding, Reason reason) {
        if (holding.ended) {
            return;
        }
        holding.ended = true;

        governor.turns.end(holding, -1);
        unbind(holding, reason);
        if (holding.estate != null) {
            holding.estate.vacate();
            holding.estate = null;
        }
        // Under the monitor, so that the link cannot claim the body again before it has been told.
        synchronized (directory) {
            if (Successions.TAKEN_OVER.equals(holding.letGo)) {
                holding.session.fenced.remove(holding.id);
            }
            holding.session.unclaim(holding);
            directory.free(holding);
            holding.sendLastWords(reason, governor.timeline);
        }
    }

    /** Gives the minds of an old world the bodies that came back under their ids, and withdraws the others. */
    void rejoin(List<Holding> unbound) {
        for (String id : directory.offered()) {
            WorldBody body = governor.bodies.withId(id);
            if (body == null || !body.offered) {
                withdraw(id, Governor.NEW_WORLD);
            }
        }
        for (Holding holding : unbound) {
            WorldBody body = governor.bodies.withId(holding.id);
            if (body == null || !body.offered) {
                end(holding, Governor.NEW_WORLD);
            } else if (!holding.ended) {
                bind(holding, body);
            }
        }
    }
}
