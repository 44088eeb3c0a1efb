package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.Moments;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The state behind one {@link Body} and its layers. Its monitor is the body's lock. */
final class Holding implements Callbacks.Source {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.cognitive");

    final String id;
    final Concept type;
    final Schema schema;
    final boolean lockStep;
    final Body body;
    final CompletableFuture<Reason> released = new CompletableFuture<>();

    final Waits waits;
    final Questions questions;
    final Subscriptions subscriptions;
    final Instructions instructions;
    final Performances performances = new Performances(this);
    final Deriving deriving = new Deriving(this);
    final Outlook outlook;
    final Callbacks callbacks;
    final Turn turn;
    final Arrivals arrivals;

    /** Whether it was spawned or taken as a fallback, so that a restarted game has no such body for this mind. */
    final boolean isBorrowed;

    private final Tether tether;
    private final List<Layer> layers = new ArrayList<>();
    private final Timers timers;

    private boolean layered;
    private boolean isHeir;
    private boolean held = true;
    private @Nullable Reason ownReason;

    /** The state of the game and the link when a holding begins. No other holding of the link has its serial. */
    record Start(
            long serial,
            boolean lockStep,
            Set<String> unimplemented,
            long world,
            GameTime time,
            boolean ownerPaces,
            boolean isBorrowed) {}

    Holding(BodyOffer offer, LinkToGame link, Executor threads, Start game) {
        tether = new Tether(link);
        isBorrowed = game.isBorrowed();
        id = offer.id();
        type = offer.type();
        schema = type.schema();
        lockStep = game.lockStep();
        subscriptions = new Subscriptions(this, layers);
        callbacks = new Callbacks(this, threads, this);
        outlook = new Outlook(schema, id, game, callbacks::isRunningOnThisThread);
        timers = new Timers(callbacks::add);
        turn = new Turn(id, layers, this::send, game);
        waits = new Waits(this);
        instructions = new Instructions(this, callbacks);
        questions = new Questions(this, callbacks, turn, game);
        arrivals = new Arrivals(this, layers, timers);
        body = new Body(this);
        layers.add(body);
    }

    /** Comes before {@link #start}. */
    void inherit(ToMind.Inherited estate) {
        isHeir = true;
        estate.subscriptions()
                .forEach((name, subscription) -> tether.note(new ToGame.Subscribe(null, id, name, subscription)));
        subscriptions.inherit(estate.subscriptions());
        instructions.inherit(estate.actions());
    }

    /** Whether it took the body over. Guarded by the connection. */
    boolean isHeir() {
        return isHeir;
    }

    /** Comes before anyone else has the body, so that nothing runs or ends a turn ahead of the mind. */
    synchronized void start(@Nullable Mind mind) {
        if (mind != null) {
            callbacks.start(() -> runScript(mind));
        }
        settle();
    }

    private void runScript(Mind mind) {
        try {
            mind.start(body);
        } catch (Throwable thrown) {
            if (!(thrown instanceof CancellationException) || body.isActive()) {
                LOG.error("The mind of a {} threw, so its body is released", type.name(), thrown);
                CallbackThreads.report(thrown);
                release(new Reason("mind-error", "its mind threw " + thrown));
            }
        }
        synchronized (this) {
            layers.stream()
                    .filter(layer -> !turn.isPolledFromOutside(layer))
                    .forEach(layer -> layer.mailboxes.stopPolling());
        }
    }

    /** Nothing is sent once the body is let go of, since the link may embody it anew. */
    void send(ToGame request) {
        if (held) {
            tether.send(request);
        }
    }

    /** Does whatever the last change has made due. */
    void settle() {
        arrivals.watch();
        callbacks.schedule();
        turn.endIfDone(callbacks.isBusy());
        notifyAll();
    }

    synchronized View view() {
        return outlook.view();
    }

    boolean isHeld() {
        return held;
    }

    /** It stays true, since the game goes on sending what a closed layer asked for until it has heard. */
    boolean hasBeenLayered() {
        return layered;
    }

    synchronized Layer newLayer() {
        arrivals.watch();
        Layer layer = new Layer(this);
        layers.add(layer);
        layered = true;
        subscriptions.layerAdded();
        return layer;
    }

