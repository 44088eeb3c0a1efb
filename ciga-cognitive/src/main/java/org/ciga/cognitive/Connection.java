package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Routes what one link brings to the bodies and the requests that it is for. */
final class Connection implements LinkToGame.Receiver {
    static final String LINK_LOST = "link-lost";

    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.cognitive");

    // The weights of what a game can make a link keep for a body.
    private static final long OFFER = Weight.ofText(Limits.ID_CHARS);
    private static final long HOLDING = 4096;

    final Executor threads;
    final Announcements announcements;
    final CompletableFuture<ToMind.Welcome> welcome = new CompletableFuture<>();
    final CompletableFuture<Reason> closed = new CompletableFuture<>();

    private final Map<String, Holding> holdings = new LinkedHashMap<>();
    private final Map<Object, Request> requests = new HashMap<>();
    private final Map<Concept, Mind> minds = new LinkedHashMap<>();

    /** One for each released body whose last callbacks have yet to run. */
    private final List<CompletableFuture<Void>> finishing = new ArrayList<>();

    private final int remembered;
    private final long memory;
    private @Nullable LinkToGame link;
    private @Nullable Reason ending;
    private boolean ownersPace = true;
    private long refs;
    private long world;

    private record Request(@Nullable Mind mind, CompletableFuture<Body> answer) {}

    Connection(Consumer<Throwable> onException, int remembered, long memory) {
        this.memory = memory;
        this.remembered = remembered;
        threads = new CallbackThreads(onException);
        announcements = new Announcements(threads);
    }

    synchronized void open(LinkToGame opened, ToGame.Hello hello) {
        link = opened;
        opened.send(hello);
    }

    /** Sends a request for a body. The answer completes on the link's thread, so no user code may hang on it. */
    synchronized CompletableFuture<Body> request(Function<Object, ToGame> message, @Nullable Mind mind) {
        CompletableFuture<Body> answer = new CompletableFuture<>();
        if (ending != null) {
            answer.completeExceptionally(new RefusedException(ending.code(), ending.message()));
        } else {
            Long ref = ++refs;
            link().send(message.apply(ref));
            requests.put(ref, new Request(mind, answer));
        }
        return answer;
    }

    synchronized LinkToGame link() {
        return Objects.requireNonNull(link);
    }

