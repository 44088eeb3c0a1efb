package org.ciga.transport.internal.binary;

import java.util.Arrays;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.state.Edition;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Values;

/** The latest version of each object that a link has been told of. */
final class ObjectTable {
    private final Schema schema;
    private final Layouts layouts;
    private Identity[] identities = new Identity[0];
    private Edition latest = Edition.EMPTY;
    private int size;

    ObjectTable(Schema schema) {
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
                BinaryValues.readInto(next, in);
            }
            draft.set((int) object, next);
        }
        latest = draft.publish();
    }

    private static void move(Values values, ByteReader in) {
        int position = values.layout().position();
        if (!values.has(position)) {
            throw in.bad("moves an object that has no position");
        }
        values.setVectorBits(
                position,
                values.word(position, 0) + (int) in.signed(),
                values.word(position, 1) + (int) in.signed(),
                values.word(position, 2) + (int) in.signed());
    }

    private Values declare(int object, ByteReader in) {
        Identity identity = new Identity(in.text(), in.unsigned(), in.oneOf(schema.concepts(), "class"));
        if (identity.type().kind() != Concept.Kind.OBJECT
                || identity.type().attributes().size() > Layout.MAX_ATTRIBUTES) {
            throw in.bad("declares an object of class " + identity.type().name() + ", which cannot have objects");
        }
        if (object == identities.length) {
            identities = Arrays.copyOf(identities, 16 + 2 * object);
        }
        size = Math.max(size, object + 1);
        identities[object] = identity;
        return new Values(layouts.of(identity.type()));
    }
}
