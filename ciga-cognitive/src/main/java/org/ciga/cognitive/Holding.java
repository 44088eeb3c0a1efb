package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Cause;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.ciga.protocol.Subscription;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Validation;
import org.ciga.transport.internal.state.Snapshot;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The state behind one {@link Body} and its layers. Its monitor is the body's lock. */
final class Holding implements Callbacks.Source {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.cognitive");

    final String id;
    final Concept type;
    final Schema schema;
    final Body body;
    final CompletableFuture<Reason> released = new CompletableFuture<>();

    private final LinkToGame link;
    private final boolean lockStep;
    private final List<Layer> layers = new ArrayList<>();
    private final Instructions instructions = new Instructions();
    private final Subscriptions subscriptions;
    private final Callbacks callbacks;
    private final Timers timers;
    private final Turn turn;

    /** In lock-step, what came between turns. It is shown with the next, so that a run does not depend on timing. */
    private final List<ToMind> betweenTurns = new ArrayList<>();

    private Snapshot snapshot = Snapshot.EMPTY;
    private @Nullable View view;
    private long tick;
    private double viewTime;
    private double now;
    private long world;
    private boolean held = true;
    private @Nullable Reason ownReason;

    /** The state of the game and the link when a holding begins. */
    record Start(boolean lockStep, long world, GameTime time, boolean ownerPaces) {}

    Holding(BodyOffer offer, LinkToGame link, Executor threads, Start game) {
        this.link = link;
        id = offer.id();
        type = offer.type();
        schema = type.schema();
        lockStep = game.lockStep();
        world = game.world();
        tick = game.time().tick();
        now = game.time().seconds();
        viewTime = now;
        subscriptions = new Subscriptions(id, layers, this::send);
        callbacks = new Callbacks(this, threads, this);
        timers = new Timers(callbacks::add);
        turn = new Turn(id, layers, this::send, lockStep, game.ownerPaces());
        body = new Body(this);
        layers.add(body);
    }

    synchronized void start(@Nullable Mind mind) {
        if (mind != null) {
            callbacks.add(() -> {
                try {
                    mind.start(body);
                } catch (Throwable thrown) {
                    LOG.error("The mind of a {} threw, so its body is released", type.name(), thrown);
                    release(new Reason("mind-error", "its mind threw " + thrown));
                }
            });
        }
        settle();
    }

    /** Nothing is sent once the body is let go of, since the link may embody it anew. */
    private void send(ToGame request) {
        if (held) {
            link.send(request);
        }
    }

    /** Does whatever the last change has made due. */
    private void settle() {
        callbacks.schedule();
        turn.endIfDone(callbacks.isBusy());
        notifyAll();
    }

    synchronized View view() {
        if (view == null) {
            view = new View(schema, id, snapshot, tick, viewTime);
        }
        return view;
    }

    boolean isHeld() {
        return held;
    }

    boolean isLayered() {
        return layers.size() > 1;
    }

    boolean isInCallback() {
        return callbacks.isRunningOnThisThread();
    }

    void scheduleCallbacks() {
        callbacks.schedule();
    }

    synchronized Layer newLayer() {
        Layer layer = new Layer(this);
        layers.add(layer);
        subscriptions.layersChanged();
        return layer;
    }

    synchronized void close(Layer layer) {
        if (layers.remove(layer)) {
            layer.closed = true;
            List.copyOf(layer.interests.keySet()).forEach(subscription -> subscriptions.remove(layer, subscription));
            subscriptions.layersChanged();
            instructions.pending().stream()
                    .filter(handle -> handle.layer == layer)
                    .forEach(this::abort);
            timers.cancel(layer);
            settle();
        }
    }

    synchronized Registration subscribe(Layer layer, Subscription subscription, Interest interest) {
        if (layer.closed) {
            return () -> {};
        }
        String subscriptionId = subscriptions.add(layer, subscription, interest);
        refilter(layer);
        return () -> {
            synchronized (this) {
                subscriptions.remove(layer, subscriptionId);
                refilter(layer);
            }
        };
    }

    /** A layer's own part of the view changes with its subscriptions, though the game may have nothing new to send. */
    private void refilter(Layer layer) {
        if (isLayered()) {
            layer.eachMailbox(mailbox -> {});
            settle();
        }
    }

    synchronized ActionHandle act(Layer layer, Instruction instruction) {
        ActionHandle handle = instructions.open(layer, instruction);
        String after = instruction.after().orElse("");
        try {
            if (!layer.isActive()) {
                throw new Rejection(
                        "not-held", layer.closed ? "the layer is closed" : "the body '" + id + "' is no longer held");
            }
            if (instructions.isOverLimit()) {
                throw Rejection.tooManyActions();
            }
            Instruction valid = Instructions.validated(instruction, schema, view());
            if (instructions.wasNeverSent(after)) {
                endUnsent(
                        handle,
                        ActionStatus.ABORTED,
                        Validation.predecessorFailed(after).at(Cause.Stage.WAITING));
            } else if (after.length() > Limits.ID_CHARS
                    || (after.isEmpty() && instruction.after().isPresent())) {
                throw new Rejection("unknown-predecessor", "it is to wait for an id that no instruction can have");
            } else {
                send(new ToGame.Act(null, id, handle.id(), valid, world, null));
            }
        } catch (Rejection rejection) {
            endUnsent(handle, ActionStatus.REJECTED, rejection.cause());
        } catch (BadMessage tooLarge) {
            endUnsent(handle, ActionStatus.REJECTED, new Rejection("too-large", tooLarge.getMessage()).cause());
        }
        return handle;
    }