    synchronized void embodyAll(Map<Concept, Mind> byClass) {
        minds.putAll(byClass);
        announcements.offers().forEach(this::embodyIfWanted);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It is no fault if another mind takes the body first.
    private void embodyIfWanted(BodyOffer offer) {
        // A body that this link still holds is being freed by it, and must not be taken straight back.
        if (!offer.held() && !holdings.containsKey(offer.id())) {
            minds.keySet().stream()
                    .filter(offer.type()::isA)
                    .max(Comparator.comparingInt(type -> type.ancestors().size()))
                    .ifPresent(type -> request(ref -> new ToGame.Embody(ref, offer.id()), minds.get(type)));
        }
    }

    synchronized void stopOwnerPacing() {
        ownersPace = false;
        holdings.values().forEach(Holding::stopOwnerPacing);
    }

    @Override
    public synchronized void receive(ToMind message) {
        if (ending != null) {
            return;
        }
        if (message instanceof ToMind.Batch batch) {
            announcements.ticked(batch.tick(), batch.time());
            Holding holding = holdings.get(batch.body());
            if (holding != null) {
                holding.receive(batch);
            }
        } else if (message instanceof ToMind.Time time) {
            announcements.timed(time.time());
            holdings.values().forEach(holding -> holding.receiveTime(time.time().seconds()));
        } else if (message instanceof ToMind.Ok ok) {
            embodied(requests.remove(ok.ref()), ok.body());
            checkMemory();
        } else if (message instanceof ToMind.Refused error) {
            refused(error);
        } else if (message instanceof ToMind.Offered offered) {
            announcements.offered(offered.offer());
            embodyIfWanted(offered.offer());
            checkMemory();
        } else if (message instanceof ToMind.Withdrawn withdrawn) {
            announcements.withdrawn(withdrawn.body());
        } else if (message instanceof ToMind.Released released) {
            Holding holding = holdings.remove(released.body());
            if (holding != null) {
                finish(holding, released.reason(), ActionStatus.ABORTED);
            }
        } else if (message instanceof ToMind.NewWorld newWorld) {
            world = newWorld.world();
            holdings.values().forEach(holding -> holding.receive(newWorld));
        } else if (message instanceof ToMind.Welcome greeting) {
            world = greeting.world();
            announcements.timed(greeting.time());
            greeting.bodies().forEach(announcements::offered);
            welcome.complete(greeting);
        }
    }

    private void checkMemory() {
        if (OFFER * (announcements.offerCount() + requests.size()) + HOLDING * holdings.size() > memory) {
            throw BadMessage.overMemory("the bodies on offer and held", memory);
        }
    }

    private void finish(Holding holding, Reason reason, ActionStatus pendingAs) {
        finishing.removeIf(CompletableFuture::isDone);
        finishing.add(holding.end(reason, pendingAs));
    }

    private void embodied(@Nullable Request request, @Nullable String id) {
        if (request == null || id == null) {
            return;
        }
        if (holdings.containsKey(id)) {
            request.answer.completeExceptionally(
                    new RefusedException("body-taken", "this link already holds the body '" + id + "'"));
            return;
        }
        BodyOffer offer = announcements.offer(id);
        if (offer == null) {
            request.answer.completeExceptionally(
                    new RefusedException("unknown-body", "the game has withdrawn the body '" + id + "'"));
            return;
        }
        ToMind.Welcome first = welcome.join();
        Holding.Start start =
                new Holding.Start(first.lockStep(), world, announcements.time(), ownersPace && request.mind == null);
        Holding holding = new Holding(offer, link(), threads, start);
        holdings.put(id.intern(), holding);
        announcements.taken(offer);
        synchronized (holding) {
            if (request.answer.complete(holding.body)) {
                holding.start(request.mind);
            } else {
                holding.release(null);
            }
        }
    }

    private void refused(ToMind.Refused error) {
        RefusedException refusal = new RefusedException(error.code(), error.message());
        Request request = requests.remove(error.ref());
        if (request != null) {
            request.answer.completeExceptionally(refusal);
        } else if (!welcome.completeExceptionally(refusal) && !error.code().equals("not-held")) {
            // What was sent just as the game took a body back is answered by its release.
            LOG.warn(
                    "The game reports: {} ({})",
                    error.message().replaceAll("\\R", " "),
                    error.code().replaceAll("\\R", " "));
        }
    }

    @Override
    public int remembered() {
        return remembered;
    }

    @Override
    public synchronized int bodiesAskedFor() {
        return (int) Math.min(Integer.MAX_VALUE, refs);
    }

    @Override
    public void closed(String why) {
        end(new Reason(LINK_LOST, why));
    }

    /** Ends every request and holding, closes the link, and completes {@link #closed} after the last callbacks. */
    @SuppressWarnings("FutureReturnValueIgnored") // None of these stages can fail.
    synchronized void end(Reason reason) {
        if (ending != null) {
            return;
        }
        ending = reason;
        RefusedException refusal = new RefusedException(reason.code(), reason.message());
        welcome.completeExceptionally(refusal);
        requests.values().forEach(request -> request.answer.completeExceptionally(refusal));
        requests.clear();
        holdings.values().forEach(holding -> finish(holding, reason, ActionStatus.UNKNOWN));
        holdings.clear();
        if (link != null) {
            link.close();
        }
        CompletableFuture.allOf(finishing.toArray(new CompletableFuture<?>[0]))
                .thenRunAsync(() -> closed.complete(reason), threads);
    }

    synchronized boolean isOpen() {
        return ending == null;
    }
}
