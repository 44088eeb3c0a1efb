package org.ciga.teamwork;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.ciga.cognitive.Layer;
import org.ciga.cognitive.Registration;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;

/**
 * One member's end of a team: who the others are, which of them seem alive, and the {@link Channel}s over which its
 * protocols talk. Make it inside the {@code Mind}. It lasts as long as its layer.
 *
 * <p>It promises no delivery: messages may be lost, late, repeated or out of order, and protocols must bear that.
 * Members may die, but are taken to be honest. All times are seconds of game time.
 *
 * <p><b>Threads.</b> Any thread may call any method, here and on the protocols. They all lock the team, and so do their
 * callbacks, which run as the body's and must not wait.
 */
public final class Team {
    private static final double ANY_TICK = 1e-6;

    final Complaints complaints;
    private final Layer layer;
    private final Voice voice;
    private final double heartbeat;
    private final double retry;
    private final Roll roll;
    private final Alarms alarms;
    private final Map<String, Channel> channels = new HashMap<>();
    private final Set<CompletableFuture<?>> promises = new LinkedHashSet<>();
    private final Channel signsOfLife;
    private boolean hasSpokenSinceBeat;

    Team(Layer layer, List<String> members, String act, double heartbeat, double patience, double retry) {
        this.layer = layer;
        this.heartbeat = heartbeat;
        this.retry = retry;
        complaints = new Complaints(layer.id());
        voice = new Voice(layer, act, complaints);
        alarms = new Alarms(layer, this);
        roll = new Roll(layer.id(), members, patience, layer.time());
        signsOfLife = channel("ciga-heartbeat");
        signsOfLife.on(Performative.INFORM, "urn:ciga:teamwork#StillHere", message -> {});
    }

    /** Joins the bodies with these ids, which include this one, over the radio and with the default times. */
    public static Team join(Layer me, Collection<String> members) {
        return builder(me, members).join();
    }

    /** Starts to join with other choices. Every member should make the same ones. */
    public static TeamBuilder builder(Layer me, Collection<String> members) {
        return new TeamBuilder(me, members);
    }

    synchronized Team start() {
        layer.onMessage(this::receive);
        layer.after(Double.POSITIVE_INFINITY).whenComplete((never, closed) -> breakPromises());
        if (members().size() > 1) {
            every(heartbeat, this::beat);
        }
        return this;
    }

    /** The layer that it speaks and listens through. */
    public Layer layer() {
        return layer;
    }

    /** This member's id. */
    public String id() {
        return layer.id();
    }

    /** All the members, this one and the dead too, sorted by id. */
    public List<String> members() {
        return roll.members;
    }

    /** The members that this one does not presume dead, itself included, sorted by id. */
    public synchronized List<String> living() {
        return roll.living();
    }

    /** Calls the listener when a member has been silent for too long. It may only be out of earshot. */
    public synchronized Registration onPresumedDead(Consumer<String> listener) {
        return roll.onPresumedDead(listener);
    }

    /** Calls the listener when a member that was presumed dead is heard. */
    public synchronized Registration onHeardAgain(Consumer<String> listener) {
        return roll.onHeardAgain(listener);
    }

    /**
     * Waits for an outcome in a script, and in lock-step ends turns meanwhile.
     *
     * @throws CancellationException if the layer ends first, which quietly ends a {@code Mind} that has lost its body
     */
    public <T> T await(CompletionStage<T> outcome) throws InterruptedException {
        CompletableFuture<T> future = outcome.toCompletableFuture();
        while (!future.isDone() && layer.isActive()) {
            layer.sleep(ANY_TICK);
        }
        if (!future.isDone() || (future.isCompletedExceptionally() && !layer.isActive())) {
            throw new CancellationException("'" + id() + "' has left the team");
        }
        return future.join();
    }

    /**
     * Opens the channel of a protocol, whose name goes in each intent.
     *
     * @throws IllegalStateException if this member has opened it already
     */
    public synchronized Channel channel(String protocol) {
        Channel channel = new Channel(this, protocol);
        if (channels.putIfAbsent(protocol, channel) != null) {
            throw new IllegalStateException("'" + id() + "' already takes part in " + protocol);
        }
        return channel;
    }

    /** The game's time, which all members share. */
    public double time() {
        return layer.time();
    }

    /** How often a member gives a sign of life. */
    public double heartbeat() {
        return heartbeat;
    }

    /** After how long a silence a member is presumed dead. */
    public double patience() {
        return roll.patience;
    }

    /** How long a protocol waits for an answer before it asks again. */
    public double retry() {
        return retry;
    }

    /** Runs a task once, after so many seconds, unless the registration is closed first. */
    public Registration after(double seconds, Runnable task) {
        return alarms.after(seconds, task);
    }

    /** Runs a task each time that so many seconds have passed, until the registration is closed. */
    public Registration every(double seconds, Runnable task) {
        return alarms.every(TeamBuilder.positive("a period", seconds), task);
    }

    /** A future for a protocol to complete with an outcome. It is cancelled if the layer ends first. */
    public synchronized <T> CompletableFuture<T> promise() {
        CompletableFuture<T> promise = new CompletableFuture<>();
        promises.removeIf(CompletableFuture::isDone);
        promises.add(promise);
        if (!layer.isActive()) {
            breakPromises();
        }
        return promise;
    }

    private synchronized void breakPromises() {
        List.copyOf(promises).forEach(promise -> promise.cancel(false));
    }

    synchronized void say(Intent intent) {
        hasSpokenSinceBeat = true;
        voice.say(intent);
    }

    synchronized long backlog(String protocol) {
        return voice.backlog(protocol);
    }

    private void beat() {
        if (!hasSpokenSinceBeat) {
            signsOfLife.send(
                    Performative.INFORM, "heartbeat", signsOfLife.term("urn:ciga:teamwork#StillHere", Map.of()));
        }
        hasSpokenSinceBeat = false;
        roll.call(time());
    }

    private synchronized void receive(MessagePercept message) {
        Channel channel = channels.get(message.intent().fields().get(Intent.Field.PROTOCOL));
        boolean isMember = roll.hear(message.sender(), time());
        if (channel == null || !message.intent().isFor(id())) {
            return;
        }
        if (isMember) {
            channel.deliver(message);
        } else {
            channel.ignore(message.sender(), "it is no member of the team");
        }
    }
}
