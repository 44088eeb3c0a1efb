package org.ciga.physical.internal.governing;

import java.util.List;
import java.util.Objects;
import org.ciga.physical.internal.observing.Observation;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.observing.Hindsight;
import org.ciga.transport.internal.observing.Replies;
import org.ciga.transport.internal.observing.Scope;

/** Answers the requests of observers, as far as the game and their tokens allow. Confined to the game thread. */
final class Observers {
    private static final Reason EVICTED = new Reason("evicted", "an observer took the body from its mind");

    private final Governor governor;
    private final Observation observation;
    private final Observation.Setup allowed;

    /** How many more ticks are to run before the game pauses again. */
    private long steps;

    Observers(Governor governor, Observation observation) {
        this.governor = governor;
        this.observation = observation;
        allowed = observation.setup;
    }

    /** A link gets one of these in each update, since any may take a while. */
    void receive(Session session, ToGame.OfObserver request) {
        session.lane.yieldToOthers();
        if (session.closed) {
            return;
        }
        try {
            require(allowed.observers(), "this game allows no observers; its builder needs allowObservers()");
            if (request instanceof ToGame.Observe observe) {
                observe(session, observe);
            } else if (request instanceof ToGame.Why why) {
                explain(session, why);
            } else if (request instanceof ToGame.Control control) {
                control(session, control);
            }
        } catch (Rejection rejection) {
            session.link.send(refusal(request, rejection));
        }
    }

    private static ToMind refusal(ToGame request, Rejection rejection) {
        return new ToMind.Refused(
                request.ref(), rejection.reason().code(), rejection.reason().message());
    }

    private static void require(boolean condition, String otherwise) throws Rejection {
        if (!condition) {
            throw new Rejection("not-allowed", otherwise);
        }
    }

    private Scope scopeOf(Session session) {
        return session.grant.scope(governor.directory);
    }

    private void observe(Session session, ToGame.Observe request) throws Rejection {
        Scope scope = scopeOf(session);
        require(request.body() == null || scope.has(request.body()), "this link's token may not see that body");
        session.link.send(new ToMind.Report(
                Replies.observing(request.ref(), scope, controlsOf(session), session.grant.mayHold())));
        session.copies.isKnownToWatchers = true;
        observation.gallery().seat(session.link, () -> scopeOf(session), request.body());
        observation.publish(false);
    }

    private List<String> controlsOf(Session session) {
        if (!allowed.control() || !session.grant.mayControl()) {
            return List.of();
        }
        return allowed.newWorld() == null ? List.of("pause", "release") : List.of("pause", "release", "new-world");
    }

    private void explain(Session session, ToGame.Why request) throws Rejection {
        require(scopeOf(session).isWorld(), "why a body missed something would tell this link's token too much");
        String object = request.object();
        if (object == null) {
            require(observation.isWatchedBy(session.link), "the log is kept only for a link that has asked to observe");
            observation.gallery().ask(session.link, scene -> {
                try {
                    return because(request, Hindsight.whyNot(scene, request.body(), request.entry()));
                } catch (Rejection rejection) {
                    return refusal(request, rejection);
                }
            });
            return;
        }
        WorldEntity entity = governor.world.withId(object);
        if (entity == null) {
            throw new Rejection("unknown-object", "the world has no object '" + object + "' now");
        }
        session.link.send(because(request, body(request.body()).whyNot(entity)));
    }

    private static ToMind because(ToGame request, Explanation why) {
        return new ToMind.Report(Replies.because(request.ref(), why));
    }

    private WorldBody body(String id) throws Rejection {
        WorldBody body = governor.bodies.withId(id);
        if (body == null) {
            throw new Rejection("unknown-body", "the world has no body '" + id + "' now");
        }
        return body;
    }

    private void control(Session session, ToGame.Control request) throws Rejection {
        require(allowed.control(), "this game lets no observer control it; its builder needs allowControl()");
        require(session.grant.mayControl(), "this link's token does not allow control");
        switch (request.command()) {
            case PAUSE, RESUME -> {
                steps = 0;
                governor.setPaused(request.command() == ToGame.Control.Command.PAUSE);
            }
            case STEP -> {
                steps++;
                governor.setPaused(false);
            }
            case RELEASE -> {
                String id = String.valueOf(request.body());
                require(scopeOf(session).has(id), "this link's token may not release that body");
                Holding holding = body(id).holding;
                if (holding != null) {
                    governor.holdings.end(holding, EVICTED);
                }
            }
            case NEW_WORLD -> {
                Runnable start = allowed.newWorld();
                require(start != null, "this game lets no observer start a world; its builder needs allowNewWorld()");
                governor.world.faults().contain("starting a new world", Objects.requireNonNull(start));
            }
        }
        governor.deferred.flush();
        observation.publish(true);
        session.link.send(new ToMind.Ok(request.ref(), null, null));
    }

    void forgetSteps() {
        steps = 0;
    }

    /** Comes after each tick in which game time passed. */
    void ticked() {
        if (steps > 0 && --steps == 0) {
            governor.setPaused(true);
        }
    }
}
