package org.ciga.cognitive;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Change;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Subscription;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToGame;
import org.jspecify.annotations.Nullable;

/**
 * One part of a mind, such as its reflexes, with its own subscriptions, listeners and actions. A {@link Body} is the
 * first layer of its mind, and {@link Body#newLayer} adds more.
 *
 * <p><b>Reading.</b> Add listeners, or call {@link #poll} or {@link #next}. Each tick's percepts come whole and objects
 * first. Until a layer first does either, it is sure to keep only the last 1,024 events, statuses and messages, and
 * those go to whichever reads first. After that it loses nothing but the oldest of over 4,096 unread events; with over
 * 16,384 unread statuses and messages, the body is released.
 *
 * <p><b>Threads.</b> Any thread may call any method. The callbacks of one body, over all its layers, run one at a time
 * and never on a network thread. A slow one delays no other body. One that throws is logged.
 *
 * <p><b>Lock-step.</b> A turn lasts while the body's callbacks run. A layer that polls also keeps it until it waits
 * again, with {@link #next} or {@link ActionHandle#await}, or calls {@link #endTurn}. A thread that drives several
 * bodies must end the turns of the others before it waits for one.
 */
public sealed class Layer implements AutoCloseable permits Body {
    final Holding holding;

    // All guarded by the body's lock.
    final Interests interests;
    final Listeners listeners = new Listeners(this);
    final Mailboxes mailboxes = new Mailboxes();
    final Turn.Share share = new Turn.Share();
    private final Polls polls;
    boolean closed;

    Layer(Holding holding) {
        this.holding = holding;
        interests = new Interests(holding);
        polls = new Polls(holding, this);
    }

    /** The id of the body. */
    public final String id() {
        return holding.id;
    }

    /** The game's ontology. */
    public final Schema schema() {
        return holding.schema;
    }

    /** Whether the world waits for this mind. */
    public final boolean isLockStep() {
        return holding.lockStep;
    }

    /** What the body perceived in the latest tick, of what this layer subscribes to. */
    public final View view() {
        View whole;
        UnaryOperator<View> ownPart;
        synchronized (holding) {
            whole = holding.outlook.look();
            ownPart = interests.narrowing();
        }
        return ownPart.apply(whole);
    }

    /** Subscribes to a condition, such as {@code Fire and size > 0.5}. See {@link #subscribe(Subscription)}. */
    public final Registration subscribe(String condition) {
        return subscribe(Subscription.to(condition));
    }

    /** Subscribes to a generated type. See {@link #subscribe(Subscription)}. */
    public final Registration subscribe(Type<?> type) {
        return subscribe(type.condition());
    }

    /**
     * Narrows what this layer gets, from the next tick on. With no subscription it gets all that the body perceives, and
     * several add up. Salient events, messages and the body's own state always pass. Where layers differ in the
     * attributes or the rate that they ask of one object, each gets the most that any asks.
     *
     * @throws IllegalArgumentException if the ontology does not allow it, or the body has 63 subscriptions
     */
    public final Registration subscribe(Subscription subscription) {
        Interest interest = new Interest(schema(), subscription);
        synchronized (holding) {
            return holding.subscriptions.subscribe(this, subscription, interest);
        }
    }

    /** Gives an instruction with these arguments. See {@link #act(Instruction)}. */
    public final ActionHandle act(String action, Map<String, ?> arguments) {
        return act(Instruction.of(action).with(arguments));
    }

    /** Gives the instruction for a generated action. See {@link #act(Instruction)}. */
    public final ActionHandle act(TypedAction action) {
        return act(action.instruction());
    }

    /**
     * Gives an instruction, and returns at once. One that {@code check} finds fault with is not sent: its handle is
     * {@code REJECTED}. An argument that refers to an object takes its id, or the {@link PerceivedObject}.
     *
     * <p>Once the layer is not {@link #isActive active}, every instruction is rejected. If a callback gave it, its
     * outcome is cancelled, which ends a chain that starts each action from the last.
     */
    public final ActionHandle act(Instruction instruction) {
        return holding.act(this, instruction);
    }

