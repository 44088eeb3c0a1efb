package org.ciga.jason;

import jason.asSemantics.Message;
import jason.asSemantics.TransitionSystem;
import jason.asSyntax.ASSyntax;
import jason.asSyntax.Atom;
import jason.asSyntax.Literal;
import jason.asSyntax.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.cognitive.Body;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.jspecify.annotations.Nullable;

/** Carries an agent's messages by its body's voice, and gives it what that body hears. */
final class Speech {
    private static final int MOST_REMEMBERED = 256;

    private static final String ASK = "ask-";
    private static final Set<String> REFUSALS = Set.of("refuse", "failure", "not_understood");

    private final Body body;
    private final Literals literals;
    private final Contents contents;
    private final TransitionSystem reasoning;
    private final Signals signals;
    private final @Nullable Literal usualAct;

    /** By the id that Jason knows them by, so that an answer is spoken too. */
    private final Map<String, MessagePercept> recent = new LinkedHashMap<>();

    /** Jason's ids for the asks that wait, by the ids that were spoken. Its own differ between runs, and name any wait. */
    private final Map<String, String> asks = new HashMap<>();

    private long count;

    Speech(Body body, Literals literals, TransitionSystem reasoning, Signals signals, @Nullable Literal usualAct) {
        this.body = body;
        this.literals = literals;
        contents = new Contents(literals);
        this.reasoning = reasoning;
        this.signals = signals;
        this.usualAct = usualAct;
    }

    /** What is only overheard is no message to the agent, or it would obey requests that were made of others. */
    void hear(MessagePercept heard) {
        Intent intent = heard.intent();
        String force = Forces.of(intent);
        Atom speaker = Atoms.of(heard.sender());
        Term content = contents.of(intent);
        signals.raise(Beliefs.percept("heard", speaker, new Atom(force), content.clone())
                .addAnnots(
                        ASSyntax.createStructure(
                                "to",
                                Values.list(intent.receivers().stream()
                                        .map(Atoms::of)
                                        .toList())),
                        ASSyntax.createStructure("act", literals.vocabulary.atom(heard.act()))));
        if (!intent.isFor(body.id())) {
            return;
        }
        Message message =
                new Message(force, speaker.getFunctor(), reasoning.getAgArch().getAgName(), content, remember(heard));
        String answered = intent.fields().getOrDefault(Intent.Field.IN_REPLY_TO, "");
        if (answered.startsWith(ASK) && (REFUSALS.contains(force) || message.isTell() || message.isUnTell())) {
            answer(message, asks.get(answered));
        } else if (Forces.isJasons(force) || reasoning.getAg().getPL().hasUserKqmlReceivedPlans()) {
            reasoning.getC().addMsg(message);
        }
    }

    /** One that comes too late is ignored, as in Jason. A refusal is as if the other knew no answer. */
    private void answer(Message message, @Nullable String ask) {
        if (ask != null) {
            if (REFUSALS.contains(message.getIlForce())) {
                message.setIlForce("untell");
                message.setPropCont(Values.list(List.of()));
            }
            message.setInReplyTo(ask);
            reasoning.getC().addMsg(message);
        }
    }

    private String remember(MessagePercept heard) {
        String id = "heard" + ++count;
        recent.put(id, heard);
        if (recent.size() > MOST_REMEMBERED) {
            recent.remove(recent.keySet().iterator().next());
        }
        return id;
    }

    boolean answersSpeech(Message message) {
        return recent.containsKey(message.getInReplyTo());
    }

    /** Speaks for {@code .send}, which does not wait, so that a failure can only be logged. */
    void send(Message message, List<String> receivers) {
        String force = message.getIlForce();
        MessagePercept asked = recent.get(message.getInReplyTo());
        Performative performative = Forces.performative(force);
        Intent intent = asked == null ? Intent.of(performative) : asked.reply(performative);
        Set<String> awaited = reasoning.getC().getPendingIntentions().keySet();
        asks.values().retainAll(awaited);
        if (awaited.contains(message.getMsgId())) {
            String id = ASK + ++count;
            asks.put(id, message.getMsgId());
            intent = intent.with(Intent.Field.REPLY_WITH, id);
        }
        Instruction act = speak(usualAct(), intent, force, receivers, (Term) message.getPropCont());
        body.act(act).outcome().thenAccept(end -> {
            if (!end.succeeded() && body.isActive()) {
                reasoning
                        .getLogger()
                        .warning("could not say " + message.getPropCont() + ": "
                                + end.cause().orElseThrow());
            }
        });
    }

    Instruction say(Literal act, String force, List<String> receivers, Term content) {
        return speak(act, Intent.of(Forces.performative(force)), force, receivers, content);
    }

    private Instruction speak(Literal act, Intent intent, String force, List<String> receivers, Term content) {
        return literals.instruction(act)
                .intent(contents.put(Forces.name(intent, force).to(receivers.toArray(String[]::new)), content));
    }

    /** The project's choice, or else the body's. */
    Literal usualAct() {
        if (usualAct != null) {
            return usualAct;
        }
        return body.view()
                .speechAct()
                .map(literals.vocabulary::atom)
                .orElseThrow(() -> new IllegalArgumentException(
                        "the body has no audible act without arguments; name one with the option speech_act=\"...\""));
    }
}
