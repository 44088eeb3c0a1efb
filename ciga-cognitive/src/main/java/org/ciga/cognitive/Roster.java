package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/** The bodies that one link holds or has asked for, and the minds that wait for others. Guarded by the connection. */
final class Roster {
    static final Reason RESTARTED = new Reason("game-restarted", "the game has restarted");

    /** The ref of every request for a body that was held before a restart. */
    private static final String REJOINS = "rejoin";

    // The weights of what a game can make a link keep for a body.
    private static final long OFFER = Weight.ofText(Limits.ID_CHARS);
    private static final long HOLDING = 4096;

    private final LinkToGame link;
    private final Requests requests;
    private final Announcements announcements;
    private final Executor threads;
    private final Map<String, Holding> holdings = new LinkedHashMap<>();
    private final Recruits minds = new Recruits();
    private final Recruits fallbacks = new Recruits();

    /** The bodies that were held before the game restarted, and have yet to be offered again. */
    private final Set<String> awaited = new LinkedHashSet<>();

    /** One for each released body whose last callbacks have yet to run. */
    private final List<CompletableFuture<Void>> finishing = new ArrayList<>();

    private boolean ownersPace = true;
    private boolean lockStep;
    private long world;
    private long askedFor;
    private long holdingsStarted;

    Roster(LinkToGame link, Requests requests, Announcements announcements, Executor threads) {
        this.link = link;
        this.requests = requests;
        this.announcements = announcements;
        this.threads = threads;
    }

    @Nullable
    Holding holding(String body) {
        return holdings.get(body);
    }

    Collection<Holding> holdings() {
        return holdings.values();
    }

    long askedFor() {
        return askedFor;
    }

    long weight() {
        return OFFER * (announcements.offerCount() + requests.size()) + HOLDING * holdings.size();
    }

    void enter(ToMind.Welcome game) {
        lockStep = game.lockStep();
        world = game.world();
        game.bodies().forEach(this::takeIfWanted);
        giveUpAwaitedOnceTicking(game.time());
    }

    void enter(ToMind.NewWorld next) {
        world = next.world();
        holdings.values().forEach(holding -> holding.arrivals.receive(next));
    }

    /** Voids what its bodies asked of the game before it restarted. They are taken again as they are offered. */
    void restart(ToMind.Welcome game) {
        holdings.values().forEach(holding -> holding.restart(game, RESTARTED));
        for (Holding holding : List.copyOf(holdings.values())) {
            if (holding.isBorrowed || !holding.isHeld()) {
                drop(holding.id, RESTARTED);
            } else {
                awaited.add(holding.id);
            }
        }
    }

    /** A game that has begun to tick has added the bodies that it starts with. */
    void giveUpAwaitedOnceTicking(GameTime time) {
        if (time.tick() > 0 && !awaited.isEmpty()) {
            awaited.forEach(body -> drop(body, RESTARTED));
            awaited.clear();
        }
    }

    CompletableFuture<Body> request(Function<Object, ToGame> message, @Nullable Mind mind) {
        askedFor++;
        return requests.send(message, (grant, answer) -> granted(grant, mind, answer));
    }

