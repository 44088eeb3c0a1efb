package org.ciga.pekko;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.RefusedException;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Printable;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a mind in each body that one link offers, and that belongs to this node. Confined to its outpost's thread. */
final class Roster {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.pekko");

    /** Each answer brings an estate, and a link's unsent answers are limited. */
    private static final int MOST_UNANSWERED = 128;

    private static final int LONGEST_REST_SECONDS = 60;

    private final Outpost outpost;
    private final CognitiveInterface link;
    private final MindFactory factory;
    private final Map<Integer, Map<String, Place>> byShard = new HashMap<>();
    private final Queue<Place> toAskFor = new ArrayDeque<>();
    private final Set<String> refusalsLogged = new HashSet<>();
    private int unanswered;

    private static final class Place {
        final String id;
        final int shard;

        /** Null once it has been withdrawn. */
        @Nullable
        BodyOffer offer;

        long offersSeen;

        /** From when it is queued until its mind has ended and had its rest, so that two never overlap here. */
        boolean isBusy;

        /** Whether the factory, the mind or the token wants no more of it. */
        boolean isLeftAlone;

        /**
         * Only when its shard has just come here, or a node has gone. Otherwise it must be free, so that a node which has
         * yet to learn that it has been replaced does not fight back.
         */
        boolean mayDisplace;

        long restSeconds;

        Place(String id, int shard) {
            this.id = id;
            this.shard = shard;
        }
    }

    Roster(Outpost outpost, CognitiveInterface link, MindFactory factory) {
        this.outpost = outpost;
        this.link = link;
        this.factory = factory;
        link.onWithdrawn(id -> outpost.run(() -> withdrawn(id)));
        link.bodies().forEach(this::offered);
        link.onOffered(offer -> outpost.run(() -> offered(offer)));
    }

    private Map<String, Place> places(int shard) {
        return byShard.computeIfAbsent(shard, any -> new LinkedHashMap<>());
    }

    private Place placeOf(String id) {
        int shard = Shards.of(id, outpost.shards);
        return places(shard).computeIfAbsent(id, any -> new Place(id, shard));
    }

    void takeCharge(int shard) {
        for (Place place : List.copyOf(places(shard).values())) {
            place.mayDisplace = true;
            consider(place);
        }
    }

    private void offered(BodyOffer offer) {
        Place place = placeOf(offer.id());
        place.offer = offer;
        place.offersSeen++;
        consider(place);
    }

    private void withdrawn(String id) {
        Place place = placeOf(id);
        place.offer = null;
        place.isLeftAlone = false;
        consider(place);
    }

    private boolean isWanted(Place place) {
        return place.offer != null
                && link.isOpen()
                && outpost.hosts(place.shard)
                && !place.isLeftAlone
                && (!place.offer.held() || (place.mayDisplace && place.offer.epoch() > 0));
    }

    private void consider(Place place) {
        if (!place.isBusy && place.offer == null) {
            places(place.shard).remove(place.id);
        } else if (!place.isBusy && isWanted(place)) {
            place.isBusy = true;
            toAskFor.add(place);
            askForMore();
        }
    }

    private void free(Place place) {
        place.isBusy = false;
        consider(place);
    }

    private void askForMore() {
        while (unanswered < MOST_UNANSWERED && !toAskFor.isEmpty()) {
            Place place = toAskFor.remove();
            if (place.offer != null && isWanted(place)) {
                askFor(place, place.offer);
            } else {
                free(place);
            }
        }
    }

    private void askFor(Place place, BodyOffer offer) {
        Seat seat = new Seat(outpost.game.name(), offer, outpost.store);
        Mind mind;
        try {
            mind = factory.mindFor(seat);
        } catch (RuntimeException | Error e) {
            LOG.error("The factory threw for '{}', and is asked again later", Printable.line(place.id), e);
            rest(place);
            return;
        }
        if (mind == null) {
            place.isLeftAlone = true;
            free(place);
            return;
        }
        long seen = place.offersSeen;
        unanswered++;
        link.takeOver(offer, body -> {
                    seat.enter(body);
                    mind.start(body);
                })
                .whenComplete((body, refusal) -> outpost.run(() -> {
                    unanswered--;
                    if (refusal == null) {
                        granted(place, seat, body);
                    } else {
                        refused(place, Failures.unwrapped(refusal), place.offersSeen != seen);
                    }
                    askForMore();
                }));
    }

    private void refused(Place place, Throwable refusal, boolean isOfferNewer) {
        String code = refusal instanceof RefusedException refused ? refused.code() : "";
        if (Set.of("wrong-epoch", "body-taken", "unknown-body").contains(code) || !link.isOpen()) {
            // The offer was out of date, so a newer one has come or is on its way.
            place.isBusy = false;
            if (isOfferNewer || place.offer == null) {
                consider(place);
            }
            return;
        }
        if (refusalsLogged.add(code)) {
            LOG.warn(
                    "{} refuses '{}', and perhaps more: {}",
                    outpost.game.name(),
                    Printable.line(place.id),
                    Failures.line(refusal));
        }
        place.isLeftAlone = code.equals("not-allowed");
        rest(place);
    }

    private void granted(Place place, Seat seat, Body body) {
        long since = System.nanoTime();
        place.mayDisplace = false;
        outpost.minds.incrementAndGet();
        body.released()
                .thenAccept(why -> endState(seat, why)
                        .whenComplete((done, logged) -> outpost.run(() -> {
                            outpost.minds.decrementAndGet();
                            if (System.nanoTime() - since > TimeUnit.SECONDS.toNanos(LONGEST_REST_SECONDS)) {
                                place.restSeconds = 0;
                            }
                            ended(place, seat.hasFailed() ? "mind-error" : why.code());
                        })));
    }

    private static CompletionStage<Void> endState(Seat seat, Reason why) {
        MindState<?> state = seat.state();
        return state == null
                ? CompletableFuture.completedFuture(null)
                : state.end(why.code().equals("body-removed"));
    }

    private void ended(Place place, String code) {
        place.mayDisplace = false;
        if (code.equals("mind-error") || code.equals("too-slow")) {
            rest(place);
        } else {
            place.isLeftAlone = code.equals("released") && place.offer != null;
            free(place);
        }
    }

    /** Each rest is twice the last, so that a mind which always fails costs little. */
    private void rest(Place place) {
        place.restSeconds = Math.min(LONGEST_REST_SECONDS, Math.max(1, 2 * place.restSeconds));
        outpost.runAfter(place.restSeconds, () -> free(place));
    }
}
