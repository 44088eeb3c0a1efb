package org.ciga.cognitive;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Reason;
import org.ciga.transport.Endpoint;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/**
 * A link to a game, through which minds hold its bodies. One link serves any number of them, and is cheaper than one
 * each. Safe for any thread. Its own listeners run one at a time, and never on a network thread.
 *
 * <pre>{@code
 * try (CognitiveInterface ciga = CognitiveInterface.connect("localhost", 7411)) {
 *     ciga.embody("a", me -> me.onObject("Fire", fire -> System.out.println(fire)));
 *     ciga.awaitClose();
 * }
 * }</pre>
 */
public final class CognitiveInterface implements AutoCloseable {
    private final Connection connection;
    private final Schema schema;
    private final boolean lockStep;

    CognitiveInterface(Connection connection, ToMind.Welcome welcome) {
        this.connection = connection;
        schema = welcome.schema();
        lockStep = welcome.lockStep();
    }

    /** Connects over TCP, with the default choices. See {@link Connector#connect(String, int)}. */
    public static CognitiveInterface connect(String host, int port) throws IOException {
        return connector().connect(host, port);
    }

    /** Connects to a game in this process. See {@link Connector#connect(Endpoint)}. */
    public static CognitiveInterface connect(Endpoint game) {
        return connector().connect(game);
    }

    /** Starts a link with other choices: a token, TLS, an encoding, an ontology to expect. */
    public static Connector connector() {
        return new Connector();
    }

    /** The game's ontology, which the link brought. */
    public Schema schema() {
        return schema;
    }

    /**
     * The names of the ontology's actions and queries that the game has no code for, and so refuses as {@code
     * not-implemented}. A class that only groups others is among them.
     */
    public Set<String> unimplemented() {
        return connection.announcements.unimplemented;
    }

    /** Whether the world waits for its minds. */
    public boolean isLockStep() {
        return lockStep;
    }

    /** The game's clock, as last heard. */
    public GameTime time() {
        return connection.announcements.time();
    }

    /** The bodies that the game offers now, held or free. */
    public List<BodyOffer> bodies() {
        return connection.announcements.offers();
    }

    /**
     * Waits until the game offers a body, held or free. A game may listen before it has added its bodies, so a mind that
     * starts at the same time calls this before {@link #embody(String)}.
     *
     * @return the offer, or nothing if none has come within the limit, or before the link has closed
     */
    public Optional<BodyOffer> awaitOffer(String id, Duration limit) throws InterruptedException {
        return connection.announcements.awaitOffer(Objects.requireNonNull(id), TimeUnit.NANOSECONDS.convert(limit));
    }

    /**
     * Takes a body, which the caller then drives. In lock-step the world goes on only while the caller waits: in {@link
     * Layer#next}, {@link ActionHandle#await} or {@link #awaitClose}, or after {@link Layer#endTurn}.
     *
     * <p>The game need not be updating, unless this link has just released the same body: then this waits for the update
     * that ends the old holding.
     *
     * @throws RefusedException if the body is unknown, taken or beyond the token, or the link has closed
     */
    public Body embody(String id) {
        Objects.requireNonNull(id);
        return await(connection.request(ref -> new ToGame.Embody(ref, id, false), null));
    }

    /**
     * Takes a body, and has a mind drive it through callbacks. In lock-step each turn ends when they have returned.
     *
     * @throws RefusedException if the body is unknown, taken or beyond the token, or the link has closed
     */
    public Body embody(String id, Mind mind) {
        Objects.requireNonNull(id);
        return await(connection.request(ref -> new ToGame.Embody(ref, id, false), Objects.requireNonNull(mind)));
    }

    /**
     * Takes every free body of these classes, now and whenever one is offered or another link frees one. Each gets the
     * mind of the most specific class that it belongs to.
     */
    public void embodyAll(Map<String, ? extends Mind> mindsByClass) {
        connection.embodyAll(byConcept(mindsByClass), false);
    }

    /**
     * Has these minds take over bodies whose own minds are lost, in a game that chooses to hand such bodies over. Any
     * other link that asks for one then gets it, and the fallback is released as {@code handed-back}.
     */
    public void standBy(Map<String, ? extends Mind> mindsByClass) {
        connection.embodyAll(byConcept(mindsByClass), true);
    }

