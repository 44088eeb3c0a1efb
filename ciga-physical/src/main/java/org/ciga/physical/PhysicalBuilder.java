package org.ciga.physical;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.ciga.ontology.Description;
import org.ciga.ontology.Schema;
import org.ciga.physical.access.Token;
import org.ciga.physical.access.Tokens;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.answering.Answer;
import org.ciga.physical.answering.QueryCall;
import org.ciga.physical.bridging.EntityBridge;
import org.ciga.physical.bridging.EventBridge;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.governing.UnheardListener;
import org.ciga.physical.governing.WhenLost;
import org.ciga.physical.internal.acting.Repertoire;
import org.ciga.physical.internal.answering.Queries;
import org.ciga.physical.internal.governing.Spawners;
import org.ciga.physical.internal.sensing.Inferences;
import org.ciga.physical.internal.world.BridgeSpec;
import org.ciga.physical.sensing.Inference;
import org.ciga.physical.sensing.Sensed;
import org.ciga.physical.world.Fault;
import org.ciga.physical.world.Space;
import org.ciga.physical.world.Wall;
import org.ciga.protocol.Reason;
import org.ciga.transport.Tls;
import org.jspecify.annotations.Nullable;

/** Describes a game in the terms of its ontology. No name is checked until {@link #build}. Each {@code on} method adds a listener to those that it has. For one thread. */
public final class PhysicalBuilder {

    private final Blueprint blueprint;
    private int describedExtensions;

    PhysicalBuilder(Schema schema) {
        blueprint = new Blueprint(Objects.requireNonNull(schema));
    }

    /** Sets the game's axes and unit of length. The default is metres with y up. */
    public PhysicalBuilder space(Space gameSpace) {
        blueprint.space = Objects.requireNonNull(gameSpace);
        return this;
    }

    /** Chooses whether the world waits for its minds. The default is real time. */
    public PhysicalBuilder clock(Clock chosen) {
        blueprint.clock = Objects.requireNonNull(chosen);
        return this;
    }

    /**
     * Limits how long an update should take. Sensing that does not fit is put off, with bodies taking turns, so views
     * grow older in place of frames growing longer. Actions, events, messages and the sensing that follows a final
     * status are never put off, and at least one body senses in each tick. Lock-step ignores the budget.
     */
    public PhysicalBuilder frameBudget(Duration budget) {
        if (budget.isNegative() || budget.isZero()) {
            throw new IllegalArgumentException("a frame budget must be a positive time, not " + budget);
        }
        blueprint.frameBudget = budget;
        return this;
    }

    /**
     * Sets how long queries may take of an update. After that each link may have one more, and its later requests wait for
     * the next update. The default is 2 ms, which suits 60 frames a second. Lock-step ignores it.
     */
    public PhysicalBuilder queryBudget(Duration budget) {
        if (budget.isNegative()) {
            throw new IllegalArgumentException("a query budget must be zero or more, not " + budget);
        }
        blueprint.queryBudget = budget;
        return this;
    }

    /** Adds an ability, with all its bridges, actions and queries. The game's ontology must import the extension's. */
    public PhysicalBuilder install(Extension extension) {
        blueprint.extensions.add(Objects.requireNonNull(extension));
        return this;
    }

    /** Bridges a class of the game's, which may be {@code int.class}, to a class of objects. */
    public <T> PhysicalBuilder bridge(Class<T> javaClass, String objectClass, Consumer<EntityBridge<T>> attributes) {
        BridgeSpec.ForEntity<T> bridge = new BridgeSpec.ForEntity<>(javaClass, objectClass);
        attributes.accept(bridge);
        blueprint.bridges.add(bridge);
        return this;
    }

    /** Has entities follow a collection of the game's, such as an engine's scene, and takes the bridges that it brings. */
    public PhysicalBuilder population(Population<?, ?> population) {
        blueprint.populations.add(population);
        population.describe(this);
        return this;
    }

    /** Bridges a class of the game's raw events to an event class. See {@link PhysicalInterface#emit(Object)}. */
    public <T> PhysicalBuilder event(Class<T> javaClass, String eventClass, Consumer<EventBridge<T>> attributes) {
        BridgeSpec.ForEvent<T> bridge = new BridgeSpec.ForEvent<>(javaClass, eventClass);
        attributes.accept(bridge);
        blueprint.events.add(bridge);
        return this;
    }

