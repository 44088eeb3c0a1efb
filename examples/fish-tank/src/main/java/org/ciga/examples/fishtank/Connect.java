package org.ciga.examples.fishtank;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.View;
import org.ciga.examples.fishtank.contract.Ontology;
import org.ciga.examples.fishtank.contract.mind.Counted;
import org.ciga.examples.fishtank.game.Intention;
import org.ciga.examples.fishtank.story.Narrator;
import org.ciga.examples.fishtank.story.Summary;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Guests;
import org.ciga.protocol.Reason;

/** The minds alone, in whichever fish are free and allowed, until those have died. */
final class Connect {
    private final CognitiveInterface link;
    private final Narrator narrator;

    // All guarded by this.
    private Summary latest = Summary.NOTHING;
    private final List<Reason> endings = new ArrayList<>();

    Connect(CognitiveInterface link, Narrator narrator) {
        this.link = link;
        this.narrator = narrator;
    }

    void run(Mind agent) throws InterruptedException {
        Guests.requireGame(link, Ontology.FOUND_FOOD, "the fish tank");
        long start = link.time().tick();
        Mind watched = body -> {
            watch(body);
            agent.start(body);
        };
        List<String> taken = Guests.takeWhatIsAllowed(link, Guests.everyBody(link), watched).stream()
                .map(Body::id)
                .toList();
        Summary end = awaitDeaths(taken.size());
        long others = link.bodies().stream()
                .filter(offer -> !taken.contains(offer.id()))
                .count();
        narrator.conclude(new Summary(
                end.meals(),
                end.opportunisticMeals(),
                end.plansDropped(),
                end.foodLeft(),
                others,
                link.time().tick() - start));
    }

    private void watch(Body body) {
        body.onEvent(
                Counted.TYPE,
                counts -> note(new Summary(
                        counts.meals(),
                        counts.opportunisticMeals(),
                        counts.plansDropped(),
                        counts.foodLeft(),
                        0,
                        body.view().tick())));
        body.onObject("Fish and known intention", self -> {
            if (self.updated().get("intention") instanceof String shown) {
                tell(
                        body,
                        "is",
                        Intention.valueOf(shown.toUpperCase(Locale.ROOT)).words());
            }
        });
        body.released().thenAccept(why -> {
            if (isDeath(why)) {
                tell(body, "dies", "of hunger");
            }
            end(why);
        });
    }

    private void tell(Body body, String verb, String text) {
        View view = body.view();
        narrator.tell(new Narrator.Line(view.tick(), view.time(), body.id(), verb, text));
    }

    /** Each body hears the counts in its own time, so older ones may come later. */
    private synchronized void note(Summary heard) {
        latest = heard.ticks() < latest.ticks() ? latest : heard;
    }

    private synchronized void end(Reason why) {
        endings.add(why);
        notifyAll();
    }

    private synchronized Summary awaitDeaths(int bodies) throws InterruptedException {
        for (int dead = 0; dead < bodies; dead++) {
            while (endings.size() == dead) {
                wait();
            }
            if (!isDeath(endings.get(dead))) {
                throw new CommandFailure(
                        "the story was cut short: " + endings.get(dead).message());
            }
        }
        return latest;
    }

    private static boolean isDeath(Reason why) {
        return why.code().equals("body-removed");
    }
}
