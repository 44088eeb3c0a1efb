package org.ciga.physical.internal.governing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Validation;

/**
 * Takes one link's requests, on the link's thread. It checks and answers all that it can there, so that the game
 * thread gets only what touches the world.
 */
final class Reception implements Game.Receiver {
    private static final Reason RELEASED = new Reason("released", "its mind released the body");
    static final Reason LINK_CLOSED = new Reason("link-closed", "its mind's link closed");

    private final Governor governor;
    private final Directory directory;
    private final Greeter greeter;
    private final Schema schema;
    private final Session session;

    /** The ids of released bodies whose last words the game thread has yet to send. Guarded by the directory. */
    private final List<String> leaving = new ArrayList<>();

    private boolean welcomed;
    private long generatedIds;

    Reception(Governor governor, Greeter greeter, Session session) {
        this.governor = governor;
        this.greeter = greeter;
        this.session = session;
        directory = governor.directory;
        schema = governor.schema();
    }

    @Override
    public void receive(ToGame request) {
        if (session.closed) {
            return;
        }
        if (!welcomed) {
            ToMind.Refused refusal = greeter.greet(request, session);
            welcomed = refusal == null;
            if (refusal != null) {
                turnAway(refusal);
            }
        } else if (request instanceof ToGame.Embody embody) {
            embody(embody);
        } else if (request instanceof ToGame.Spawn spawn) {
            session.commandWithAnswer(() -> governor.spawners.spawn(spawn, session));
        } else if (request instanceof ToGame.ForBody forBody) {
            receive(forBody);
        } else {
            refuse(new ToMind.Refused(request.ref(), "bad-message", "this link has already said hello"));
        }
    }

    @Override
    public void refuse(ToMind.Refused error) {
        if (welcomed) {
            session.answer(error);
        } else if (!session.closed) {
            turnAway(
                    new ToMind.Refused(error.ref(), "hello-expected", Greeter.HELLO_EXPECTED + "; " + error.message()));
        }
    }

    private void turnAway(ToMind.Refused error) {
        session.closed = true;
        session.link.send(error);
        session.link.close();
    }

    @Override
    public void closed() {
        synchronized (directory) {
            session.closed = true;
            for (Holding holding : session.claimed.values()) {
                directory.free(holding);
                session.command(() -> governor.holdings.end(holding, LINK_CLOSED));
            }
            session.claimed.clear();
        }
        // It stays listed until then, so that a game which closes first closes this link too.
        session.whenAnswered(() -> {
            directory.leave(session);
            session.link.close();
        });
    }

    /**
     * A request with a ref is answered at once, so that the game's own thread may make it. One with none keeps its place
     * among the answers, and one for a body that this link is letting go of comes after that holding's last words.
     */
    private void embody(ToGame.Embody request) {
        synchronized (directory) {
            boolean waits = request.ref() == null ? session.owesAnswers() : leaving.contains(request.body());
            ToMind.Refused refusal = directory.refusal(request);
            if (refusal != null) {
                if (request.ref() == null) {
                    session.answer(refusal);
                } else {
                    session.link.send(refusal);
                }
                return;
            }
            Concept type = Objects.requireNonNull(directory.offeredAs(request.body()));
            Holding holding = governor.holdings.open(session, request.body(), null);
            if (waits) {
                session.commandWithAnswer(() -> {
                    acknowledge(request, holding);
                    governor.holdings.attach(holding);
                });
            } else {
                // Queued first, so that an update which starts after the mind has its answer finds the command.
                session.commandUncounted(() -> governor.holdings.attach(holding));
                acknowledge(request, holding);
            }
            directory.claim(holding, type);
        }
    }

    private void acknowledge(ToGame.Embody request, Holding holding) {
        holding.acknowledged = !holding.ended;
        session.link.send(
                holding.acknowledged
                        ? new ToMind.Ok(request.ref(), holding.id, null)
                        : new ToMind.Refused(
                                request.ref(), "unknown-body", "the game has withdrawn the body '" + holding.id + "'"));
    }