    /**
     * Gives an attribute that no bridge gives, for each object of a class that a body perceives by that attribute's
     * sense. The rule returns a value in the ontology's units, a {@link Sensed} for a reference, or null for unknown.
     */
    public PhysicalBuilder inferAttribute(String objectClass, String attribute, Inference<?> rule) {
        blueprint.inferences.add(new Inferences.Spec(objectClass, attribute, false, Objects.requireNonNull(rule)));
        return this;
    }

    /**
     * Raises an event from an object of a class, for a body that has just sensed it by that event's sense. The rule
     * returns the event's attributes, or null for no event; {@link Sensed#previous} lets it fire on a change.
     */
    public PhysicalBuilder inferEvent(String objectClass, String eventClass, Inference<Map<String, ?>> rule) {
        blueprint.inferences.add(new Inferences.Spec(objectClass, eventClass, true, Objects.requireNonNull(rule)));
        return this;
    }

    /** Implements an action class, and those below it that have no implementation of their own. */
    public PhysicalBuilder action(String actionClass, Function<ActionCall, ? extends Action> factory) {
        blueprint.actions.add(new Repertoire.Spec(actionClass, Objects.requireNonNull(factory)));
        return this;
    }

    /**
     * Answers a query class, and those below it that have the same answer class and no implementation of their own. The
     * function runs before a tick's actions, and while paused. It must not change the world.
     */
    public PhysicalBuilder query(String queryClass, Function<QueryCall, ? extends Answer> answerer) {
        blueprint.queries.add(new Queries.Spec(queryClass, Objects.requireNonNull(answerer)));
        return this;
    }

