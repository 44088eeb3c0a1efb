package org.ciga.transport.internal.binary;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ViewBudget;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Edition;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Values;

/** The latest version of each object that a link has been told of. */
final class ObjectTable {
    private final Schema schema;
    private final Layouts layouts;
    private final ViewBudget budget;
    private Identity[] identities = new Identity[0];

    /** By object number, how many views have it. */
    private int[] viewers = new int[0];

    private Edition latest = Edition.EMPTY;
    private int size;

    ObjectTable(Schema schema, ViewBudget budget) {
        this.budget = budget;
        this.schema = schema;
        layouts = new Layouts(schema);
    }

    int size() {
        return size;
    }

    Identity identity(int object) {
        return identities[object];
    }

    Edition latest() {
        return latest;
    }

    void enterView(int object) {
        viewers[object]++;
        budget.add(budget.place());
    }

    void leaveView(int object) {
        viewers[object]--;
        budget.add(-budget.place());
    }

    long departureWeight() {
        return Math.max(Weight.ITEM, budget.place());
    }

    Stream<Sighting> objects() {
        return IntStream.range(0, size).mapToObj(object -> new Sighting(identities[object], latest.get(object), -1L));
    }

    /** Applies the first part of a frame. */
    void read(ByteReader in) {
        Edition.Draft draft = latest.new Draft();
        long object = -1;
        for (long head = in.unsigned(); head != 0; head = in.unsigned()) {
            object += head >>> FrameFormat.LOW_BITS;
            int kind = (int) head & FrameFormat.LOW_MASK;
            if (object < 0 || object >= size + (kind == FrameFormat.DECLARES ? 1 : 0)) {
                throw in.bad("names object number " + object + ", which it has not declared");
            }
            Values next = kind == FrameFormat.DECLARES
                    ? declare((int) object, in)
                    : draft.get((int) object).copy();
            if (kind == FrameFormat.CLEARS) {
                next.clear(in.unsigned());
            }
            if (kind == FrameFormat.MOVES) {
                move(next, in);
            } else {
                readValues(next, in);
            }
            draft.set((int) object, next);
        }
        latest = draft.publish();
    }

    /** Only texts and lists spend anything of a reader here. */
    void readValues(Values into, ByteReader in) {
        long before = in.spent();
        BinaryValues.readInto(into, in);
        budget.addTexts(in.spent() - before);
    }

    private static void move(Values values, ByteReader in) {
        int position = values.layout().position();
        if (!values.has(position)) {
            throw in.bad("moves an object that has no position");
        }
        values.setVectorBits(
                position,
                in.finite(values.word(position, 0) + (int) in.signed()),
                in.finite(values.word(position, 1) + (int) in.signed()),
                in.finite(values.word(position, 2) + (int) in.signed()));
    }

    static Identity readIdentity(Schema schema, ByteReader in) {
        Identity identity = new Identity(
                BadMessage.checkId("an object's id", in.text()), in.unsigned(), in.oneOf(schema.concepts(), "class"));
        if (identity.type().kind() != Concept.Kind.OBJECT
                || identity.type().attributes().size() > Layout.MAX_ATTRIBUTES) {
            throw in.bad("declares an object of class " + identity.type().name() + ", which cannot have objects");
        }
        return identity;
    }

    private Values declare(int object, ByteReader in) {
        Identity identity = readIdentity(schema, in);
        if (object == identities.length) {
            identities = Arrays.copyOf(identities, 16 + 2 * object);
            viewers = Arrays.copyOf(viewers, identities.length);
        }
        if (viewers[object] > 0) {
            throw in.bad("declares object number " + object + " anew, though it is in view");
        }
        budget.add(weight(identity) - (object < size ? weight(identities[object]) : 0));
        size = Math.max(size, object + 1);
        identities[object] = identity;
        return new Values(layouts.of(identity.type()));
    }

    static long weight(Identity object) {
        return Weight.ofObject(object.type().attributes().size()) + Weight.of(object.id());
    }
}