    private void endUnsent(ActionHandle handle, ActionStatus status, Cause cause) {
        instructions.neverSent(handle.id());
        record(ActionPercept.of(handle.id(), status, cause));
        settle();
    }

    synchronized void abort(ActionHandle handle) {
        if (!handle.isDone() && !handle.abortSent) {
            handle.abortSent = true;
            send(new ToGame.Abort(null, id, handle.id()));
        }
    }

    private void record(ActionPercept feedback) {
        ActionHandle handle = instructions.record(feedback);
        if (handle == null) {
            return;
        }
        if (!handle.layer.closed) {
            handle.layer.eachMailbox(mailbox -> mailbox.backlog.add(feedback));
        }
        if (feedback.status().isFinal()) {
            callbacks.add(handle::complete);
        }
    }

    synchronized CompletionStage<Void> after(Layer layer, double seconds) {
        CompletableFuture<Void> timer = timers.at(now + seconds, layer);
        if (!layer.isActive()) {
            timers.cancel(layer);
            settle();
        }
        return timer;
    }

    synchronized void endTurn(Layer layer) {
        turn.giveUp(layer);
        turn.endIfDone(callbacks.isBusy());
    }

    synchronized void stopOwnerPacing() {
        turn.stopOwnerPacing();
        settle();
    }

    /** Waits for a condition on the body's state, and ends lock-step turns meanwhile. Returns whether it came to hold. */
    synchronized boolean waitUntil(Layer layer, BooleanSupplier condition, long nanos) throws InterruptedException {
        long start = System.nanoTime();
        boolean inCallback = isInCallback();
        try {
            while (!condition.getAsBoolean()) {
                if (inCallback) {
                    turn.setCallbackWaits(true);
                }
                endTurn(layer);
                long left = nanos - (System.nanoTime() - start);
                if (left <= 0) {
                    return false;
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
            return true;
        } finally {
            if (inCallback) {
                turn.setCallbackWaits(false);
            }
        }
    }

    /** Lets go of the body, for a reason of the mind's own if there is one. */
    synchronized void release(@Nullable Reason reason) {
        if (held) {
            send(new ToGame.Release(null, id));
            held = false;
            ownReason = reason;
            notifyAll();
        }
    }

    /** Takes a batch, or the word of a new world, on the link's thread. */
    synchronized void receive(ToMind message) {
        if (lockStep && !(message instanceof ToMind.Batch batch && batch.turn())) {
            betweenTurns.add(message);
            return;
        }
        catchUp();
        apply(message);
        if (layers.stream().anyMatch(Layer::overflows)) {
            release(Backlog.overflow());
        }
        settle();
    }

    private void catchUp() {
        betweenTurns.forEach(this::apply);
        betweenTurns.clear();
    }

    private void apply(ToMind message) {
        view = null;
        if (message instanceof ToMind.NewWorld newWorld) {
            world = newWorld.world();
            snapshot = Snapshot.EMPTY;
            layers.forEach(layer -> layer.eachMailbox(mailbox -> mailbox.newWorld = true));
        } else if (message instanceof ToMind.Batch batch) {
            snapshot = batch.view();
            tick = batch.tick();
            viewTime = batch.time();
            layers.forEach(layer -> layer.accept(batch));
            batch.actions().forEach(this::record);
            advance(batch.time());
            if (batch.turn()) {
                turn.open(batch.tick());
            }
        }
    }

    synchronized void receiveTime(double seconds) {
        if (!lockStep) {
            advance(seconds);
            callbacks.schedule();
        }
    }

    private void advance(double seconds) {
        now = Math.max(now, seconds);
        timers.advance(now);
    }

    /**
     * Ends the holding, and returns what completes when its last callback has run.
     *
     * @param pendingAs how instructions end that have no final status: aborted if the game said so, and else unknown
     */
    synchronized CompletableFuture<Void> end(Reason reason, ActionStatus pendingAs) {
        held = false;
        catchUp();
        for (ActionHandle handle : instructions.pending()) {
            boolean started = handle.feedback().status() == ActionStatus.RUNNING;
            record(ActionPercept.of(
                    handle.id(), pendingAs, reason.at(started ? Cause.Stage.BODY : Cause.Stage.WAITING)));
        }
        layers.forEach(timers::cancel);
        Reason given = ownReason == null ? reason : ownReason;
        CompletableFuture<Void> finished = new CompletableFuture<>();
        callbacks.add(() -> released.complete(given));
        callbacks.add(() -> finished.complete(null));
        settle();
        return finished;
    }

    @Override
    public boolean hasCallbacks() {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).hasCallbacks()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void takeCallbacks(List<Runnable> calls) {
        layers.forEach(layer -> layer.takeCallbacks(calls));
    }

    @Override
    public void idle() {
        turn.endIfDone(false);
    }
}
