package org.ciga.physical.internal.observing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.internal.counting.Tally;
import org.ciga.physical.internal.sensing.SensoryProcessor;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.world.Wall;
import org.ciga.protocol.GameTime;
import org.ciga.transport.internal.binary.JournalWriter;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.observing.Slice;
import org.ciga.transport.internal.observing.Watcher;
import org.jspecify.annotations.Nullable;

/** Hands slices of the game to those who watch it. With no watcher, the game does none of this. Confined to the game thread. */
public final class Observation {
    private static final long NANOS_BETWEEN_SURVEYS = 50_000_000;

    /**
     * What a game lets observers do.
     *
     * @param newWorld null unless they may start one
     */
    public record Setup(
            boolean observers,
            boolean control,
            @Nullable Runnable newWorld,
            @Nullable Supplier<List<Wall>> walls) {}

    public final Setup setup;

    final World world;
    final Timeline timeline;

    private final Watched game;
    private final Tally tally;
    private final List<Watcher> watchers = new ArrayList<>();
    private final JournalWriter changes = new JournalWriter();
    private @Nullable Survey survey;
    private @Nullable Gallery gallery;
    private @Nullable GameTime lastTime;
    private @Nullable WorldEntity spotlit;
    private long surveyedAt;
    private boolean everyTick;

    public Observation(Watched game, World world, Timeline timeline, Tally tally, Setup setup) {
        this.game = game;
        this.world = world;
        this.timeline = timeline;
        this.tally = tally;
        this.setup = setup;
    }

    /** It gets its first slice at the end of the update, or sooner if one is {@linkplain #publish asked for}. */
    public void add(Watcher watcher) {
        watchers.add(watcher);
        everyTick |= watcher.wantsEveryTick();
        if (survey == null) {
            survey = new Survey(game, world, timeline, setup.walls);
            world.chronicle().setJournal(changes);
        }
    }

    /** Closes a watcher, which costs the game nothing from then on. */
    void remove(Watcher watcher) {
        if (watchers.remove(watcher)) {
            watcher.close();
            everyTick = watchers.stream().anyMatch(Watcher::wantsEveryTick);
        }
        if (watchers.isEmpty()) {
            survey = null;
            world.chronicle().setJournal(null);
            changes.take();
        }
    }

    /** With null, ends the spotlight. It is kept while no one watches, for whoever comes later. */
    public void setSpotlight(@Nullable WorldEntity body) {
        spotlit = body;
    }

    private Optional<String> spotlight() {
        return spotlit == null || spotlit.isRemoved() ? Optional.empty() : Optional.of(spotlit.id());
    }

    public boolean isOn() {
        return survey != null;
    }

    /** The live observers' watcher, which is there only while they are. */
    public Gallery gallery() {
        if (gallery == null) {
            gallery = new Gallery(world.schema());
            add(gallery);
        }
        return gallery;
    }

    public boolean isWatchedBy(LinkToMind link) {
        return gallery != null && gallery.isSeated(link);
    }

    /** Comes after all else that a closed link has asked for. */
    public void leave(LinkToMind link, FrameCopies copies) {
        if (isOn()) {
            changes.linkGone(copies.link);
        }
        if (gallery != null && gallery.leave(link)) {
            remove(gallery);
            gallery = null;
        }
    }

    public void newWorld() {
        if (isOn()) {
            changes.newWorld();
            world.chronicle().note(timeline, Optional.empty(), () -> "world " + game.worldNumber() + " begins");
        }
    }

    /** Notes that a body has just scanned. */
    public void sensed(SensoryProcessor processor, boolean steady) {
        if (everyTick) {
            processor.reportScan(changes, steady);
        }
    }

    /**
     * Ends a slice, which must be between frames.
     *
     * @param fresh whether places must be up to date, even if they were read a moment ago
     */
    public void publish(boolean fresh) {
        Survey current = survey;
        if (current != null) {
            long start = System.nanoTime();
            publish(current, fresh, start);
            tally.add(Counter.WATCH_NANOS, System.nanoTime() - start);
        }
    }

    /** In a lock-step wait, keeps live observers up to date, and returns how long the wait may now sleep. */
    public long whileWaiting(long waitedNanos) {
        if (gallery == null) {
            return Long.MAX_VALUE;
        }
        if (waitedNanos >= NANOS_BETWEEN_SURVEYS) {
            publish(false);
        }
        return NANOS_BETWEEN_SURVEYS;
    }

    private void publish(Survey current, boolean fresh, long now) {
        boolean wantsKeyframe = watchers.stream().anyMatch(Watcher::wantsKeyframe);
        GameTime time = timeline.now();
        boolean hasTicked = !time.equals(lastTime);
        boolean isDue = now - surveyedAt >= NANOS_BETWEEN_SURVEYS;
        if (fresh || wantsKeyframe || isDue || (hasTicked && (everyTick || time.paused()))) {
            surveyedAt = now;
            current.writeChanges(changes, spotlight());
        }
        if (!hasTicked && !wantsKeyframe && changes.size() == 0) {
            return;
        }
        lastTime = time;
        changes.clock(time, game.worldNumber());
        Slice slice = new Slice(time.tick(), time.seconds(), changes.take(), wantsKeyframe ? keyframe(current) : null);
        List.copyOf(watchers).forEach(watcher -> watcher.accept(slice));
    }

    private byte[] keyframe(Survey current) {
        JournalWriter whole = new JournalWriter();
        current.writeAll(whole);
        game.writeMinds(whole);
        whole.clock(timeline.now(), game.worldNumber());
        return whole.take();
    }

    public void close() {
        publish(true);
        List.copyOf(watchers).forEach(this::remove);
        gallery = null;
    }
}
