package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.GameTime;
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

    private static final Reason RESTARTED = new Reason("game-restarted", "the game has restarted");
    /** The ref of every request for a body that was held before a restart. */
    private static final String REJOINS = "rejoin";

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
    private final Recruits minds = new Recruits();
    private final Recruits fallbacks = new Recruits();

    /** The bodies that were held before the game restarted, and have yet to be offered again. */
    private final Set<String> awaited = new LinkedHashSet<>();

    /** One for each released body whose last callbacks have yet to run. */
    private final List<CompletableFuture<Void>> finishing = new ArrayList<>();

    private final int remembered;
    private final long memory;
    private @Nullable LinkToGame link;
    private @Nullable Reason ending;
    private boolean ownersPace = true;
    private long refs;
    private long world;
    private String game = "";
    private boolean connected;

    private record Request(ToGame message, @Nullable Mind mind, CompletableFuture<Body> answer) {}

    Connection(Consumer<Throwable> onException, int remembered, long memory) {
        this.memory = memory;
        this.remembered = remembered;
        threads = new CallbackThreads(onException);
        announcements = new Announcements(threads);
    }

    synchronized void open(LinkToGame opened, ToGame.Hello hello) {
        link = opened;
        opened.open(hello);
    }

    /** Sends a request for a body. The answer completes on the link's thread, so no user code may hang on it. */
    synchronized CompletableFuture<Body> request(Function<Object, ToGame> message, @Nullable Mind mind) {
        CompletableFuture<Body> answer = new CompletableFuture<>();
        if (ending != null) {
            answer.completeExceptionally(new RefusedException(ending.code(), ending.message()));
        } else {
            Long ref = ++refs;
            Request request = new Request(message.apply(ref), mind, answer);
            link().send(request.message);
            requests.put(ref, request);
        }
        return answer;
    }

    synchronized LinkToGame link() {
        return Objects.requireNonNull(link);
    }

    synchronized void embodyAll(Map<Concept, Mind> byClass, boolean asFallbacks) {
        (asFallbacks ? fallbacks : minds).add(byClass);
        announcements.offers().forEach(this::embodyIfWanted);
    }

    private void embodyIfWanted(BodyOffer offer) {
        Holding holding = holdings.get(offer.id());
        if (holding != null) {
            // A body that this link still holds is being freed by it, and must not be taken straight back.
            if (awaited.remove(offer.id())) {
                rejoin(holding, offer);
            }
        } else if (!offer.held()) {
            minds.mindFor(offer)
                    .ifPresentOrElse(
                            mind -> embody(offer, mind, false),
                            () -> fallbacks
                                    .mindFor(offer)
                                    .filter(any -> offer.orphaned())
                                    .ifPresent(mind -> embody(offer, mind, true)));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It is no fault if another mind takes the body first.
    private void embody(BodyOffer offer, Mind mind, boolean asFallback) {
        request(ref -> new ToGame.Embody(ref, offer.id(), asFallback), mind);
    }

    /** Takes a body again in a game that has restarted. The answer is only needed if it is a refusal. */
    private void rejoin(Holding holding, BodyOffer offer) {
        if (offer.type() != holding.type || holding.isBorrowed || !holding.isHeld()) {
            drop(holding.id, RESTARTED);
            embodyIfWanted(offer);
            return;
        }
        link().send(new ToGame.Embody(REJOINS, holding.id, false));
        holding.rejoin();
    }

    private void drop(String body, Reason reason) {
        Holding holding = holdings.remove(body);
        if (holding != null) {
            finish(holding, reason, ActionStatus.ABORTED);
        }
    }

    /** A game that has begun to tick has added the bodies that it starts with. */
    private void giveUpAwaitedOnceTicking(GameTime time) {
        if (time.tick() > 0 && !awaited.isEmpty()) {
            awaited.forEach(body -> drop(body, RESTARTED));
            awaited.clear();
        }
    }

    @Override
    public synchronized void interrupted(String why) {
        connected = false;
        LOG.info("The link is down, and is trying to get back: {}", why.replaceAll("\\R", " "));
    }

    @Override
    public synchronized void welcomedAnew(ToMind.Welcome greeting, Runnable dropUnsent) {
        ToMind.Welcome first = welcome.join();
        if (greeting.game().equals(game)) {
            end(new Reason(LINK_LOST, "the link was down for longer than the game's grace period"));
        } else if (greeting.schema() != first.schema() || greeting.lockStep() != first.lockStep()) {
            end(new Reason(RESTARTED.code(), "the game has restarted with another ontology or clock"));
        } else if (ending == null) {
            LOG.info("The game has restarted, so its bodies are taken anew");
            refuseRequests(RESTARTED);
            holdings.values().forEach(holding -> holding.restart(greeting, RESTARTED));

            dropUnsent.run();
            awaited.addAll(holdings.keySet());
            enter(greeting);
        }
    }

    private void enter(ToMind.Welcome greeting) {
        connected = true;
        game = greeting.game();
        world = greeting.world();
        announcements.timed(greeting.time());
        announcements.replace(greeting.bodies());
        greeting.bodies().forEach(this::embodyIfWanted);
        giveUpAwaitedOnceTicking(greeting.time());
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
            giveUpAwaitedOnceTicking(time.time());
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
            drop(released.body(), released.reason());
        } else if (message instanceof ToMind.Resumed) {
            LOG.info("The link is back");
            holdings.values().forEach(Holding::startCatchingUp);
            connected = true;
        } else if (message instanceof ToMind.Current) {
            holdings.values().forEach(Holding::stopCatchingUp);
        } else if (message instanceof ToMind.NewWorld newWorld) {
            world = newWorld.world();
            holdings.values().forEach(holding -> holding.receive(newWorld));
        } else if (message instanceof ToMind.Welcome greeting) {
            enter(greeting);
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
        boolean isFallback = request.message instanceof ToGame.Embody embody && embody.fallback();
        Holding.Start start = new Holding.Start(
                first.lockStep(),
                world,
                announcements.time(),
                ownersPace && request.mind == null,
                isFallback || request.message instanceof ToGame.Spawn);
        Holding holding = new Holding(offer, link(), threads, start);
        holdings.put(id.intern(), holding);
        if (!isFallback) {
            announcements.taken(offer);
        }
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
        } else if (REJOINS.equals(error.ref()) && error.body() != null) {
            drop(error.body(), new Reason(error.code(), error.message()));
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
        refuseRequests(reason);
        holdings.values().forEach(holding -> finish(holding, reason, ActionStatus.UNKNOWN));
        holdings.clear();
        if (link != null) {
            link.close();
        }
        CompletableFuture.allOf(finishing.toArray(new CompletableFuture<?>[0]))
                .thenRunAsync(() -> closed.complete(reason), threads);
    }

    private void refuseRequests(Reason reason) {
        RefusedException refusal = new RefusedException(reason.code(), reason.message());
        welcome.completeExceptionally(refusal);
        requests.values().forEach(request -> request.answer.completeExceptionally(refusal));
        requests.clear();
    }

    synchronized boolean isConnected() {
        return ending == null && connected;
    }

    synchronized boolean isOpen() {
        return ending == null;
    }
}
