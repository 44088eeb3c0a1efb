package org.ciga.physical.internal.governing;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.answering.Queries;
import org.ciga.physical.internal.limiting.Rate;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.journal.Inquiry;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/** Takes queries to the game as it serves its links, and sends each its one reply. Confined to the game thread. */
final class Inquiries {
    private final Governor governor;
    private final Queries queries;

    /** In real time, once queries have taken so long in one update, each link may have only one more. */
    private final long budgetNanos;

    /** The rate of queries goes by this and not by ticks, so that a paused game goes on answering. */
    private long updates;

    private long spentNanos;

    Inquiries(Governor governor, Queries queries, Duration budget) {
        this.governor = governor;
        this.queries = queries;
        budgetNanos = TimeUnit.NANOSECONDS.convert(budget);
    }

    void startUpdate() {
        updates++;
        spentNanos = 0;
    }

    void answer(Holding holding, ToGame.Ask ask, Term query, long world) {
        long start = System.nanoTime();
        ToMind reply;
        try {
            Term answer = answerFor(holding, query, world);
            reply = new ToMind.Answered(ask.ref(), holding.id, answer);
            note(holding, query, answer, null);
        } catch (Rejection rejection) {
            reply = refusal(ask, rejection);
            note(holding, query, null, rejection.reason());
        }
        holding.session.link.send(reply);
        spentNanos += System.nanoTime() - start;
        if (spentNanos > budgetNanos && !governor.turns.isLockStep()) {
            holding.session.lane.yieldToOthers();
        }
    }

    private void note(Holding holding, Term query, @Nullable Term answer, @Nullable Reason failure) {
        Journal journal = governor.world.chronicle().journal();
        if (journal != null) {
            journal.inquiry(new Inquiry(holding.id, query, Optional.ofNullable(answer), Optional.ofNullable(failure)));
        }
    }

    private Term answerFor(Holding holding, Term query, long world) throws Rejection {
        WorldBody body = holding.body;
        if (body == null || !governor.world.confirm(body.entity())) {
            throw new Rejection("not-held", "the body '" + holding.id + "' is no longer held");
        }
        long currentWorld = governor.directory.world();
        if (world != currentWorld) {
            throw Rejection.oldWorld(world, currentWorld);
        }
        if (holding.session.link.isNearlyStuck()) {
            throw new Rejection("too-slow", "the mind has left too many answers unread");
        }
        Rate rate = holding.queryRate();
        rate.take(updates);
        rate.takeForWeight(Weight.ofTerm(query));
        Term answer = queries.answer(body.entity(), query);
        rate.takeForWeight(Weight.ofTerm(answer));
        return answer;
    }

    static ToMind.Refused refusal(ToGame.Ask ask, Rejection rejection) {
        Reason why = rejection.reason();
        return new ToMind.Refused(ask.ref(), why.code(), why.message(), ask.body(), null);
    }
}