    /**
     * Performs a behaviour, and returns at once. This layer gets feedback on the whole, and none on its steps. Its id may
     * be given to {@link Instruction#after(String)}, and its instruction is only a stand-in.
     */
    public final ActionHandle act(Behaviour behaviour) {
        return holding.act(this, Objects.requireNonNull(behaviour));
    }

    /**
     * Makes a virtual sensor that reads what the function makes of this layer's percepts, or nothing for null. It is
     * called in each lock-step tick, and in real time as percepts come or game time moves on; never with an empty view.
     */
    public final <T> VirtualSensor<T> sense(Function<Percepts, ? extends @Nullable T> function) {
        return VirtualSensor.start(this, Derivation.ofPercepts(Objects.requireNonNull(function)));
    }

    /**
     * Asks the game a query, and returns at once. One that the ontology rules out is not sent, and has its failure
     * already. Objects are given as to {@link #act(Instruction)}, and the same holds once the layer is not active. In
     * lock-step the turn lasts until the result has come and its callbacks have run, so asking takes no game time.
     */
    public final QueryHandle<Term> ask(String query, Map<String, ?> arguments) {
        return holding.questions.ask(this, query, arguments, answer -> answer);
    }

    /** Asks a generated query. See {@link #ask(String, Map)}. */
    public final <A extends Typed> QueryHandle<A> ask(TypedQuery<A> query) {
        return holding.questions.ask(
                this, query.untyped().type().iri(), Field.valuesByIri(query.untyped()), query::wrapAnswer);
    }

    /** Does as {@link #check(Instruction)} does, for a generated action. */
    public final Optional<Cause> check(TypedAction action) {
        return check(action.instruction());
    }

    /** Why the ontology, and what the body perceives of the objects named, rule an instruction out; empty if not. */
    public final Optional<Cause> check(Instruction instruction) {
        try {
            Instructions.validated(instruction, schema(), holding.view());
            return Optional.empty();
        } catch (Rejection rejection) {
            return Optional.of(rejection.cause());
        }
    }

    /**
     * Puts a line in the log of the game's observers and of its recording, such as why the mind does something. No body
     * perceives it. The first 1,000 characters are kept.
     */
    public final void note(String text) {
        synchronized (holding) {
            if (!closed) {
                holding.send(new ToGame.Note(null, holding.id, text));
            }
        }
    }

    /** Calls the listener with each batch of percepts, and in lock-step once in every tick. */
    public final Registration onPercepts(Consumer<Percepts> listener) {
        return listeners.add(Listener.ofPercepts(listener));
    }

    /**
     * Calls the listener as objects that meet a condition appear, change and go. Those already in view appear first.
     * For this listener, an object that stops meeting the condition disappears.
     */
    public final Registration onObject(String condition, Consumer<ObjectPercept> listener) {
        return listeners.add(Listener.ofObjects(schema().condition(condition), listener));
    }

    /** Does as {@link #onObject(String, Consumer)} does, for a generated type. */
    public final <T extends TypedObject> Registration onObject(ObjectType<T> type, BiConsumer<T, Change> listener) {
        return onObject(type.condition(), object -> listener.accept(type.wrap.apply(object), object.change()));
    }

    /** Calls the listener with each event that meets a condition, which may be just a class. */
    public final Registration onEvent(String condition, Consumer<EventPercept> listener) {
        return listeners.add(Listener.ofEvents(schema().condition(condition), listener));
    }

    /** Calls the listener with each event of a generated type. */
    public final <T extends TypedEvent> Registration onEvent(EventType<T> type, Consumer<T> listener) {
        return onEvent(type.condition(), event -> listener.accept(type.wrap.apply(event)));
    }

