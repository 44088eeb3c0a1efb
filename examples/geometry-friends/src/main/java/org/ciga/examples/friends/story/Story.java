package org.ciga.examples.friends.story;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.ciga.cognitive.Body;
import org.ciga.examples.friends.mind.Witness;
import org.ciga.teamwork.blackboard.BoardChange;

/** Gathers what the world and the minds have to tell, and gives it out in the same order in every run. For any thread. */
public final class Story {
    private static final Comparator<Line> ORDER = Comparator.comparingLong(Line::tick)
            .thenComparing(line -> line.who().equals(Line.WORLD) ? "" : line.who());

    private final List<Line> untold = new ArrayList<>();
    private final Map<String, Long> finishedAt = new HashMap<>();
    private Duration slowestMapping = Duration.ZERO;

    public static Line taken(long tick, double time, String by, String diamond, boolean together) {
        return new Line(tick, time, Line.WORLD, "taken", by + " takes " + diamond + (together ? ", with a lift" : ""));
    }

    public static Line stuck(long tick, double time) {
        return new Line(tick, time, Line.WORLD, "stuck", "No diamond has been taken for a minute, so the level ends");
    }

    public synchronized void add(Line line) {
        untold.add(line);
    }

    /** Gives out the lines up to a tick. What both minds say in one tick is told once. */
    public synchronized void tellBefore(long tick, Consumer<Line> listener) {
        untold.sort(ORDER);
        Set<String> told = new HashSet<>();
        while (!untold.isEmpty() && untold.get(0).tick() < tick) {
            Line line = untold.remove(0);
            if (told.add(line.tick() + line.text())) {
                listener.accept(line);
            }
        }
    }

    /** Whether a body's mind had finished before a tick. */
    public synchronized boolean hasFinished(String body, long tick) {
        return finishedAt.getOrDefault(body, Long.MAX_VALUE) < tick;
    }

    /** The longest that a mind took to build its graphs. */
    public synchronized Duration slowestMapping() {
        return slowestMapping;
    }

    public Witness witnessOf(Body body) {
        return new Witness() {
            @Override
            public void mapped(Duration time, int diamonds, int withinReach) {
                synchronized (Story.this) {
                    slowestMapping = time.compareTo(slowestMapping) > 0 ? time : slowestMapping;
                }
                tell("mapped", "The graphs lead to " + withinReach + " of " + diamonds + " diamonds");
            }

            @Override
            public void changed(BoardChange change) {
                if (change.isOwn()) {
                    tell(change.kind().name().toLowerCase(Locale.ROOT), change.toString());
                }
            }

            @Override
            public void finished() {
                tell("finished", body.id() + " sees no diamond left within reach");
                synchronized (Story.this) {
                    finishedAt.put(body.id(), body.view().tick());
                }
            }

            private void tell(String kind, String text) {
                add(new Line(body.view().tick(), body.time(), body.id(), kind, text));
            }
        };
    }
}
