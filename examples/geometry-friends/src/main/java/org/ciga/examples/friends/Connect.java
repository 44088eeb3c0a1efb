package org.ciga.examples.friends;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.friends.contract.Ontology;
import org.ciga.examples.friends.contract.mind.Diamond;
import org.ciga.examples.friends.contract.mind.Taken;
import org.ciga.examples.friends.mind.Friend;
import org.ciga.examples.friends.story.Narrator;
import org.ciga.examples.friends.story.Story;
import org.ciga.examples.friends.story.Summary;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Guests;

/** The minds alone. They count what the world announces, from when they join. */
final class Connect {
    private static final long LOOK_MILLIS = 20;

    private final CognitiveInterface link;
    private final Narrator narrator;
    private final Story story = new Story();
    private final List<Body> bodies = new ArrayList<>();
    private final long firstTick;
    private final AtomicBoolean isCounted = new AtomicBoolean();
    private volatile Summary taken = new Summary(0, 0, 0, 0);
    private volatile int diamonds;

    Connect(CognitiveInterface link, Narrator narrator) {
        this.link = link;
        this.narrator = narrator;
        firstTick = link.time().tick();
    }

    /** Takes those of these bodies that it can. The other may be for another process. */
    void run(List<String> wanted, boolean cooperation) throws InterruptedException {
        Guests.requireGame(link, Ontology.DIAMOND, "Geometry Friends");
        bodies.addAll(Guests.takeWhatIsAllowed(link, wanted, body -> live(body, cooperation)));
        try {
            awaitEnd();
        } catch (InterruptedException stopped) {
            conclude();
            throw stopped;
        }
        conclude();
    }

    private void live(Body body, boolean cooperation) throws InterruptedException {
        if (!isCounted.getAndSet(true)) {
            body.onObject(
                    Diamond.TYPE,
                    (diamond, change) -> diamonds =
                            Math.max(diamonds, body.view().objects(Diamond.TYPE).size()));
            body.onEvent(Taken.TYPE, event -> {
                taken = taken.afterTaking(event.together()).at(ticks());
                story.add(Story.taken(
                        body.view().tick(),
                        body.time(),
                        event.source().orElse("someone"),
                        event.diamond(),
                        event.together()));
            });
        }
        Friend.live(body, cooperation, story.witnessOf(body));
    }

    private void awaitEnd() throws InterruptedException {
        while (!bodies.stream().allMatch(body -> story.hasFinished(body.id(), Long.MAX_VALUE))
                && ticks() - taken.ticks() <= Match.PATIENCE_TICKS) {
            for (Body body : bodies) {
                if (!body.isActive()) {
                    throw new CommandFailure("the game was cut short: "
                            + body.released().toCompletableFuture().join().message());
                }
            }
            TimeUnit.MILLISECONDS.sleep(LOOK_MILLIS);
            story.tellBefore(bodies.get(0).view().tick(), narrator::tell);
        }
    }

    private void conclude() {
        story.tellBefore(Long.MAX_VALUE, narrator::tell);
        narrator.conclude(new Summary(diamonds, taken.collected(), taken.cooperative(), ticks()));
    }

    private long ticks() {
        return link.time().tick() - firstTick;
    }
}
