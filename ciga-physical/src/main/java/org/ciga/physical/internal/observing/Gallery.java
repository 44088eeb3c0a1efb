package org.ciga.physical.internal.observing;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.observing.Lens;
import org.ciga.transport.internal.observing.Scene;
import org.ciga.transport.internal.observing.Scope;
import org.ciga.transport.internal.observing.Slice;
import org.ciga.transport.internal.observing.Watcher;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Serves the live observers from a scene of its own, on a thread of its own, so that neither the game nor the minds' links
 * wait for them. Its methods are for the game thread.
 */
public final class Gallery implements Watcher {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.physical");
    private static final long MILLIS_BETWEEN_SCENES = 50;

    /** With this much unread, slices are dropped, and the scene starts anew once it has caught up. */
    private static final long MOST_UNREAD_BYTES = 16 << 20;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread made = new Thread(task, "ciga-observer");
        made.setDaemon(true);
        return made;
    });
    private final Set<LinkToMind> present = new HashSet<>();
    private final Queue<Runnable> unread = new ConcurrentLinkedQueue<>();
    private final AtomicLong unreadBytes = new AtomicLong();
    private boolean isBehind = true;

    // Confined to the gallery's thread.
    private final Scene scene;
    private final Map<LinkToMind, Seat> seats = new LinkedHashMap<>();

    private record Seat(Lens lens, Supplier<Scope> scope, Queue<byte[]> unsent) {}

    /** The thread wakes by its own clock, so that a slice costs the game no call to the system. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task contains what it throws.
    Gallery(Schema schema) {
        scene = new Scene(schema);
        thread.scheduleWithFixedDelay(this::serve, 0, MILLIS_BETWEEN_SCENES, TimeUnit.MILLISECONDS);
    }

    @Override
    public boolean wantsKeyframe() {
        return isBehind && unreadBytes.get() < MOST_UNREAD_BYTES / 16;
    }

    @Override
    public boolean wantsEveryTick() {
        return false;
    }

    @Override
    public void accept(Slice slice) {
        byte[] keyframe = slice.keyframe();
        if (isBehind && keyframe != null) {
            isBehind = false;
            later(keyframe.length, () -> scene.restart(keyframe));
        } else if (isBehind || unreadBytes.get() > MOST_UNREAD_BYTES) {
            isBehind = true;
        } else {
            later(slice.changes().length, () -> scene.apply(slice.changes()));
        }
    }

    private void later(long bytes, Runnable task) {
        long weight = Weight.ITEM + bytes;
        unreadBytes.addAndGet(weight);
        unread.add(() -> {
            unreadBytes.addAndGet(-weight);
            task.run();
        });
    }

    public void seat(LinkToMind link, Supplier<Scope> scope, @Nullable String eyes) {
        present.add(link);
        later(
                0,
                () -> seats.computeIfAbsent(link, unused -> new Seat(new Lens(scene), scope, new ArrayDeque<>()))
                        .lens
                        .lookThrough(eyes));
    }

    boolean isSeated(LinkToMind link) {
        return present.contains(link);
    }

    /** Returns whether that was the last observer. */
    boolean leave(LinkToMind link) {
        later(0, () -> seats.remove(link));
        return present.remove(link) && present.isEmpty();
    }

    /** Has the scene answer a request, once it is up to date. */
    public void ask(LinkToMind link, Function<Scene, ToMind> question) {
        later(0, () -> link.send(question.apply(scene)));
    }

    private void serve() {
        try {
            // Only what is there now, or a game at full speed would keep the observers waiting.
            for (int left = unread.size(); left > 0; left--) {
                unread.remove().run();
            }
            // The first observer is seated just before the first keyframe, and is not to see an empty world.
            if (scene.world() > 0) {
                seats.forEach(Gallery::tell);
            }
        } catch (RuntimeException e) {
            LOG.error("Closing the observers' links, because their scene could not be kept", e);
            seats.keySet().forEach(link -> link.close());
        }
    }

    /** Nothing new is worked out for a slow observer until it has read the last, so its changes merge. */
    private static void tell(LinkToMind link, Seat seat) {
        if (seat.unsent.isEmpty() && link.hasRoom()) {
            seat.unsent.addAll(seat.lens.changes(seat.scope.get()));
        }
        while (!seat.unsent.isEmpty() && link.hasRoom()) {
            link.send(new ToMind.Report(seat.unsent.remove()));
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