    synchronized void close(Layer layer) {
        layer.listeners.removeAll();
        if (layers.remove(layer)) {
            layer.closed = true;
            deriving.remove(layer);
            performances.stop(handle -> handle.layer == layer, ActionStatus.ABORTED, Performances.ABORTED);
            subscriptions.removeAll(layer);
            instructions.abortAll(layer);
            timers.cancel(layer);
            settle();
        }
    }

    synchronized ActionHandle act(Layer layer, Instruction instruction) {
        ActionHandle follower = performances.follow(layer, instruction);
        ActionHandle handle = follower == null ? instructions.give(layer, instruction) : follower;
        if (follower != null || handle.isDone() || !instructions.overseers.isEmpty()) {
            settle();
        }
        return handle;
    }

    synchronized ActionHandle act(Layer layer, Behaviour behaviour) {
        ActionHandle handle = performances.start(layer, behaviour, Instruction.of("Behaviour"));
        settle();
        return handle;
    }

    synchronized void abort(ActionHandle handle) {
        if (performances.abort(handle)) {
            settle();
        } else {
            instructions.abort(handle);
        }
    }

    synchronized double gameTime() {
        return outlook.gameTime();
    }

    synchronized CompletionStage<Void> after(Layer layer, double seconds) {
        arrivals.watch();
        CompletableFuture<Void> timer = timers.at(outlook.now() + seconds, layer);
        if (!layer.isActive()) {
            timers.cancel(layer);
            settle();
        }
        return timer;
    }

    /** Has waiting threads woken after so many seconds, and returns the test of whether those have passed. */
    synchronized BooleanSupplier alarm(Layer layer, double seconds) {
        double moment = outlook.now() + seconds;
        after(layer, seconds);
        return () -> Moments.isDue(moment, outlook.now());
    }

    synchronized void endTurn(Layer layer) {
        turn.giveUp(layer);
        if (deriving.resume()) {
            settle();
        }
        turn.endIfDone(callbacks.isBusy());
    }

    synchronized void stopOwnerPacing() {
        turn.stopOwnerPacing();
        deriving.resume();
        settle();
    }

    /** Lets go of the body, for a reason of the mind's own if there is one. */
    synchronized void release(@Nullable Reason reason) {
        if (held) {
            send(new ToGame.Release(null, id));
            held = false;
            ownReason = reason;
            layers.forEach(deriving::remove);
            performances.stopAll(ActionStatus.ABORTED, new Reason("released", "its mind released the body"));
            settle();
        }
    }

    /** Starts a new world in a game that knows nothing of this holding. Requests wait until {@link #rejoin}. */
    synchronized void restart(ToMind.Welcome game, Reason reason) {
        arrivals.showAll();
        tether.loosen();
        instructions.endAll(ActionStatus.UNKNOWN, reason);
        performances.stopAll(ActionStatus.UNKNOWN, reason);
        questions.endAll(reason);
        arrivals.apply(new ToMind.NewWorld(game.world()));
        outlook.restart(game);
        if (lockStep) {
            turn.open(game.time().tick());
        }
        settle();
    }

    synchronized void rejoin() {
        tether.tighten();
    }

    /**
     * Ends the holding, and returns what completes when its last callback has run.
     *
     * @param pendingAs how instructions end that have no final status: aborted if the game said so, and else unknown
     */
    synchronized CompletableFuture<Void> end(Reason reason, ActionStatus pendingAs) {
        held = false;
        arrivals.showAll();
        layers.forEach(deriving::remove);
        instructions.endAll(pendingAs, reason);
        performances.stopAll(pendingAs, reason);
        questions.endAll(reason);
        layers.forEach(timers::cancel);
        Reason given = ownReason == null ? reason : ownReason;
        CompletableFuture<Void> finished = new CompletableFuture<>();
        callbacks.addLast(() -> released.complete(given));
        callbacks.addLast(() -> finished.complete(null));
        settle();
        return finished;
    }

    @Override
    public boolean hasCallbacks() {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).mailboxes.hasNewsForListeners()) {
                return true;
            }
        }
        return deriving.isDue();
    }

    @Override
    public void prepare() {
        deriving.run();
    }

    @Override
    public boolean isPrepared() {
        return !lockStep || !deriving.isDue();
    }

    @Override
    public void takeCallbacks(List<Runnable> calls) {
        outlook.callbackKnows(outlook.world());
        layers.forEach(layer -> layer.listeners.takeCallbacks(calls));
    }

    @Override
    public void idle() {
        turn.endIfDone(false);
    }
}
