package org.ciga.physical.internal.governing;

import java.util.Objects;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.physical.governing.WhenLost;
import org.ciga.physical.internal.limiting.ActionIds;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Validation;
import org.ciga.transport.internal.message.Weight;

/**
 * Takes one welcomed link's requests, on the link's thread. It checks and answers all that it can there, so that the game
 * thread gets only what touches the world.
 */
final class Reception {
    private static final Reason RELEASED = new Reason("released", "its mind released the body");
    private static final Reason HANDED_BACK = new Reason("handed-back", "another mind took the body from its fallback");
    private static final Reason LINK_LOST = new Reason("link-lost", "its mind's link was lost");
    static final Reason LINK_CLOSED = new Reason("link-closed", "its mind's link closed");

    private final Governor governor;
    private final Directory directory;
    private final Schema schema;
    private final Session session;
    private final Successions successions;

    private long generatedIds;
    private long lastTick;

    Reception(Governor governor, Session session) {
        this.governor = governor;
        this.session = session;
        directory = governor.directory;
        schema = governor.schema();
        successions = new Successions(governor);
    }

    void receive(ToGame request) {
        if (session.closed) {
            return;
        }
        if (request instanceof ToGame.Embody embody) {
            embody(embody);
        } else if (request instanceof ToGame.Spawn spawn) {
            session.commandWithAnswer(
                    Weight.of(spawn.ref()) + Weight.of(spawn.type()) + Weight.of(spawn.attributes()),
                    () -> governor.spawners.spawn(spawn, session));
        } else if (request instanceof ToGame.Reset reset) {
            session.commandWithAnswer(Weight.of(reset.ref()), () -> governor.resets.receive(reset, session));
        } else if (request instanceof ToGame.OfObserver ofObserver) {
            session.commandWithAnswer(
                    Weight.of(request.ref()) + 2 * Weight.ofText(Limits.ID_CHARS),
                    () -> governor.observers.receive(session, ofObserver));
        } else if (request instanceof ToGame.ForBody forBody) {
            receiveForBody(forBody);
        } else {
            refuse(new ToMind.Refused(request.ref(), "bad-message", "this link has already said hello"));
        }
    }

    void refuse(ToMind.Refused error) {
        if (!session.closed) {
            session.answer(error);
        }
    }

    boolean hasRunSinceLastAsked() {
        long before = lastTick;
        lastTick = governor.timeline.tick();
        return lastTick != before || governor.turns.isWaiting();
    }

    void closed(Game.Ending ending) {
        Reason reason = ending == Game.Ending.LOST ? LINK_LOST : LINK_CLOSED;
        synchronized (directory) {
            session.closed = true;
            for (Holding holding : session.claims()) {
                holding.fate =
                        ending == Game.Ending.LEFT || holding.despawn != null ? WhenLost.ABORT : governor.whenLost;
                holding.letGo(reason);
                directory.free(holding);
                session.command(() -> governor.holdings.end(holding, reason));
            }
        }
        // It stays listed until then, so that a game which closes first closes this link too.
        session.whenAnswered(() -> {
            directory.leave(session);
            session.link.close();
            if (session.copies.isKnownToWatchers) {
                session.commandUncounted(() -> governor.observation.leave(session.link, session.copies));
            }
        });
    }

