package org.ciga.jade;

import jade.core.AID;
import jade.core.Agent;
import jade.core.MessageQueue;
import jade.core.behaviours.Behaviour;
import jade.lang.acl.ACLMessage;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.RefusedException;
import org.ciga.cognitive.View;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Printable;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A JADE agent with a body. It gets that from {@link JadePlatform#mind}, or else by its argument {@code body=ID} or
 * {@code spawn=CLASS}; with neither, it takes the body that has its name. The body is released when the agent ends.
 *
 * <p>Percepts wake blocked behaviours, as messages do. What the agent sends to a body is spoken, and what its body hears
 * arrives in its queue. In lock-step, a turn ends when every behaviour is blocked, or after 100 rounds of them.
 *
 * <p><b>Threads.</b> The methods to override run on the agent's thread. Listeners added to the {@link Body} do not, and
 * its waits ({@code await}, {@code next}, {@code sleep}) would stop every behaviour: use a {@link BodyBehaviour}.
 */
public abstract class EmbodiedAgent extends Agent {
    private static final long serialVersionUID = 1;
    private static final Logger LOG = LoggerFactory.getLogger(EmbodiedAgent.class);

    private final Inbox inbox = new Inbox();
    final Turns turns = new Turns(this, inbox);
    final Underway underway = new Underway();
    private volatile @Nullable Body body;
    private volatile @Nullable Voice voice;
    private volatile boolean overhearing;
    private volatile boolean ending;
    private volatile boolean woken;

    /** Whether the AMS or the DF owes it an answer, which comes in no game time. */
    private volatile boolean awaitsPlatform;

    /** An agent that has no body yet. */
    protected EmbodiedAgent() {}

    /** Sets the agent up, once it has its body and before the first percepts. Subscribe and add behaviours here. */
    protected abstract void setup(Body me);

    /** The body was taken away, or could not be had. By default this logs why, and deletes the agent. */
    protected void bodyLost(Reason why) {
        if (body == null) {
            LOG.error("The agent {} got no body: {}", getLocalName(), Printable.line(why.toString()));
        } else {
            LOG.info("The agent {} lost its body: {}", getLocalName(), Printable.line(why.toString()));
        }
        doDelete();
    }

    /** The attributes to ask for, when the argument {@code spawn=CLASS} has the game make a body. By default none. */
    protected Map<String, ?> wishes() {
        return Map.of();
    }

    /** The act that carries a message, without its intent. By default the {@linkplain View#speechAct body's own}. */
    protected Instruction speechAct(ACLMessage message) {
        return Instruction.of(body().view()
                .speechAct()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the body has no audible act without arguments; override speechAct to name one"))
                .name());
    }

    /**
     * The agent's body.
     *
     * @throws IllegalStateException if it has not got one yet
     */
    public final Body body() {
        Body mine = body;
        if (mine == null) {
            throw new IllegalStateException("the agent has no body until setup(Body) is called");
        }
        return mine;
    }

    /** The address of a body, whatever mind it has. A message to it is spoken. */
    public final AID addressOf(String bodyId) {
        return Addresses.of(bodyId, getHap());
    }

    /** The address of whoever is in earshot. */
    public final AID addressOfAll() {
        return Addresses.ofAll(getHap());
    }

    /** Chooses whether speech that is meant for others is queued too, marked {@link Speech#OVERHEARD}. At first not. */
    public final void setOverhearing(boolean chosen) {
        overhearing = chosen;
    }

    /**
     * The instruction that speaks a message, for an {@link Act} that lasts as long as the speech.
     *
     * @throws IllegalArgumentException if speech cannot carry it
     */
    public final Instruction spoken(ACLMessage message) {
        return speechAct(message).intent(voice().intentOf(message));
    }

    /** Finds the body, and calls {@link #setup(Body)}. */
    @Override
    protected final void setup() {
        Optional<CigaService> service = CigaService.of(this);
        if (service.isEmpty()) {
            bodyLost(new Reason("no-service", "start its container with -services " + CigaService.class.getName()));
        } else if (body != null || requestBody(service.get())) {
            voice = new Voice(this, service.get());
            turns.begin(body().isLockStep());
            try {
                setup(body());
            } catch (Interrupted deletedInAWait) {
                // JADE takes this calmly from a behaviour, but from setup it would report a crash.
                doDelete();
            }
        }
    }

    private boolean requestBody(CigaService service) {
        CompletableFuture<Turns> attached = new CompletableFuture<>();
        try {
            BodyRequest.of(getLocalName(), getArguments())
                    .send(service.link(), wishes(), given -> {
                        attached.complete(attach(given));
                        turns.awaitFirstRest();
                        if (ending) {
                            given.release();
                        }
                    })
                    .toCompletableFuture()
                    .get();
            attached.join();
            return true;
        } catch (ExecutionException e) {
            bodyLost(reasonOf(Objects.requireNonNull(e.getCause())));
        } catch (IOException | RefusedException | IllegalArgumentException e) {
            bodyLost(reasonOf(e));
        } catch (InterruptedException deleted) {
            doDelete();
        }
        return false;
    }

    private static Reason reasonOf(Throwable failure) {
        Throwable cause = failure.getCause() instanceof RefusedException ? failure.getCause() : failure;
        String code = cause instanceof RefusedException refusal
                ? refusal.code()
                : failure instanceof IOException ? "no-game" : "bad-argument";
        return new Reason(code, String.valueOf(failure.getMessage()));
    }

    /** Call it in the body's first callback, which must then wait for the agent's first rest. */
    final Turns attach(Body given) {
        if (body != null) {
            throw new IllegalStateException("an agent has one body; make a new agent for each");
        }
        body = given;
        given.onPercepts(percepts -> turns.hand(() -> perceive(percepts)));
        var unused = given.released()
                .thenAccept(why -> turns.hand(() -> {
                    turns.leaveLockStep();
                    super.doWake();
                    bodyLost(why);
                }));
        return turns;
    }

    private void perceive(Percepts percepts) {
        if (!percepts.isEmpty()) {
            underway.perceive(percepts);
            percepts.messages().stream()
                    .filter(message -> overhearing || message.intent().isFor(body().id()))
                    .forEach(message -> postMessage(voice().heard(message)));
            super.doWake();
        }
    }

    /** Speaks a message that is on its way to one receiver, if that is a body. Tells whether it was. */
    final boolean divert(ACLMessage message, AID receiver) {
        if (receiver.equals(getAMS()) || receiver.equals(getDefaultDF())) {
            awaitsPlatform = message.getPerformative() == ACLMessage.REQUEST;
            return false;
        }
        return voice != null && voice().speak(message, receiver);
    }

    private Voice voice() {
        return Objects.requireNonNull(voice, "the agent has no voice until setup(Body) is called");
    }

    /** The id of its body; or before it has one, its name, which is most likely the same. */
    final String bodyId() {
        return body == null ? getLocalName() : body().id();
    }

    final boolean isEnding() {
        return ending;
    }

    /** Waits as JADE does. Meanwhile lock-step turns end, and speech is heard. */
    @Override
    public final void doWait(long millis) {
        if (!turns.isAgentThread() || ending) {
            super.doWait(millis);
            return;
        }
        long start = System.nanoTime();
        synchronized (inbox) {
            woken = false;
            while (!woken) {
                long left = millis - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
                if (millis > 0 && left <= 0) {
                    return;
                }
                if (!awaitsPlatform && getState() != AP_DELETED) {
                    turns.rest();
                    if (turns.takeNext()) {
                        continue;
                    }
                }
                super.doWait(Math.max(0, left));
            }
        }
    }

    @Override
    public final void doWake() {
        woken = true;
        awaitsPlatform = false;
        super.doWake();
    }

    @Override
    protected final MessageQueue createMessageQueue() {
        return inbox;
    }

    /** For JADE. */
    @Override
    public final void notifyChangeBehaviourState(Behaviour behaviour, String from, String to) {
        super.notifyChangeBehaviourState(behaviour, from, to);
        if (from.equals(Behaviour.STATE_RUNNING) && behaviour != turns && turns.isAgentThread()) {
            turns.noteThatAnotherRan();
            underway.dropAbandoned(behaviour);
        }
    }

    /** For JADE, which calls {@code takeDown} from here. */
    @Override
    public final void clean(boolean ok) {
        ending = true;
        try {
            super.clean(ok);
        } finally {
            if (body != null) {
                body().release();
            }
            turns.close();
        }
    }
}
