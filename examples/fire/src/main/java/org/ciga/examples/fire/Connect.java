package org.ciga.examples.fire;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.View;
import org.ciga.examples.fire.contract.Ontology;
import org.ciga.examples.fire.contract.mind.Fire;
import org.ciga.examples.fire.mind.Bearings;
import org.ciga.examples.fire.mind.Minds;
import org.ciga.examples.fire.story.Line;
import org.ciga.examples.fire.story.Narrator;
import org.ciga.examples.fire.story.Reporter;
import org.ciga.examples.fire.story.Tally;
import org.ciga.examples.fire.story.Verb;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Guests;
import org.ciga.examples.options.LinkOptions;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/**
 * The minds alone. They cannot ask the world whether the story is over, so it is over when every mind that has decided
 * anything has finished; or if no one sees a fire, even after looking round.
 */
final class Connect {
    private static final int GLANCES_EACH = 2;

    private final Narrator narrator;
    private final Tally tally = new Tally();

    // All guarded by this.
    private final Set<String> busy = new HashSet<>();
    private @Nullable Reason lost;
    private @Nullable ActionHandle glance;
    private int glances;
    private boolean over;

    Connect(Narrator narrator) {
        this.narrator = narrator;
    }

    void run(LinkOptions options, Platform platform) throws IOException, InterruptedException {
        InetSocketAddress world = options.world();
        try (CognitiveInterface link = options.connect();
                Minds minds = platform.start(link)) {
            Guests.requireGame(link, Ontology.FIRE, "the fire example");
            if (options.token().isEmpty()) {
                requireAllFree(link);
            }
            narrator.introduce("The minds join the world at " + world.getHostString() + ":" + world.getPort() + ".");
            GameTime start = link.time();
            List<Body> bodies = Guests.takeWhatIsAllowed(link, Guests.everyBody(link), body -> drive(body, minds));
            bodies.forEach(body -> body.released().thenAccept(this::lose));
            link.onTime(now -> endIfAllIsCalm(bodies));
            boolean stopped = !awaitEnd();
            narrator.conclude(tally.summary(link.time().tick() - start.tick()));
            if (stopped) {
                throw new InterruptedException();
            }
        }
    }

    private static void requireAllFree(CognitiveInterface link) {
        for (BodyOffer offer : link.bodies()) {
            if (offer.held()) {
                throw new CommandFailure("the body '" + offer.id() + "' is already taken by another mind");
            }
        }
    }

    private void drive(Body body, Minds minds) throws Exception {
        minds.inhabit(body, new Reporter(body, this::tell, tally, () -> finish(body.id())));
    }

    private synchronized void tell(Line line) {
        if (!over) {
            if (line.verb() == Verb.DECIDES) {
                busy.add(line.who());
            }
            narrator.tell(line);
        }
    }

    private synchronized void finish(String body) {
        busy.remove(body);
        over |= busy.isEmpty();
        notifyAll();
    }

    private synchronized void endIfAllIsCalm(List<Body> bodies) {
        boolean calm = bodies.stream()
                .map(Body::view)
                .allMatch(view -> !view.isEmpty() && view.nearest(Fire.TYPE).isEmpty());
        if (!calm || !busy.isEmpty() || over || (glance != null && !glance.isDone())) {
            return;
        }
        if (glances < GLANCES_EACH * bodies.size()) {
            // Earlier minds may have left everyone facing away. One looks at a time, so that one finds the fire first.
            Body next = bodies.get(glances++ / GLANCES_EACH);
            glance = next.act(new Bearings(next.view()).thirdOfATurn());
        } else {
            View last = bodies.get(bodies.size() - 1).view();
            narrator.tell(new Line(
                    last.tick(),
                    last.time(),
                    last.self().id(),
                    Verb.SEES,
                    "no fire, and nor does anyone; for a new story, start the world again"));
            over = true;
            notifyAll();
        }
    }

    private synchronized void lose(Reason why) {
        lost = why;
        notifyAll();
    }

    /** Tells whether the story came to its end, and was not stopped by the user. */
    private synchronized boolean awaitEnd() {
        while (!over) {
            if (lost != null) {
                throw new CommandFailure("the story was cut short: " + lost.message());
            }
            try {
                wait();
            } catch (InterruptedException stopped) {
                over = true;
                return false;
            }
        }
        return true;
    }
}