    void recruit(Map<Concept, Mind> byClass, boolean asFallbacks) {
        (asFallbacks ? fallbacks : minds).add(byClass);
        announcements.offers().forEach(this::takeIfWanted);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It is no fault if another mind takes the body first.
    void takeIfWanted(BodyOffer offer) {
        Holding before = awaited.remove(offer.id()) ? holdings.get(offer.id()) : null;
        if (before != null) {
            rejoin(before, offer);
        }
        // A body that this link still holds is being freed by it, and must not be taken straight back.
        if (offer.held() || holdings.containsKey(offer.id())) {
            return;
        }
        Optional<Mind> own = minds.mindFor(offer);
        own.or(() -> offer.orphaned() ? fallbacks.mindFor(offer) : Optional.empty())
                .ifPresent(mind -> request(ref -> new ToGame.Embody(ref, offer.id(), own.isEmpty()), mind));
    }

    private void rejoin(Holding holding, BodyOffer offer) {
        if (offer.type() != holding.type || !holding.isHeld() || (holding.isHeir() && offer.held())) {
            drop(holding.id, RESTARTED);
        } else if (holding.isHeir()) {
            link.send(new ToGame.Embody(REJOINS, holding.id, false, offer.epoch() + 1));
        } else {
            link.send(new ToGame.Embody(REJOINS, holding.id, false));
            holding.rejoin();
        }
    }

    /** A body that was taken over before a restart sends nothing until the game has granted it again. */
    void rejoinIfAskedFor(ToMind.Inherited estate) {
        Holding before = REJOINS.equals(estate.ref()) ? holdings.get(estate.body()) : null;
        if (before != null) {
            before.rejoin();
        }
    }

    private void granted(Requests.Grant grant, @Nullable Mind mind, CompletableFuture<Body> answer) {
        String id = grant.body();
        BodyOffer offer = id == null ? null : announcements.offer(id);
        if (id == null) {
            answer.completeExceptionally(
                    new RefusedException("bad-message", "the game granted a body, but named none"));
        } else if (holdings.containsKey(id)) {
            answer.completeExceptionally(
                    new RefusedException("body-taken", "this link already holds the body '" + id + "'"));
        } else if (offer == null) {
            answer.completeExceptionally(
                    new RefusedException("unknown-body", "the game has withdrawn the body '" + id + "'"));
        } else {
            hold(offer, grant, mind, answer);
        }
    }

    private void hold(BodyOffer offer, Requests.Grant grant, @Nullable Mind mind, CompletableFuture<Body> answer) {
        ToMind.Inherited estate = grant.estate();
        boolean isFallback = grant.request() instanceof ToGame.Embody embody && embody.fallback();
        Holding.Start start = new Holding.Start(
                ++holdingsStarted,
                lockStep,
                announcements.unimplemented,
                world,
                announcements.time(),
                ownersPace && mind == null,
                isFallback || grant.request() instanceof ToGame.Spawn);
        Holding holding = new Holding(offer, link, threads, start);
        holdings.put(offer.id().intern(), holding);
        if (!isFallback) {
            announcements.taken(offer, grant.request() instanceof ToGame.Embody embody ? embody.epoch() : 0);
        }
        synchronized (holding) {
            if (estate != null) {
                holding.inherit(estate);
            }
            if (answer.complete(holding.body)) {
                holding.start(mind);
            } else {
                holding.release(null);
            }
        }
    }

    /** Returns whether the error answers a query, or the request for a body that was held before a restart. */
    boolean refused(ToMind.Refused error) {
        if (REJOINS.equals(error.ref()) && error.body() != null) {
            drop(error.body(), new Reason(error.code(), error.message()));
            return true;
        }
        Holding asker = holdings.get(error.body());
        return asker != null && asker.questions.refused(error);
    }

    void stopOwnerPacing() {
        ownersPace = false;
        holdings.values().forEach(Holding::stopOwnerPacing);
    }

    void released(ToMind.Released released) {
        drop(released.body(), released.reason());
        // The mind that took it from this link's fallback may be lost already.
        BodyOffer offer = announcements.offer(released.body());
        if (offer != null && offer.orphaned() && released.reason().code().equals("handed-back")) {
            takeIfWanted(offer);
        }
    }

    private void drop(String body, Reason reason) {
        Holding holding = holdings.remove(body);
        if (holding != null) {
            finish(holding, reason, ActionStatus.ABORTED);
        }
    }

    private void finish(Holding holding, Reason reason, ActionStatus pendingAs) {
        finishing.removeIf(CompletableFuture::isDone);
        finishing.add(holding.end(reason, pendingAs));
    }

    /** Ends every holding, and returns what completes after the last callbacks. */
    CompletableFuture<Void> end(Reason reason) {
        holdings.values().forEach(holding -> finish(holding, reason, ActionStatus.UNKNOWN));
        holdings.clear();
        return CompletableFuture.allOf(finishing.toArray(new CompletableFuture<?>[0]));
    }
}
