package org.ciga.jade;

import jade.core.AID;
import jade.lang.acl.ACLMessage;
import jade.lang.acl.MessageTemplate;
import java.util.Optional;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;

/** Reads and writes what is special about a spoken {@link ACLMessage}. For whichever thread has the message. */
public final class Speech {
    static final String ACT = "ciga-act";
    static final String OVERHEARD_MARK = "ciga-overheard";

    /** A copy of the content, so that content which is set afterwards is text again. */
    private static final String TERM = "ciga-term";

    /** Matches what the body heard, and not what JADE delivered. */
    public static final MessageTemplate HEARD = marked(ACT);

    /** Matches what was meant for others. See {@link EmbodiedAgent#setOverhearing}. */
    public static final MessageTemplate OVERHEARD = marked(OVERHEARD_MARK);

    private Speech() {}

    private static MessageTemplate marked(String parameter) {
        return new MessageTemplate(message -> message.getUserDefinedParameter(parameter) != null);
    }

    /** The class of the act that carried a heard message, such as {@code Say}. */
    public static Optional<String> actOf(ACLMessage message) {
        return Optional.ofNullable(message.getUserDefinedParameter(ACT));
    }

    /** The exact id of the body at an address that came from {@link EmbodiedAgent#addressOf} or a heard message. */
    public static Optional<String> bodyOf(AID address) {
        return Addresses.bodyIn(address);
    }

    /** Makes a term of the ontology the content. {@code getContent} then gives it as JSON. */
    public static void setTerm(ACLMessage message, Term term) {
        String json = TermJson.write(term);
        message.setContent(json);
        message.addUserDefinedParameter(TERM, json);
    }

    /** The content, if it is a term. Text is never taken for one, whatever it looks like. */
    public static Optional<Term> termOf(ACLMessage message, Schema schema) {
        return Optional.ofNullable(message.getUserDefinedParameter(TERM))
                .filter(json -> json.equals(message.getContent()))
                .map(json -> TermJson.read(json, schema));
    }
}