    /**
     * A request with a ref is answered at once, so that the game's own thread may make it. One with none keeps its place
     * among the answers, and one for a body that this link is letting go of comes after that holding's last words.
     */
    private void embody(ToGame.Embody request) {
        synchronized (directory) {
            boolean waits = request.ref() == null ? session.owesAnswers() : session.leaving.contains(request.body());
            boolean supplants = directory.yields(request, session);
            // The token holds that body already.
            ToMind.Refused refusal = supplants ? null : session.grant.refusal(request.ref(), request.body());
            refusal = refusal != null ? refusal : directory.refusal(request, session);
            if (refusal != null) {
                if (request.ref() == null) {
                    session.answer(refusal);
                } else {
                    session.link.send(refusal);
                }
                return;
            }
            Concept type = Objects.requireNonNull(directory.offeredAs(request.body()));
            Holding old = directory.claimOf(request.body());
            Holding holding = governor.holdings.open(session, request.body(), null);
            holding.isFallback = request.fallback();
            holding.epoch = request.epoch();
            if (old != null && supplants) {
                Successions.fence(old, holding);
            } else if (old != null) {
                giveUp(old, HANDED_BACK, () -> {});
            }
            if (holding.epoch > 0) {
                session.commandWithAnswer(Weight.of(request.ref()), () -> successions.complete(request, holding));
            } else if (waits) {
                session.commandWithAnswer(Weight.of(request.ref()), () -> {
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
        session.link.send(holding.acknowledged ? new ToMind.Ok(request.ref(), holding.id, null) : withdrawn(request));
    }

    static ToMind.Refused withdrawn(ToGame.Embody request) {
        return new ToMind.Refused(
                request.ref(),
                "unknown-body",
                "the game has withdrawn the body '" + request.body() + "'",
                request.body(),
                null);
    }

    private void receiveForBody(ToGame.ForBody request) {
        Holding holding;
        synchronized (directory) {
            holding = session.claimOf(request.body());
            if (holding != null && request instanceof ToGame.Release) {
                release(request, holding);
                return;
            }
        }
        // An heir must wait for its answer, which says what ids are in use.
        if (holding == null || (holding.epoch > 0 && !holding.acknowledged)) {
            notHeld(request);
        } else if (request instanceof ToGame.Act act) {
            act(act, holding);
        } else if (request instanceof ToGame.Ask ask) {
            ask(ask, holding);
        } else if (request instanceof ToGame.Subscribe subscribe) {
            subscribe(subscribe, holding);
        } else if (request instanceof ToGame.Unsubscribe unsubscribe) {
            unsubscribe(unsubscribe, holding);
        } else if (request instanceof ToGame.Abort abort) {
            session.command(Weight.of(abort.ref()) + Weight.of(abort.id()), () -> holding.abort(abort.id()));
            confirmIfAsked(request);
        } else if (request instanceof ToGame.Note note) {
            session.command(
                    Weight.of(note.ref()) + Weight.of(note.text()),
                    () -> governor.world.chronicle().quote(governor.timeline, holding.id, note.text()));
            confirmIfAsked(request);
        } else if (request instanceof ToGame.Done done) {
            session.command(Weight.of(done.ref()), () -> governor.turns.end(holding, done.tick()));
            confirmIfAsked(request);
        }
    }

    private void release(ToGame.ForBody request, Holding holding) {
        giveUp(holding, RELEASED, () -> session.link.send(new ToMind.Ok(request.ref(), holding.id, null)));
        directory.free(holding);
    }

    /** Ends a holding of a link that stays open, which may be another link. */
    private void giveUp(Holding holding, Reason reason, Runnable answer) {
        holding.session.leaving.add(holding.id);
        holding.letGo(reason);
        holding.session.commandWithAnswer(Weight.ofText(Limits.ID_CHARS), () -> {
            // One step for the link, so that a mind which has heard of the release is answered at once.
            governor.holdings.unbind(holding, reason);
            synchronized (directory) {
                governor.holdings.end(holding, reason);
                holding.session.leaving.remove(holding.id);
            }
            answer.run();
        });
    }

    private void act(ToGame.Act act, Holding holding) {
        String id = act.id();
        ActionIds.Admission admission = holding.actionIds.admit(id);
        if (admission == ActionIds.Admission.CLOSED) {
            notHeld(act);
        } else if (admission == ActionIds.Admission.DUPLICATE) {
            refuse(act, "duplicate-id", "an instruction with the id '" + id + "' is pending or has just ended");
        } else {
            confirmIfAsked(act);
            try {
                submit(act, holding);
            } catch (Rejection rejection) {
                String action = BadMessage.shortened(act.instruction().action());
                session.command(
                        Weight.of(id) + Weight.of(action) + Weight.of(rejection.getMessage()),
                        () -> holding.reject(id, action, rejection));
            }
        }
    }

    private void submit(ToGame.Act act, Holding holding) throws Rejection {
        holding.rate.take(governor.timeline.tick());
        if (act.flaw() != null) {
            throw new Rejection("invalid-intent", act.flaw());
        }
        Term term = Validation.action(schema, act.instruction());
        long weight = Weight.ofAction(act.id(), term, act.instruction());
        holding.actionIds.count(act.id(), weight);
        holding.rate.takeForWeight(weight);
        long world = act.world() == 0 ? directory.world() : act.world();
        session.command(
                Weight.of(act.ref()) + Weight.of(act.instruction().arguments()),
                () -> holding.submit(act, term, world, directory.world()));
    }

    private void ask(ToGame.Ask ask, Holding holding) {
        try {
            Term query = Validation.query(schema, ask.query(), ask.arguments());
            long world = ask.world() == 0 ? directory.world() : ask.world();
            session.commandWithAnswer(
                    Weight.of(ask.ref()) + Weight.of(ask.arguments()) + Weight.ofTerm(query),
                    () -> governor.inquiries.answer(holding, ask, query, world));
        } catch (Rejection rejection) {
            session.answer(Inquiries.refusal(ask, rejection));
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
        String id = request.id() != null ? request.id() : unusedId(holding);
        String limit = holding.subscriptionIds.put(id, interest.weight(id));
        if (limit != null) {
            refuse(request, "too-many-subscriptions", limit);
            return;
        }
        session.command(interest.weight(id), () -> holding.subscribe(id, request.subscription(), interest));
        session.answer(new ToMind.Ok(request.ref(), holding.id, id));
    }

    /** An heir has the ids that other links were given. */
    private String unusedId(Holding holding) {
        String id;
        do {
            id = "#" + ++generatedIds;
        } while (holding.subscriptionIds.has(id));
        return id;
    }

    private void unsubscribe(ToGame.Unsubscribe request, Holding holding) {
        if (holding.subscriptionIds.remove(request.id())) {
            String id = request.id();
            session.command(() -> holding.unsubscribe(id));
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
