package org.ciga.transport.internal.binary;

import java.util.ArrayList;
import java.util.List;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Values;

/** The latest version of each object that a link has been told of. */
final class ObjectTable {
    private final Schema schema;
    private final Layouts layouts;
    private final List<Identity> identities = new ArrayList<>();
    private final List<Values> latest = new ArrayList<>();

    ObjectTable(Schema schema) {
        this.schema = schema;
        layouts = new Layouts(schema);
    }

    int size() {
        return identities.size();
    }

    Identity identity(int object) {
        return identities.get(object);
    }

    Values latest(int object) {
        return latest.get(object);
    }

    /** Applies the first part of a frame. */
    void read(ByteReader in) {
        long object = -1;
        for (long head = in.unsigned(); head != 0; head = in.unsigned()) {
            object += head >>> FrameFormat.LOW_BITS;
            boolean declares = (head & FrameFormat.DECLARES) != 0;
            if (object < 0 || object >= size() + (declares ? 1 : 0)) {
                throw in.bad("names object number " + object + ", which it has not declared");
            }
            Values next = declares
                    ? declare((int) object, in)
                    : latest.get((int) object).copy();
            if ((head & FrameFormat.CLEARS) != 0) {
                next.clear(in.unsigned());
            }
            BinaryValues.readInto(next, in);
            latest.set((int) object, next);
        }
    }

    private Values declare(int object, ByteReader in) {
        Identity identity = new Identity(in.text(), in.unsigned(), in.oneOf(schema.concepts(), "class"));
        if (identity.type().kind() != Concept.Kind.OBJECT
                || identity.type().attributes().size() > Layout.MAX_ATTRIBUTES) {
            throw in.bad("declares an object of class " + identity.type().name() + ", which cannot have objects");
        }
        Values values = new Values(layouts.of(identity.type()));
        if (object == size()) {
            identities.add(identity);
            latest.add(values);
        } else {
            identities.set(object, identity);
        }
        return values;
    }
}