    /** Calls the listener as another body starts an act of a generated type. The event says who. */
    public final <T extends TypedAction> Registration onEvent(ActionType<T> act, BiConsumer<T, EventPercept> listener) {
        return onEvent(act.condition(), event -> listener.accept(act.wrap.apply(event.term()), event));
    }

    /** Calls the listener with the feedback on this layer's instructions. */
    public final Registration onAction(Consumer<ActionPercept> listener) {
        return listeners.add(Listener.ofEach(Listener.Order.ACTIONS, News::actions, listener));
    }

    /** Calls the listener with each message that the body receives, overheard ones too. */
    public final Registration onMessage(Consumer<MessagePercept> listener) {
        return listeners.add(Listener.ofEach(Listener.Order.MESSAGES, News::messages, listener));
    }

    /**
     * Calls the listener when the game has started a new world, before any percept of that world. Events, feedback and
     * messages of the old one that were still unread come after it too.
     */
    public final Registration onNewWorld(Runnable listener) {
        return listeners.add(Listener.ofEach(
                Listener.Order.WORLD, news -> news.newWorld() ? List.of(listener) : List.of(), Runnable::run));
    }

    /** Returns at once with all that has arrived since the last poll, which may be nothing. */
    public final Percepts poll() {
        return polls.poll();
    }

    /** Like {@link #next(Duration)}, with no time limit. */
    public final Percepts next() throws InterruptedException {
        return polls.next(Long.MAX_VALUE);
    }

    /**
     * Like {@link #poll}, but if nothing has arrived it ends the lock-step turn and waits. It returns empty percepts
     * if the time runs out, the body is released or the layer is closed; and in lock-step for a tick with no news.
     * Once the layer has ended its turn, it waits for the next whatever else has arrived.
     */
    public final Percepts next(Duration timeout) throws InterruptedException {
        return polls.next(TimeUnit.NANOSECONDS.convert(timeout));
    }

    /**
     * Whether {@link #next} would wait for the game to answer a virtual sensor. The game's own thread must then serve its
     * links first, as a test's does.
     */
    public final boolean waitsForAnswers() {
        return holding.waits.isForAnswers(this);
    }

    /** Lets the world go on to its next lock-step tick, as far as this layer is concerned. Harmless in real time. */
    public final void endTurn() {
        holding.endTurn(this);
    }

    /** The game's time in seconds, as last heard. It goes on in ticks that bring no percepts, unlike the view's. */
    public final double time() {
        return holding.gameTime();
    }

    /**
     * Completes, as one of the body's callbacks, once this many seconds of game time have passed. It is cancelled if the
     * body is released or the layer closed first.
     */
    public final CompletionStage<Void> after(double seconds) {
        return holding.after(this, Timers.checkWait(seconds));
    }

    /**
     * Runs a task as one of the body's callbacks, once this many seconds of game time have passed, unless the layer has
     * ended by then. What it throws is reported as a listener's is, where a stage would keep it.
     */
    public final void after(double seconds, Runnable task) {
        synchronized (holding) {
            after(seconds).thenRun(() -> Listener.contain(task));
        }
    }

    /**
     * Waits until this many seconds of game time have passed, or the layer is no longer active. In lock-step it ends
     * turns meanwhile.
     */
    public final void sleep(double seconds) throws InterruptedException {
        BooleanSupplier isDue = holding.alarm(this, Timers.checkWait(seconds));
        holding.waits.until(this, () -> isDue.getAsBoolean() || !isActive(), Long.MAX_VALUE);
    }

    /** Whether the body is still held, and this layer not closed. */
    public final boolean isActive() {
        synchronized (holding) {
            return !closed && holding.isHeld();
        }
    }

    void requireActive() throws Rejection {
        if (!isActive()) {
            throw new Rejection(
                    "not-held", closed ? "the layer is closed" : "the body '" + id() + "' is no longer held");
        }
    }

    /** Ends this layer's subscriptions, sensors and listeners, and aborts its actions. The other layers go on. */
    @Override
    public void close() {
        holding.close(this);
    }
}
