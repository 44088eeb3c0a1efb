package org.ciga.protocol;

import java.util.Map;
import org.ciga.ontology.Concept;
import org.ciga.protocol.Intent.Field;

/**
 * The intent of a finished act that a body perceived from start to end.
 *
 * @param sender the id of the body that performed the act
 * @param act the class of the act, such as {@code Say}
 * @param intent what the sender meant; see {@link Intent#isFor} to tell being addressed from overhearing
 */
public record MessagePercept(String sender, Concept act, Intent intent) {
    /** The intent of an answer: addressed to the sender, or to its {@code REPLY_TO}, and in the same conversation. */
    public Intent reply(Performative performative) {
        Map<Field, String> asked = intent.fields();
        Intent reply = Intent.of(performative).to(asked.getOrDefault(Field.REPLY_TO, sender));
        for (Map.Entry<Field, String> field : asked.entrySet()) {
            reply = switch (field.getKey()) {
                case CONVERSATION_ID, PROTOCOL -> reply.with(field.getKey(), field.getValue());
                case REPLY_WITH -> reply.with(Field.IN_REPLY_TO, field.getValue());
                default -> reply;
            };
        }
        return reply;
    }
}
