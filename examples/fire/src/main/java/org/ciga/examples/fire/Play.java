package org.ciga.examples.fire;

import java.io.IOException;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.fire.game.Person;
import org.ciga.examples.fire.game.Setup;
import org.ciga.examples.fire.mind.Minds;
import org.ciga.examples.fire.story.Narrator;
import org.ciga.examples.fire.story.Reporter;
import org.ciga.examples.fire.story.Summary;
import org.ciga.examples.fire.story.Tally;
import org.ciga.examples.fire.story.Transcript;
import org.ciga.examples.options.Guests;
import org.ciga.examples.options.Pace;
import org.ciga.examples.options.Venue;
import org.ciga.physical.governing.Clock;

/** The world and the minds in one process, joined by a socket. They run in lock-step, so a seed replays a run. */
final class Play {
    private static final int MOST_TICKS = 2400;

    /** Lets the minds see how it ended. */
    private static final int CLOSING_TICKS = 10;

    private final Narrator narrator;
    private final Pace pace;
    private final Venue venue;
    private final Transcript transcript = new Transcript();

    Play(Narrator narrator, Pace pace, Venue venue) {
        this.narrator = narrator;
        this.pace = pace;
        this.venue = venue;
    }

    void run(Setup setup, Platform platform) throws IOException, InterruptedException {
        try (Stage stage = new Stage(setup, Clock.lockStep("a", "b"), venue::open, transcript::add)) {
            while (playWithNewMinds(stage, platform)) {
                stage.dismissMinds();
                stage.restart();
                venue.startedNewWorld();
            }
        }
    }

    /** Returns whether the inspector has asked for the story again. */
    private boolean playWithNewMinds(Stage stage, Platform platform) throws IOException, InterruptedException {
        transcript.takeBefore(Long.MAX_VALUE);
        try (CognitiveInterface link = Guests.connect(stage.address());
                Minds minds = platform.start(link)) {
            narrator.introduce("A fire starts in a room. Two people, a and b, get their minds over TCP, on port "
                    + stage.address().getPort() + ".");
            // Each just once, so that a body which the inspector frees stays free.
            for (Person person : stage.game().people()) {
                // The summary is the world's account, so the minds' own tally goes unread.
                link.embody(
                        person.name(),
                        body -> minds.inhabit(body, new Reporter(body, transcript::add, new Tally(), () -> {})));
            }
            tellStory(stage);
            return linger(stage);
        }
    }

    private void tellStory(Stage stage) throws InterruptedException {
        try {
            while (!stage.game().isOver() && stage.summary().ticks() < MOST_TICKS && !venue.wantsNewWorld()) {
                tick(stage);
            }
        } catch (InterruptedException stopped) {
            narrator.conclude(stage.summary());
            throw stopped;
        }
        Summary summary = stage.summary();
        for (int i = 0; i < CLOSING_TICKS; i++) {
            tick(stage);
        }
        narrator.conclude(summary);
    }

    /** Nothing more is told, so the summary stays last. */
    private boolean linger(Stage stage) {
        try {
            while (!venue.wantsNewWorld() && venue.staysOpen()) {
                pace.awaitTick();
                stage.tick();
                transcript.takeBefore(Long.MAX_VALUE);
            }
            return venue.wantsNewWorld();
        } catch (InterruptedException stopped) {
            return false;
        }
    }

    private void tick(Stage stage) throws InterruptedException {
        pace.awaitTick();
        stage.tick();
        transcript.takeBefore(stage.ticks()).forEach(narrator::tell);
    }
}
