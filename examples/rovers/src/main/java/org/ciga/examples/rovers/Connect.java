package org.ciga.examples.rovers;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Guests;
import org.ciga.examples.options.Printer;
import org.ciga.examples.rovers.contract.Ontology;
import org.ciga.examples.rovers.contract.mind.Rock;
import org.ciga.examples.rovers.mind.Prospector;
import org.ciga.teamwork.goals.Goals;

/** The minds alone, in whichever rovers are free and allowed, until one of them knows that every rock is drilled. */
final class Connect {
    private final CognitiveInterface link;
    private final Printer out;
    private final boolean votes;
    private final Story story = new Story();
    private final AtomicLong messages = new AtomicLong();
    private final AtomicInteger rocks = new AtomicInteger();
    private final CompletableFuture<Void> done = new CompletableFuture<>();

    /** The minds' account, in which the ticks and the messages are those of this link. */
    record Account(int rocks, int drilled, long ticks, long messages) {}

    Connect(CognitiveInterface link, Printer out, boolean votes) {
        this.link = link;
        this.out = out;
        this.votes = votes;
    }

    void run() throws InterruptedException {
        Guests.requireGame(link, Ontology.DRILL, "the rovers' field");
        long start = link.time().tick();
        CompletableFuture<?>[] losses = Guests.takeWhatIsAllowed(link, Guests.everyBody(link), this::prospect).stream()
                .map(body -> body.released().toCompletableFuture())
                .toArray(CompletableFuture<?>[]::new);
        try {
            CompletableFuture.anyOf(done, CompletableFuture.allOf(losses)).get();
        } catch (ExecutionException bug) {
            throw new IllegalStateException(bug);
        }
        if (!done.isDone()) {
            throw new CommandFailure("the minds lost their rovers before the rocks were drilled");
        }
        link.close();
        story.tell(Long.MAX_VALUE, out);
        Account account = new Account(rocks.get(), rocks.get(), link.time().tick() - start, messages.get());
        out.print(account, "All " + account.rocks + " rocks are drilled, after " + account.ticks + " ticks.");
    }

    private void prospect(Body me) throws InterruptedException {
        me.onInstruction(act -> messages.addAndGet(act.instruction().intent().isPresent() ? 1 : 0));
        Goals goals = Prospector.start(me, votes, text -> {
            story.note(link.time().tick(), me.id(), text);
            if (!done.isDone()) {
                story.tell(Long.MAX_VALUE, out);
            }
        });
        rocks.set(me.view().objects(Rock.TYPE).size());
        me.onPercepts(percepts -> {
            if (goals.open().isEmpty()) {
                done.complete(null);
            }
        });
    }
}
