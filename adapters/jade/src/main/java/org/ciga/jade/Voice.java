package org.ciga.jade;

import jade.core.AID;
import jade.lang.acl.ACLMessage;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Term;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Printable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns one agent's messages into speech, and what its body hears into messages. */
final class Voice {
    private static final Logger LOG = LoggerFactory.getLogger(Voice.class);

    private final EmbodiedAgent agent;
    private final Body body;
    private final CigaService service;

    Voice(EmbodiedAgent agent, CigaService service) {
        this.agent = agent;
        this.service = service;
        body = agent.body();
    }

    /** JADE sends a copy to each receiver. That for the first body is spoken, and those for the others are dropped. */
    boolean speak(ACLMessage message, AID receiver) {
        if (!isPhysical(receiver)) {
            return false;
        }
        if (isOwn(receiver)) {
            // A body does not hear itself.
            agent.postMessage((ACLMessage) message.clone());
            return true;
        }
        AID first = addresses(message.getAllReceiver()).stream()
                .filter(address -> isPhysical(address) && !isOwn(address))
                .findFirst()
                .orElse(receiver);
        if (first.equals(receiver) && Addresses.bodyIn(first).equals(Addresses.bodyIn(receiver))) {
            say(message);
        }
        return true;
    }

    private void say(ACLMessage message) {
        try {
            var unused = body.act(agent.spoken(message))
                    .outcome()
                    .thenAccept(end -> end.cause().ifPresent(why -> agent.turns.hand(() -> bounce(message, why))));
        } catch (IllegalArgumentException unspeakable) {
            bounce(message, new Cause("unspeakable", Cause.Stage.VALIDATION, "" + unspeakable.getMessage()));
        }
    }

    /** Tells the sender as JADE does of mail that it cannot deliver, so that a protocol ends and does not hang. */
    private void bounce(ACLMessage message, Cause why) {
        if (why.stage() == Cause.Stage.VALIDATION && body.isActive()) {
            LOG.warn("The agent {} could not say a message: {}", agent.getLocalName(), Printable.line(why.toString()));
        }
        ACLMessage failure = message.createReply();
        failure.setPerformative(ACLMessage.FAILURE);
        failure.setSender(agent.getAMS());
        failure.clearAllReceiver();
        failure.addReceiver(agent.getAID());
        failure.setLanguage(null);
        failure.setOntology(null);
        failure.setContent(why.toString());
        agent.postMessage(failure);
    }

    private boolean isOwn(AID address) {
        return bodyAt(address).filter(body.id()::equals).isPresent();
    }

    private boolean isPhysical(AID address) {
        return Addresses.isAll(address) || bodyAt(address).isPresent();
    }

    /** A plain AID is a body's if its agent here has one; or, with no agent here, if a body of that name is known. */
    private Optional<String> bodyAt(AID address) {
        return Addresses.bodyIn(address)
                .or(() -> service.embodied(address).map(EmbodiedAgent::bodyId))
                .or(() -> Optional.of(address.getLocalName())
                        .filter(name -> agent.getHap().equals(address.getHap())
                                && !service.container().isLocalAgent(address))
                        .filter(this::isKnownBody));
    }

    private boolean isKnownBody(String id) {
        return body.view()
                .lastSeen(id)
                .filter(object -> object.type().isEmbodiment())
                .isPresent();
    }

    Intent intentOf(ACLMessage message) {
        if (message.hasByteSequenceContent()) {
            throw new IllegalArgumentException("speech carries text or a term, and not bytes or a Java object");
        }
        Intent intent = TextFields.copy(message, Intent.of(performativeOf(message)));
        List<AID> receivers = addresses(message.getAllReceiver());
        if (receivers.stream().noneMatch(Addresses::isAll)) {
            String[] bodies = receivers.stream()
                    .flatMap(address -> bodyAt(address).stream())
                    .toArray(String[]::new);
            if (bodies.length == 0) {
                throw new IllegalArgumentException("no receiver is a body; see addressOf and addressOfAll");
            }
            intent = intent.to(bodies);
        }
        List<AID> replyTo = addresses(message.getAllReplyTo());
        if (replyTo.size() > 1) {
            throw new IllegalArgumentException("speech carries one reply-to address, and not " + replyTo.size());
        }
        for (AID address : replyTo) {
            intent = intent.with(Intent.Field.REPLY_TO, bodyAt(address).orElse(address.getLocalName()));
        }
        Optional<Term> term = Speech.termOf(message, body.schema());
        if (term.isPresent()) {
            return intent.content(term.get());
        }
        return message.getContent() == null ? intent : intent.content(message.getContent());
    }

    private static Performative performativeOf(ACLMessage message) {
        String name = ACLMessage.getPerformative(message.getPerformative());
        if (ACLMessage.getInteger(name) != message.getPerformative()) {
            throw new IllegalArgumentException(message.getPerformative() + " is no FIPA performative");
        }
        return Performative.valueOf(name.replace('-', '_'));
    }

    ACLMessage heard(MessagePercept speech) {
        Intent intent = speech.intent();
        // JADE would raise the case by the default locale, in which a Turkish i is no I.
        ACLMessage message = new ACLMessage(
                ACLMessage.getInteger(intent.performative().fipaName().toUpperCase(Locale.ROOT)));
        message.setSender(agent.addressOf(speech.sender()));
        intent.receivers().forEach(id -> message.addReceiver(agent.addressOf(id)));
        if (intent.receivers().isEmpty()) {
            message.addReceiver(agent.addressOfAll());
        }
        Optional.ofNullable(intent.fields().get(Intent.Field.REPLY_TO))
                .ifPresent(id -> message.addReplyTo(agent.addressOf(id)));
        TextFields.copy(intent, message);
        intent.text().ifPresent(message::setContent);
        intent.term().ifPresent(term -> Speech.setTerm(message, term));
        message.addUserDefinedParameter(Speech.ACT, speech.act().name());
        if (!intent.isFor(body.id())) {
            message.addUserDefinedParameter(Speech.OVERHEARD_MARK, "true");
        }
        return message;
    }

    private static List<AID> addresses(Iterator<?> each) {
        List<AID> all = new ArrayList<>();
        each.forEachRemaining(address -> all.add((AID) address));
        return all;
    }
}
