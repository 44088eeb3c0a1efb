package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.GameTime;
import org.jspecify.annotations.Nullable;

/**
 * The bodies on offer and the game's clock, as a link was last told, and the listeners for them. What a slow listener
 * has not heard yet merges to the latest state.
 */
final class Announcements implements Callbacks.Source {
    volatile Set<String> unimplemented = Set.of();

    private final Callbacks callbacks;
    private final Map<String, BodyOffer> offers = new LinkedHashMap<>();
    private final List<Watcher> watchers = new ArrayList<>();
    private GameTime time = new GameTime(0, 0, false);
    private boolean ended;

    /** One listener, with what it has still to hear. */
    private interface Watcher {
        default void offered(BodyOffer offer) {}

        default void withdrawn(String id) {}

        default void timed(GameTime now) {}

        /** What it has not heard, by the key under which it merges. */
        Map<String, Runnable> unheard();
    }

    Announcements(Executor threads) {
        callbacks = new Callbacks(this, threads, this);
    }

    synchronized List<BodyOffer> offers() {
        return List.copyOf(offers.values());
    }

    synchronized int offerCount() {
        return offers.size();
    }

    synchronized @Nullable BodyOffer offer(String id) {
        return offers.get(id);
    }

    synchronized Optional<BodyOffer> awaitOffer(String id, long nanos) throws InterruptedException {
        long start = System.nanoTime();
        for (long left = nanos;
                left > 0 && !ended && !offers.containsKey(id);
                left = nanos - (System.nanoTime() - start)) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return Optional.ofNullable(offers.get(id));
    }

    /** Nothing more will be offered. */
    synchronized void end() {
        ended = true;
        notifyAll();
    }

    synchronized GameTime time() {
        return time;
    }

    synchronized void offered(BodyOffer offer) {
        offers.put(offer.id(), offer);
        notifyAll();
        tell(watcher -> watcher.offered(offer));
    }

    /** The game says so too, but only after the answer that the caller of {@code embody} goes on from. */
    synchronized void taken(BodyOffer offer, long epoch) {
        offers.put(offer.id(), new BodyOffer(offer.id(), offer.type(), true, false, Math.max(epoch, offer.epoch())));
    }

    synchronized void withdrawn(String id) {
        if (offers.remove(id) != null) {
            tell(watcher -> watcher.withdrawn(id));
        }
    }

    /** Takes the whole list, from a welcome. */
    synchronized void replace(List<BodyOffer> all) {
        Set<String> ids = all.stream().map(BodyOffer::id).collect(Collectors.toSet());
        List.copyOf(offers.keySet()).stream().filter(id -> !ids.contains(id)).forEach(this::withdrawn);
        all.forEach(this::offered);
    }

    synchronized void timed(GameTime now) {
        time = now;
        tell(watcher -> watcher.timed(now));
    }

    /** Moves the clock on with a batch of percepts, of which listeners for time are not told. */
    synchronized void ticked(long tick, double seconds) {
        if (tick > time.tick()) {
            time = new GameTime(tick, seconds, time.paused());
        }
    }

    private void tell(Consumer<Watcher> news) {
        watchers.forEach(news);
        callbacks.schedule();
    }

    synchronized Registration onOffered(Consumer<BodyOffer> listener) {
        OfferWatcher watcher = new OfferWatcher(listener, new LinkedHashMap<>());
        offers.values().forEach(watcher::offered);
        return watch(watcher);
    }

    Registration onWithdrawn(Consumer<String> listener) {
        return watch(new WithdrawalWatcher(listener, new LinkedHashMap<>()));
    }

    Registration onTime(Consumer<GameTime> listener) {
        return watch(new TimeWatcher(listener, new LinkedHashMap<>()));
    }

    private synchronized Registration watch(Watcher watcher) {
        watchers.add(watcher);
        callbacks.schedule();
        return () -> {
            synchronized (this) {
                watchers.removeIf(other -> other == watcher);
            }
        };
    }

    @Override
    public boolean hasCallbacks() {
        return watchers.stream().anyMatch(watcher -> !watcher.unheard().isEmpty());
    }

    /** Withdrawals go first: an offer that is still unheard came after them. */
    @Override
    public void takeCallbacks(List<Runnable> calls) {
        for (Watcher watcher : watchers) {
            calls.addAll(
                    watcher instanceof WithdrawalWatcher ? 0 : calls.size(),
                    watcher.unheard().values());
            watcher.unheard().clear();
        }
    }

    private record OfferWatcher(Consumer<BodyOffer> listener, Map<String, Runnable> unheard) implements Watcher {
        @Override
        public void offered(BodyOffer offer) {
            unheard.put(offer.id(), () -> listener.accept(offer));
        }

        @Override
        public void withdrawn(String id) {
            unheard.remove(id);
        }
    }

    private record WithdrawalWatcher(Consumer<String> listener, Map<String, Runnable> unheard) implements Watcher {
        @Override
        public void withdrawn(String id) {
            unheard.put(id, () -> listener.accept(id));
        }
    }

    private record TimeWatcher(Consumer<GameTime> listener, Map<String, Runnable> unheard) implements Watcher {
        @Override
        public void timed(GameTime now) {
            unheard.put("", () -> listener.accept(now));
        }
    }
}
