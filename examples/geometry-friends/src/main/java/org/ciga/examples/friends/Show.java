package org.ciga.examples.friends;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.friends.game.Arena;
import org.ciga.examples.friends.game.Level;
import org.ciga.examples.friends.looks.Window;
import org.ciga.examples.friends.story.Line;
import org.ciga.examples.friends.story.Narrator;
import org.ciga.examples.friends.story.Story;
import org.ciga.examples.friends.story.Summary;
import org.ciga.examples.options.Guests;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Pace;
import org.jspecify.annotations.Nullable;

/** Runs one level for an audience: in a window if there can be one, and else headless. */
final class Show {
    /** How long the window stays once the level is over. */
    private static final long CLOSING_TICKS = 120;

    private final Invocation given;
    private final Narrator narrator;
    private @Nullable Summary ending;

    Show(Invocation given) {
        this.given = given;
        narrator = new Narrator(given.printer());
    }

    /** The world and the minds, joined by a socket and in lock-step. */
    void play(Level level, boolean cooperation) throws IOException, InterruptedException {
        try (Match match = new Match(level, game -> given.venue().open(game.clock(Match.LOCK_STEP)), this::tell);
                CognitiveInterface link = Guests.connect(match.ciga().address())) {
            match.seat(link, cooperation);
            try {
                if (!runInWindow(match, () -> hasEnded(match, CLOSING_TICKS))) {
                    Pace pace = given.pace(given.venue().isInspected() ? Arena.STEP_SECONDS : 0);
                    runHeadless(match, pace, () -> hasEnded(match, 0));
                }
            } finally {
                conclude(match);
            }
        }
    }

    void serve(Level level) {
        try (Match match = new Match(level, given.venue()::open, this::tell)) {
            narrator.out().listening(match.ciga().address());
            try {
                if (!runInWindow(match, () -> false)) {
                    runHeadless(match, given.pace(Arena.STEP_SECONDS), () -> false);
                }
            } catch (InterruptedException stopped) {
                // That is how a served world is meant to end.
            }
            conclude(match);
        }
    }

    private boolean hasEnded(Match match, long closingTicks) {
        if (ending == null && match.isStuck()) {
            tell(Story.stuck(match.summary().ticks(), match.ciga().time().seconds()));
        }
        return (ending != null || match.isOver())
                && match.summary().ticks() >= conclude(match).ticks() + closingTicks
                && !given.venue().staysOpen();
    }

    private Summary conclude(Match match) {
        if (ending == null) {
            ending = match.summary();
            narrator.conclude(ending);
        }
        return ending;
    }

    /** The summary stays last. */
    private void tell(Line line) {
        if (ending == null) {
            narrator.tell(line);
        }
    }

    /** Returns when the window has closed, or at once with false if there is to be none. */
    private boolean runInWindow(Match match, BooleanSupplier isDone) throws InterruptedException {
        if (!given.wantsWindow()) {
            return false;
        }
        try {
            Window.show(match.arena, seconds -> {
                match.frame(seconds);
                return !isDone.getAsBoolean() && !Thread.currentThread().isInterrupted();
            });
        } catch (IOException none) {
            narrator.out().remark("No window, because " + none.getMessage() + ". Here is the log as text.\n");
            return false;
        }
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return true;
    }

    private static void runHeadless(Match match, Pace pace, BooleanSupplier isDone) throws InterruptedException {
        while (!isDone.getAsBoolean()) {
            pace.awaitTick();
            match.frame(Arena.STEP_SECONDS);
        }
    }
}
