package org.ciga.physical.internal.governing;

import java.util.List;
import java.util.Objects;
import org.ciga.physical.internal.scheduling.Deferred;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.ToMind.Inherited.Given;
import org.ciga.transport.internal.message.Weight;

/** Passes a body and its {@link Estate} from one mind to the next, between two ticks. */
final class Successions {
    static final Reason TAKEN_OVER = new Reason("taken-over", "another mind took the body over");
    private static final Reason NO_ROOM =
            new Reason("too-many-actions", "the link that took the body over has no room for it");

    private final Governor governor;
    private final Directory directory;

    Successions(Governor governor) {
        this.governor = governor;
        directory = governor.directory;
    }

    /**
     * On the heir's link's thread, with the directory's monitor. From here on the game takes no request of the old
     * holder's, though that keeps the body, and in lock-step its turn, until the game thread comes to the heir.
     */
    static void fence(Holding old, Holding heir) {
        old.letGo(TAKEN_OVER);
        old.session.fenced.add(old.id);
        heir.supplants.addAll(old.supplants);
        heir.supplants.add(old);
        old.supplants.clear();
    }

    /** On the game thread. */
    void complete(ToGame.Embody request, Holding heir) {
        List<Holding> supplanted;
        boolean isOutrun;
        synchronized (directory) {
            isOutrun = TAKEN_OVER.equals(heir.letGo);
            supplanted = List.copyOf(heir.supplants);
            heir.supplants.clear();
        }
        WorldBody body = governor.bodies.withId(heir.id);
        if (isOutrun) {
            governor.holdings.end(heir, TAKEN_OVER);
        } else if (!heir.ended && body != null && body.holding != null && supplanted.contains(body.holding)) {
            governor.holdings.swap(body, body.holding, heir);
        }
        supplanted.forEach(old -> governor.holdings.end(old, TAKEN_OVER));
        if (heir.body == null) {
            governor.holdings.attach(heir);
        }
        heir.acknowledged = !heir.ended;
        Estate estate = heir.estate;
        if (estate == null) {
            heir.session.link.send(isOutrun ? outrun(request) : Reception.withdrawn(request));
            return;
        }
        heir.session.link.send(estate.describe(request.ref(), heir.id));
        Journal journal = governor.world.chronicle().journal();
        if (journal != null) {
            journal.inherited(estate.describe(null, heir.id));
        }
    }

    private static ToMind.Refused outrun(ToGame.Embody request) {
        return new ToMind.Refused(
                request.ref(),
                "wrong-epoch",
                "another mind has since taken the body '" + request.body() + "' over",
                request.body(),
                null);
    }

    /** Gives an heir what the body's earlier minds have left, as far as its link has room. */
    static void bequeath(WorldBody body, Holding heir, Deferred deferred) {
        Estate estate = body.isEstateOf(heir) ? Objects.requireNonNull(body.estate) : new Estate(heir.session.grant);
        estate.wants
                .entrySet()
                .removeIf(want -> !heir.subscriptionIds.inherit(
                        want.getKey(), want.getValue().interest().weight(want.getKey())));
        estate.wants.forEach((id, want) -> heir.processor.subscribe(id, want.interest()));
        for (Given given : estate.instructions()) {
            if (!heir.actionIds.inherit(given.feedback(), Weight.ofGiven(given))) {
                body.realizer.requestAbort(estate, given.feedback().id(), NO_ROOM);
                deferred.run(body.realizer::applyAborts);
            }
        }
        estate.holder = heir;
        heir.estate = estate;
    }
}
