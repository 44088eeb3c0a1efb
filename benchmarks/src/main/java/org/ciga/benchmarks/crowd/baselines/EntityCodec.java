package org.ciga.benchmarks.crowd.baselines;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.ontology.Vec3;

/** An entity through Jackson's streaming API, its quickest, with the field names encoded beforehand. */
final class EntityCodec {
    private static final SerializableString ID = new SerializedString("id");

    private static final SerializableString POSITION = new SerializedString(Percept.POSITION);
    private static final SerializableString HEADING = new SerializedString(Percept.HEADING);
    private static final SerializableString HEALTH = new SerializedString(Percept.HEALTH);
    private static final SerializableString WARMTH = new SerializedString(Percept.WARMTH);
    private static final SerializableString FACTION = new SerializedString(Percept.FACTION);
    private static final SerializableString SHOUTING = new SerializedString(Percept.SHOUTING);

    private EntityCodec() {}

    /** An entity as a mind holds it. */
    record Parsed(
            String id,
            float x,
            float y,
            float z,
            float heading,
            float health,
            float warmth,
            String faction,
            boolean shouting) {
        Percept toPercept() {
            return new Percept(id, Percept.attributes(new Vec3(x, y, z), heading, health, warmth, faction, shouting));
        }
    }

    static void write(Creature creature, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeFieldName(ID);
        out.writeString(creature.id);

        out.writeFieldName(POSITION);
        out.writeStartArray();
        out.writeNumber(creature.x);
        out.writeNumber(creature.y);
        out.writeNumber(creature.z);
        out.writeEndArray();
        out.writeFieldName(HEADING);
        out.writeNumber(creature.heading);
        out.writeFieldName(HEALTH);
        out.writeNumber(creature.health);
        out.writeFieldName(WARMTH);
        out.writeNumber(creature.warmth);
        out.writeFieldName(FACTION);
        out.writeString(creature.faction.word());
        out.writeFieldName(SHOUTING);
        out.writeBoolean(creature.shouting);
        out.writeEndObject();
    }

    /** Reads one agent's view, whose opening bracket has been read. */
    static List<Parsed> readView(JsonParser in) throws IOException {
        List<Parsed> view = new ArrayList<>();
        while (in.nextToken() == JsonToken.START_OBJECT) {
            view.add(read(in));
        }
        return view;
    }

    /** Holds the views that were read, by the agents' indexes, to brute force. */
    static long prove(Crowd crowd, List<List<Parsed>> views) {
        return Proof.ofPlainSight(crowd)
                .check(agent -> views.get(agent).stream().map(Parsed::toPercept).toList());
    }

    private static Parsed read(JsonParser in) throws IOException {
        String id = field(in, ID).getText();

        field(in, POSITION);
        float x = nextFloat(in);
        float y = nextFloat(in);
        float z = nextFloat(in);
        in.nextToken();
        float heading = field(in, HEADING).getFloatValue();
        float health = field(in, HEALTH).getFloatValue();
        float warmth = field(in, WARMTH).getFloatValue();
        String faction = field(in, FACTION).getText();
        boolean shouting = field(in, SHOUTING).getBooleanValue();
        in.nextToken();
        return new Parsed(id, x, y, z, heading, health, warmth, faction, shouting);
    }

    /** Moves to a field's value. Counting on the order of the fields saves looking their names up. */
    private static JsonParser field(JsonParser in, SerializableString name) throws IOException {
        if (!in.nextFieldName(name)) {
            throw new IOException("expected the field " + name + " at " + in.currentLocation());
        }
        in.nextToken();
        return in;
    }

    private static float nextFloat(JsonParser in) throws IOException {
        in.nextToken();
        return in.getFloatValue();
    }
}