    private void receive(ToGame.ForBody request) {
        Holding holding;
        synchronized (directory) {
            holding = session.claimed.get(request.body());
            if (holding != null && request instanceof ToGame.Release) {
                release(request, holding);
                return;
            }
        }
        if (holding == null) {
            notHeld(request);
        } else if (request instanceof ToGame.Act act) {
            act(act, holding);
        } else if (request instanceof ToGame.Subscribe subscribe) {
            subscribe(subscribe, holding);
        } else if (request instanceof ToGame.Unsubscribe unsubscribe) {
            unsubscribe(unsubscribe, holding);
        } else if (request instanceof ToGame.Abort abort) {
            session.command(() -> holding.abort(abort.id()));
            confirmIfAsked(request);
        } else if (request instanceof ToGame.Done done) {
            session.command(() -> governor.turns.end(holding, done.tick()));
            confirmIfAsked(request);
        }
    }

    private void release(ToGame.ForBody request, Holding holding) {
        session.claimed.remove(holding.id);
        leaving.add(holding.id);
        directory.free(holding);
        session.commandWithAnswer(() -> {
            // One step for the link, so that a mind which has heard of the release is answered at once.
            governor.holdings.unbind(holding, RELEASED);
            synchronized (directory) {
                governor.holdings.end(holding, RELEASED);
                leaving.remove(holding.id);
            }
            session.link.send(new ToMind.Ok(request.ref(), holding.id, null));
        });
    }

    private void act(ToGame.Act act, Holding holding) {
        long world = act.world() == 0 ? directory.world() : act.world();
        Runnable command;
        boolean isValid = false;
        try {
            if (act.flaw() != null) {
                throw new Rejection("invalid-intent", act.flaw());
            }
            Term term = Validation.action(schema, act.instruction());
            command = () -> holding.submit(act, term, world, directory.world());
            isValid = true;
        } catch (Rejection rejection) {
            command = () -> holding.reject(act.id(), rejection);
        }
        ActionIds.Admission admission = holding.actionIds.admit(act.id(), isValid);
        if (admission == ActionIds.Admission.CLOSED) {
            notHeld(act);
        } else if (admission == ActionIds.Admission.DUPLICATE) {
            refuse(act, "duplicate-id", "an instruction with the id '" + act.id() + "' is pending or has just ended");
        } else {
            confirmIfAsked(act);
            session.command(
                    admission == ActionIds.Admission.ADMITTED
                            ? command
                            : () -> holding.reject(act.id(), Rejection.tooManyActions()));
        }
    }

    private void subscribe(ToGame.Subscribe request, Holding holding) {
        Interest interest;
        try {
            interest = new Interest(schema, request.subscription());
        } catch (IllegalArgumentException e) {
            refuse(request, "bad-subscription", String.valueOf(e.getMessage()));
            return;
        }
        String id = request.id() != null ? request.id() : "#" + ++generatedIds;
        if (holding.subscriptionIds.size() == Limits.SUBSCRIPTIONS && !holding.subscriptionIds.contains(id)) {
            refuse(request, "too-many-subscriptions", "a body may have " + Limits.SUBSCRIPTIONS + " subscriptions");
            return;
        }
        holding.subscriptionIds.add(id);
        session.command(() -> holding.processor.subscribe(id, interest));
        session.answer(new ToMind.Ok(request.ref(), holding.id, id));
    }

    private void unsubscribe(ToGame.Unsubscribe request, Holding holding) {
        if (holding.subscriptionIds.remove(request.id())) {
            session.command(() -> holding.processor.unsubscribe(request.id()));
            session.answer(new ToMind.Ok(request.ref(), holding.id, request.id()));
        } else {
            refuse(request, "unknown-subscription", "the body has no subscription with the id '" + request.id() + "'");
        }
    }

    private void confirmIfAsked(ToGame.ForBody request) {
        if (request.ref() != null) {
            session.answer(new ToMind.Ok(request.ref(), request.body(), null));
        }
    }

    private void notHeld(ToGame.ForBody request) {
        refuse(request, "not-held", "this link does not hold the body '" + request.body() + "'; embody it first");
    }

    private void refuse(ToGame.ForBody request, String code, String message) {
        session.answer(new ToMind.Refused(request.ref(), code, message, request.body(), request.id()));
    }
}
