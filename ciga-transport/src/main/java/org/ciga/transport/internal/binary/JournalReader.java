package org.ciga.transport.internal.binary;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.journal.BodyState;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Entry;
import org.ciga.transport.internal.journal.Inquiry;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.json.Fields;
import org.ciga.transport.internal.json.JsonInput;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Departures.Departure;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Values;

/** Tells a journal what a {@link JournalWriter} was told. Whatever the bytes, it throws nothing but {@link BadMessage}. */
public final class JournalReader {
    /** A bound on entities' numbers, so that a damaged one cannot make a reader allocate much. */
    private static final int NUMBERS = 1 << 22;

    private final Schema schema;
    private final byte[] bytes;
    private final ByteReader in;
    private final Journal journal;
    private final long maxWeight;
    private long lastNumber;

    private JournalReader(Schema schema, byte[] bytes, Journal journal, long maxWeight) {
        this.schema = schema;
        this.bytes = bytes;
        this.journal = journal;
        this.maxWeight = maxWeight;
        in = new ByteReader(bytes, 0, bytes.length, maxWeight);
    }

    /** Refuses to make more of the bytes than this {@link Weight}. */
    public static void read(Schema schema, byte[] bytes, Journal journal, long maxWeight) {
        JournalReader reader = new JournalReader(schema, bytes, journal, maxWeight);
        while (reader.in.hasMore()) {
            reader.readRecord();
        }
    }

    private void readRecord() {
        switch (in.octet()) {
            case JournalFormat.CLOCK -> journal.clock(BinaryTime.read(in), in.unsigned());
            case JournalFormat.ENTITY -> journal.entity(number(), in.text(), type());
            case JournalFormat.ENTITY_GONE -> journal.entityGone(number());
            case JournalFormat.PLACE -> journal.place(number(), in.float32(), in.float32(), in.float32());
            case JournalFormat.NO_PLACE -> journal.noPlace(number());
            case JournalFormat.SHAPE -> journal.shape(number(), in.float32(), in.float32(), in.float32(), in.float32());
            case JournalFormat.WALLS -> journal.walls(walls());
            case JournalFormat.WALL_HEIGHTS -> journal.wallHeights(walls());
            case JournalFormat.WINDOWS -> journal.windows(walls());
            case JournalFormat.SPOTLIGHT -> journal.spotlight(in.optionalText());
            case JournalFormat.BODY -> journal.body(body());
            case JournalFormat.BODY_GONE -> journal.bodyGone(in.text());
            case JournalFormat.SENSED -> journal.sensed(in.text(), (int) in.unsigned(), flag(), numbers());
            case JournalFormat.FRAME -> frame();
            case JournalFormat.RELEASED -> journal.released(in.unsigned(), in.text(), reason());
            case JournalFormat.INHERITED -> journal.inherited(estate());
            case JournalFormat.LINK_GONE -> journal.linkGone(in.unsigned());
            case JournalFormat.NEW_WORLD -> journal.newWorld();
            case JournalFormat.DEED ->
                journal.deed(new Deed(in.unsigned(), in.text(), in.text(), in.text(), term(), intent(), in.float64()));
            case JournalFormat.FEEDBACK ->
                journal.feedback(in.unsigned(), BinaryPercepts.readAction(schema, in), in.float64());
            case JournalFormat.ENTRY -> journal.entry(entry());
            case JournalFormat.COUNTERS -> journal.counters(map(in::signed));
            case JournalFormat.INQUIRY -> journal.inquiry(inquiry());
            case JournalFormat.REMEMBERS -> remembers();
            default -> throw in.bad("has a record of an unknown kind");
        }
    }

    private int number() {
        lastNumber += in.signed();
        if (lastNumber < 0 || lastNumber >= NUMBERS) {
            throw in.bad("names entity number " + lastNumber);
        }
        return (int) lastNumber;
    }

    /** How many items follow, of which each will have this weight. */
    private int countOf(long weight) {
        int count = in.count();
        in.spend(count * weight);
        return count;
    }

    private int[] numbers() {
        int[] numbers = new int[countOf(Integer.BYTES)];
        Arrays.setAll(numbers, unused -> in.index(NUMBERS, "entity"));
        return numbers;
    }

    private boolean flag() {
        return in.octet() != 0;
    }

    private Concept type() {
        return in.oneOf(schema.concepts(), "class");
    }

    private <T> Optional<T> optional(Supplier<T> value) {
        return flag() ? Optional.of(value.get()) : Optional.empty();
    }

    private <T> Map<String, T> map(Supplier<T> value) {
        Map<String, T> map = new LinkedHashMap<>();
        for (int left = countOf(2 * Weight.ITEM); left > 0; left--) {
            map.put(in.text(), value.get());
        }
        return map;
    }

    private Optional<Term> term() {
        return optional(() -> BinaryValues.readTerm(schema, in));
    }

    private Optional<Intent> intent() {
        return optional(() -> BinaryPercepts.readIntent(schema, in));
    }

    private float[] walls() {
        float[] ends = new float[countOf(Float.BYTES)];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = in.float32();
        }
        return ends;
    }

    private BodyState body() {
        int number = number();
        return new BodyState(
                in.text(),
                number,
                type(),
                in.optionalText(),
                flag(),
                in.list(() -> new BodyState.Reach(in.text(), in.float64(), in.float64(), in.float64())),
                in.list(in::text));
    }

    private void frame() {
        long link = in.unsigned();
        int length = in.count();
        int start = in.skip(length);
        journal.frame(link, bytes, start, start + length);
    }

    private ToMind.Inherited estate() {
        int length = in.count();
        Fields json = new JsonInput(maxWeight).parse(bytes, in.skip(length), length);
        try {
            if (json != null && JsonNotices.read(schema, json) instanceof ToMind.Inherited estate) {
                return estate;
            }
        } catch (IllegalArgumentException e) {
            throw in.bad("has an inheritance that its ontology does not allow: " + e.getMessage());
        }
        throw in.bad("has something else in place of an inheritance");
    }

    private Reason reason() {
        return new Reason(in.text(), in.text());
    }

    private Inquiry inquiry() {
        String body = in.text();
        Term query = BinaryValues.readTerm(schema, in);
        Optional<Term> answer = term();
        return new Inquiry(body, query, answer, answer.isPresent() ? Optional.empty() : Optional.of(reason()));
    }

    private void remembers() {
        Layouts layouts = new Layouts(schema);
        journal.remembers(in.text(), in.list(() -> {
            Identity object = ObjectTable.readIdentity(schema, in);
            in.spend(ObjectTable.weight(object));
            Values values = new Values(layouts.of(object.type()));
            BinaryValues.readInto(values, in);
            return new Departure(new Sighting(object, values, -1L), flag(), in.float64());
        }));
    }

    private Entry entry() {
        return new Entry(
                in.unsigned(),
                in.unsigned(),
                in.float64(),
                in.oneOf(JournalFormat.KINDS, "kind"),
                in.optionalText(),
                optional(() -> new Vec3(in.float32(), in.float32(), in.float32())),
                term(),
                intent(),
                flag(),
                in.text(),
                map(() -> optional(() -> new Explanation(JournalFormat.stage(in.text(), in), in.text()))
                        .orElse(Explanation.PERCEIVED)));
    }
}