    /** Sets the seconds of game time after which an instruction with no deadline of its own is aborted. */
    public PhysicalBuilder defaultDeadline(double seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("a deadline must be a positive number of seconds, not " + seconds);
        }
        blueprint.defaultDeadline = seconds;
        return this;
    }

    /**
     * Lets minds spawn bodies of a class.
     *
     * @param spawn gets the attributes that the mind wishes for, in the game's units, and returns the handle of a new
     *     thing, or null to refuse
     * @param despawn takes that thing out of the game when its mind lets go of it
     */
    @SuppressWarnings("unchecked") // Only what spawn made is given to despawn.
    public <T> PhysicalBuilder spawning(
            String bodyClass, Function<Description, @Nullable T> spawn, Consumer<T> despawn) {
        blueprint.spawners.add(new Spawners.Spec(
                bodyClass, Objects.requireNonNull(spawn), (Consumer<Object>) Objects.requireNonNull(despawn)));
        return this;
    }

    /**
     * Lets minds ask for a {@linkplain PhysicalInterface#newWorld new world}, as a learner does for each episode. Where
     * there are tokens, that takes one with no limits, or a {@linkplain Token#controlling controlling} one.
     *
     * @param populate gets the mind's seed once the old entities are gone, inside {@code update} and before its tick. It
     *     starts the game over and adds its things, the same for the same seed.
     */
    public PhysicalBuilder allowReset(LongConsumer populate) {
        blueprint.reset = Objects.requireNonNull(populate);
        return this;
    }

    /** Lets the game leave out actions, queries and required attributes. An action or a query that is left out is rejected. */
    public PhysicalBuilder allowPartial() {
        blueprint.partial = true;
        return this;
    }

    /** Tells the game when a mind takes a body, so that it can switch off its own AI. */
    public PhysicalBuilder onEmbodied(Consumer<Embodiment> listener) {
        blueprint.onEmbodied.add(Objects.requireNonNull(listener));
        return this;
    }

    /** Tells the game when a body loses its mind, after that mind's actions have been aborted, or left to {@linkplain WhenLost#FINISH finish}. */
    public PhysicalBuilder onReleased(BiConsumer<Embodiment, Reason> listener) {
        blueprint.onReleased.add(Objects.requireNonNull(listener));
        return this;
    }

    /** Tells the game why each body that missed a message did. {@link Embodiment#whyNot} does the same for objects. */
    public PhysicalBuilder onUnheard(UnheardListener listener) {
        blueprint.onUnheard.add(Objects.requireNonNull(listener));
        return this;
    }

    /** Lets links watch, as the inspector does. It costs nothing while none does. {@link Token}s limit what each sees. */
    public PhysicalBuilder allowObservers() {
        blueprint.observers = true;
        return this;
    }

    /**
     * Lets observers also pause and step the game, and take a body from its mind. The game must stand still while {@link
     * PhysicalInterface#update} returns false. Where there are tokens, this takes a {@linkplain Token#controlling controlling} one.
     */
    public PhysicalBuilder allowControl() {
        blueprint.control = true;
        return allowObservers();
    }

    /** Lets observers that may control the game also run this, which is to call {@link PhysicalInterface#newWorld}. For minds, see {@link #allowReset}. */
    public PhysicalBuilder allowNewWorld(Runnable startsOne) {
        blueprint.newWorld = Objects.requireNonNull(startsOne);
        return allowControl();
    }

    /**
     * Records the game to a file, from {@link #build} until {@link PhysicalInterface#close}, on a thread of its own. It
     * replaces an earlier recording, and no other file. A disk that is full or too slow is a {@link Fault}.
     */
    public PhysicalBuilder record(Path file) {
        blueprint.recording = Objects.requireNonNull(file);
        return this;
    }

    /** Gives the walls for an observer's map. While the game is watched, this is asked four times in a second of game time. */
    public PhysicalBuilder walls(Supplier<List<Wall>> asTheyAreNow) {
        blueprint.walls = Objects.requireNonNull(asTheyAreNow);
        return this;
    }

    /** Tells the game of the faults that CIGA contains. With no listener they are logged as warnings. */
    public PhysicalBuilder onFault(Consumer<Fault> listener) {
        blueprint.onFault.add(Objects.requireNonNull(listener));
        return this;
    }

    /** Accepts minds over TCP on this port of the loopback address; 0 picks a free one. */
    public PhysicalBuilder listen(int port) {
        blueprint.access.listen(port);
        return this;
    }

    /** Accepts minds over TCP on this address. Any but a loopback address needs {@link #tokens}, or {@link #allowAnyone}. */
    public PhysicalBuilder listen(String host, int port) {
        blueprint.access.listen(host, port);
        return this;
    }

    /** Adds a token with no limits. See {@link #tokens}. */
    public PhysicalBuilder token(String secret) {
        return tokens(Tokens.of(Token.of(secret)));
    }

    /**
     * Lets in, over TCP, only minds that give one of these tokens, or of those added before. Without {@link #tls} they
     * cross the network as plain text.
     */
    public PhysicalBuilder tokens(Tokens accepted) {
        blueprint.access.tokens(accepted);
        return this;
    }

    /** Lets the game listen beyond loopback with no token, so that whoever can reach the port can take its bodies. */
    public PhysicalBuilder allowAnyone() {
        blueprint.access.allowAnyone();
        return this;
    }

    /** Accepts only TLS on the TCP port, and shows this context's certificate. {@link Tls} makes one from PEM files. */
    public PhysicalBuilder tls(SSLContext context) {
        blueprint.access.tls(context);
        return this;
    }

    /** Lets in only minds that show a certificate which the {@link #tls} context trusts. Tokens apply as well. */
    public PhysicalBuilder requireClientCertificates() {
        blueprint.access.requireClientCertificates();
        return this;
    }

    /** Chooses what a body does when its mind is lost. The default is to abort its actions. */
    public PhysicalBuilder whenMindIsLost(WhenLost choice) {
        blueprint.whenLost = Objects.requireNonNull(choice);
        return this;
    }

    /** Changes the limits on links, as in {@code limits(limits -> limits.maxLinks(8))}. Those that it leaves stay as they are. */
    public PhysicalBuilder limits(Consumer<LinkLimits> changes) {
        changes.accept(blueprint.limits);
        return this;
    }

    /**
     * Checks the game against its ontology, and starts listening.
     *
     * @throws MismatchException listing every mismatch
     * @throws IllegalStateException if it would listen beyond loopback unguarded, or its choices of access disagree
     * @throws UncheckedIOException if the address cannot be bound, or the file to record to cannot be made
     */
    public PhysicalInterface build() {
        // An extension may install others.
        while (describedExtensions < blueprint.extensions.size()) {
            int before = blueprint.bridges.size();
            blueprint.extensions.get(describedExtensions++).describe(this);
            blueprint
                    .bridges
                    .subList(before, blueprint.bridges.size())
                    .forEach(bridge -> bridge.isFromExtension = true);
        }
        return blueprint.build();
    }
}
