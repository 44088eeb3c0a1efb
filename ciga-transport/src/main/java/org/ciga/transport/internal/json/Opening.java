package org.ciga.transport.internal.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.Set;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.message.BadMessage;

/**
 * What holds for the whole of a recording. It is kept in the JSON fields of a welcome, so that it can gain more.
 *
 * @param unimplemented the names of the ontology's actions and queries that the game had no code for
 */
public record Opening(Schema schema, boolean lockStep, Set<String> unimplemented) {
    /** Throws {@link BadMessage}, or what {@link Schema#fromJson} does. */
    public static Opening read(byte[] json, long maxWeight) {
        Fields in = new JsonInput(maxWeight).parse(json, 0, json.length);
        if (in == null) {
            throw new BadMessage("it is empty");
        }
        return new Opening(
                Schema.fromJson(in.raw("schema").toString()),
                in.text("clock").equals(JsonNotices.clock(true)),
                Set.copyOf(in.texts("unimplemented")));
    }

    public byte[] toJson() {
        ObjectNode out = Json.object().put("clock", JsonNotices.clock(lockStep));
        out.set("unimplemented", Json.tree(unimplemented.stream().sorted().toList()));
        return Json.bytes(out.putRawValue("schema", new RawValue(schema.toJson())));
    }
}
