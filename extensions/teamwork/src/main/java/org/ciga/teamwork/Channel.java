package org.ciga.teamwork;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;

/**
 * How one protocol sends and receives terms of the ontology. It takes only what members address to this one or to all,
 * and ignores with a log line what no handler expects. For threads, see {@link Team}.
 */
public final class Channel {
    private static final int LONGEST_CONVERSATION_ID = 512;
    private static final int LONGEST_BACKLOG = 2;

    private record Kind(Performative performative, Concept content) {}

    private final Team team;
    private final String protocol;
    private final Map<Kind, Consumer<Message>> handlers = new HashMap<>();
    private final Map<String, Supplier<Term>> putOff = new HashMap<>();
    private final String born;
    private long conversations;

    Channel(Team team, String protocol) {
        this.team = team;
        this.protocol = Objects.requireNonNull(protocol);
        // A mind that takes over the body later must not reuse the ids of the one before.
        long millis = Math.round(1000 * team.time());
        born = millis == 0 ? "" : "@" + millis;
    }

    /** Handles the messages with this performative whose content is of exactly this class. */
    public void on(Performative performative, String contentClass, Consumer<Message> handler) {
        synchronized (team) {
            handlers.put(new Kind(performative, concept(contentClass)), Objects.requireNonNull(handler));
        }
    }

    /** An id that no other conversation has, such as {@code ann/ciga-auction/3}. */
    public String newConversation() {
        synchronized (team) {
            return team.id() + born + "/" + protocol + "/" + ++conversations;
        }
    }

    /** Makes content. It throws {@link IllegalArgumentException} if the ontology does not allow it. */
    public Term term(String contentClass, Map<String, ?> values) {
        return concept(contentClass).term(values);
    }

    /** Says something once, to these members, or with none named to all the others. */
    public void send(Performative performative, String conversation, Term content, String... receivers) {
        team.say(Intent.of(performative)
                .to(receivers)
                .content(content)
                .with(Intent.Field.PROTOCOL, protocol)
                .with(Intent.Field.CONVERSATION_ID, conversation));
    }

    /**
     * Informs all the others of how things stand, where each message of the conversation outdates the last. So that they do
     * not pile up behind slow speech, it is put off while two of this protocol's wait to be said, and then only the latest
     * is sent.
     *
     * @param content is asked as the message is sent, with the team locked
     */
    public void sendLatest(String conversation, Supplier<Term> content) {
        synchronized (team) {
            if (team.backlog(protocol) < LONGEST_BACKLOG) {
                putOff.remove(conversation);
                send(Performative.INFORM, conversation, content.get());
            } else if (putOff.put(conversation, content) == null) {
                team.after(team.retry(), () -> tryAgain(conversation));
            }
        }
    }

    private void tryAgain(String conversation) {
        Supplier<Term> content = putOff.remove(conversation);
        if (content != null) {
            sendLatest(conversation, content);
        }
    }

    /** Answers the sender of a message, in its conversation. */
    public void reply(Message to, Performative performative, Term content) {
        send(performative, to.conversation(), content, to.sender());
    }

    /** Logs that a handler makes no sense of a message: as a warning, the first time for each sender and reason. */
    public void ignore(Message message, String why) {
        ignore(message.sender(), why);
    }

    void ignore(String sender, String why) {
        team.complaints.note("ignored a " + protocol + " message from '" + sender + "'", why);
    }

    void deliver(MessagePercept heard) {
        Intent intent = heard.intent();
        Term content = intent.term().orElse(null);
        String conversation = intent.fields().get(Intent.Field.CONVERSATION_ID);
        Consumer<Message> handler =
                content == null ? null : handlers.get(new Kind(intent.performative(), content.type()));
        if (content == null || handler == null) {
            ignore(heard.sender(), "the protocol has no " + intent.performative() + " with such content");
            return;
        }
        if (conversation == null || conversation.length() > LONGEST_CONVERSATION_ID) {
            ignore(heard.sender(), "its conversation id is missing, or too long");
            return;
        }
        for (Attribute attribute : content.type().attributes()) {
            if (attribute.isRequired() && content.valueOf(attribute) == null) {
                ignore(heard.sender(), "it lacks " + attribute.name());
                return;
            }
        }
        handler.accept(new Message(heard.sender(), conversation, content));
    }

    private Concept concept(String name) {
        return team.layer().schema().concept(name);
    }
}