    /**
     * Takes a body so that it can pass from mind to mind with no gap, and returns at once. The body may be free, or held
     * by a mind that took it over on another link with the same token. The game then fences that one off, and releases it
     * as {@code taken-over}. The new mind {@linkplain Body#inheritedActions inherits} what that one was doing.
     *
     * <p>The stage fails with a {@link RefusedException} where {@link #embody(String)} would throw one, and as {@code
     * wrong-epoch} if the body has been taken over since this offer. So of two rivals only one succeeds.
     */
    public CompletionStage<Body> takeOver(BodyOffer offer, Mind mind) {
        return connection
                .request(
                        ref -> new ToGame.Embody(ref, offer.id(), false, offer.epoch() + 1),
                        Objects.requireNonNull(mind))
                .whenCompleteAsync((body, failure) -> {}, connection.threads);
    }

    private Map<Concept, Mind> byConcept(Map<String, ? extends Mind> mindsByClass) {
        Map<Concept, Mind> minds = new LinkedHashMap<>();
        new TreeMap<>(mindsByClass).forEach((name, mind) -> minds.put(schema.concept(name, Concept.Kind.OBJECT), mind));
        return minds;
    }

    /**
     * Has the game make a body, and takes it as {@link #embody(String)} does. This waits for the game's next update. The
     * body is removed when it is released.
     *
     * @param wishes attributes for the game's factory, which it may follow or not
     * @throws RefusedException if the game does not let minds spawn it, or refuses
     */
    public Body spawn(String bodyClass, Map<String, ?> wishes) {
        return await(requestSpawn(bodyClass, wishes, null));
    }

    /** Like {@link #spawn(String, Map)}, but returns at once, and has a mind drive the body. */
    public CompletionStage<Body> spawn(String bodyClass, Map<String, ?> wishes, Mind mind) {
        return requestSpawn(bodyClass, wishes, Objects.requireNonNull(mind))
                .whenCompleteAsync((body, failure) -> {}, connection.threads);
    }

    private CompletableFuture<Body> requestSpawn(String bodyClass, Map<String, ?> wishes, @Nullable Mind mind) {
        Term term = schema.concept(bodyClass, Concept.Kind.OBJECT).partialTerm(Instructions.withIds(wishes));
        return connection.request(
                ref -> new ToGame.Spawn(ref, term.type().name(), new LinkedHashMap<>(term.attributes())), mind);
    }

    /**
     * Asks the game for a new world, and waits for the update that makes it. Every mind's actions are aborted, and those
     * whose bodies come back keep them. In lock-step this ends no turn, and a body sees the new world in its next.
     *
     * @throws RefusedException if the game or the token does not allow it, or the link has closed
     */
    public void reset(long seed) {
        await(connection.reset(seed));
    }

    private static <T> T await(CompletableFuture<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw RefusedException.from(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            // A body that is granted after this is given straight back.
            answer.cancel(false);
            if (answer.isCompletedExceptionally()) {
                throw new RefusedException("interrupted", "interrupted while waiting for the game");
            }
            return answer.join();
        }
    }

    /** Calls the listener for each body on offer, and again as bodies are offered, taken and freed. */
    public Registration onOffered(Consumer<BodyOffer> listener) {
        return connection.announcements.onOffered(listener);
    }

    /** Calls the listener with the id of each body that is no longer on offer. */
    public Registration onWithdrawn(Consumer<String> listener) {
        return connection.announcements.onWithdrawn(listener);
    }

    /** Calls the listener about twenty times in a second of game time, and when the game pauses and resumes. */
    public Registration onTime(Consumer<GameTime> listener) {
        return connection.announcements.onTime(listener);
    }

    /** What the link has brought so far, and what that has cost. */
    public LinkCounters counters() {
        return new LinkCounters(connection.link.intake());
    }

    /** Whether the link has a connection now. While an open link has none, it tries to get one, and requests wait. */
    public boolean isConnected() {
        return connection.isConnected();
    }

    /** Whether the link is still open. */
    public boolean isOpen() {
        return connection.isOpen();
    }

    /** Completes, with the reason, once the link has closed and the bodies' last callbacks have run. */
    public CompletionStage<Reason> closed() {
        return connection.closed.minimalCompletionStage();
    }

    /**
     * Waits until the link has closed and the bodies' last callbacks have run, and says why it closed. From this call
     * on, lock-step no longer waits for the callers of {@link #embody(String)}, nor for this thread's polls. Do not call it from a callback.
     */
    public Reason awaitClose() throws InterruptedException {
        connection.stopOwnerPacing();
        try {
            return connection.closed.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Closes the link, and returns at once. The game aborts all actions; their handles end as {@code UNKNOWN}. */
    @Override
    public void close() {
        connection.end(new Reason("link-closed", "the mind closed the link"));
    }
}
