package org.ciga.transport.recording;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.journal.BodyState;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Inquiry;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.observing.Scene;
import org.ciga.transport.internal.recording.Cursor;
import org.ciga.transport.internal.recording.RecordingFile;
import org.ciga.transport.internal.state.Snapshot;
import org.jspecify.annotations.Nullable;

/** What a recording has of one mind's holding of one body, cut into turns. For one thread. */
final class Part {
    /** As many as a mind's connector remembers by default. */
    private static final int REMEMBERED = 1024;

    /** In real time, a query reached the game some ticks after the percepts that led to it. */
    private static final int TURNS_TO_LOOK_AHEAD = 128;

    /** What the mind did after one turn, and what it then got, up to the next turn or the end of its holding. */
    record Turn(List<Deed> deeds, List<Inquiry> inquiries, List<ToMind> messages) {
        Turn() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }
    }

    final String body;
    final Concept type;
    final GameTime start;
    final long world;
    final Set<String> unimplemented;

    /** What the mind inherited, if it took the body over. */
    ToMind.@Nullable Inherited estate;

    private final RecordingFile file;
    private final Scene scene;
    private final Cursor cursor;
    private final Deque<Turn> ahead = new ArrayDeque<>();
    private Turn open = new Turn();
    private Snapshot view = Snapshot.EMPTY;
    private long lastDeed;
    private long lastTick;
    private boolean hasChangedHands;
    private boolean hasBegun;
    private boolean released;

    Part(RecordingFile file, String body, long fromTick) throws IOException {
        this.file = file;
        this.body = body;
        unimplemented = file.unimplemented();
        scene = new Scene(file.schema(), REMEMBERED);
        cursor = new Cursor(file, scene);
        scene.onPercepts(this::take);
        scene.onInquiry(inquiry -> {
            if (inquiry.body().equals(body)) {
                open.inquiries.add(inquiry);
            }
        });
        Holding found = findHolding(fromTick);
        type = found.type;
        start = found.start;
        world = found.world;
    }

    private record Holding(Concept type, GameTime start, long world) {}

    /** Reads up to the end of the slice in which the holding begins. One slice may see one end and the next begin. */
    private Holding findHolding(long fromTick) throws IOException {
        while (cursor.hasNext()) {
            GameTime before = scene.time();
            long worldBefore = Math.max(1, scene.world());
            boolean wasHeld = isHeld();
            boolean isGap = cursor.isAtGap();
            open = new Turn();
            hasChangedHands = false;
            estate = null;
            cursor.advance();
            if (isHeld()
                    && (!wasHeld || hasChangedHands)
                    && !isGap
                    && scene.time().tick() >= fromTick) {
                hasBegun = true;
                lastTick = before.tick();
                finishSlice();
                GameTime running = new GameTime(before.tick(), before.seconds(), false);
                return new Holding(scene.body(body).orElseThrow().type(), running, worldBefore);
            }
            scene.deedsAfter(lastDeed).forEach(deed -> lastDeed = deed.number());
        }
        throw new IllegalArgumentException("no mind takes the body '" + body + "' in " + file.path()
                + (fromTick > 0 ? " from tick " + fromTick + " on" : ""));
    }

    private boolean isHeld() {
        return scene.body(body).flatMap(BodyState::holder).isPresent();
    }

    private void take(ToMind message) {
        if (released) {
            return;
        }
        if (message instanceof ToMind.NewWorld) {
            view = Snapshot.EMPTY;
            open.messages.add(message);
        } else if (message instanceof ToMind.Batch batch && batch.body().equals(body)) {
            view = batch.view();
            open.messages.add(batch);
        } else if (message instanceof ToMind.Inherited left && left.body().equals(body)) {
            estate = left;
        } else if (message instanceof ToMind.Released end && end.body().equals(body)) {
            if (hasBegun) {
                released = true;
                open.messages.add(end);
            } else {
                hasChangedHands = true;
                estate = null;
                view = Snapshot.EMPTY;
                open = new Turn();
            }
        }
    }

    /** A tick of a real-time game is made a turn, so that a mind gets it the same way each time. */
    private void finishSlice() {
        for (Deed deed : scene.deedsAfter(lastDeed)) {
            lastDeed = deed.number();
            if (deed.body().equals(body)) {
                open.deeds.add(deed);
            }
        }
        GameTime now = scene.time();
        if (!file.isLockStep() && !released && now.tick() > lastTick) {
            open.messages.add(
                    new ToMind.Batch(body, now.tick(), now.seconds(), view, List.of(), 0, List.of(), List.of(), true));
        }
        lastTick = now.tick();
        if (released || open.messages.stream().anyMatch(each -> each instanceof ToMind.Batch batch && batch.turn())) {
            ahead.add(open);
            open = new Turn();
        }
    }

    /** False if there are no more than so many turns to come. */
    private boolean readBeyond(int turns) throws IOException {
        while (ahead.size() <= turns && !released) {
            if (cursor.hasNext() && !cursor.isAtGap()) {
                cursor.advance();
            } else if (cursor.hasNext()) {
                take(new ToMind.Released(
                        body, new Reason("recording-gap", "the recording has a gap after tick " + lastTick)));
            } else {
                take(new ToMind.Released(
                        body, new Reason("recording-ended", "the recording ends with tick " + lastTick)));
            }
            finishSlice();
        }
        return ahead.size() > turns;
    }

    /** The last ends with a release. */
    Turn next() throws IOException {
        readBeyond(0);
        return ahead.remove();
    }

    /** Takes the first reply to such a query that is still to come. */
    Optional<Inquiry> replyTo(Term query) throws IOException {
        for (int turns = 0; turns < (file.isLockStep() ? 1 : TURNS_TO_LOOK_AHEAD) && readBeyond(turns); turns++) {
            for (Turn turn : ahead) {
                for (Iterator<Inquiry> each = turn.inquiries.iterator(); each.hasNext(); ) {
                    Inquiry inquiry = each.next();
                    if (inquiry.query().equals(query)) {
                        each.remove();
                        return Optional.of(inquiry);
                    }
                }
            }
        }
        return Optional.empty();
    }
}
