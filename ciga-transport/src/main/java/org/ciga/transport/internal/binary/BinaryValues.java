package org.ciga.transport.internal.binary;

import java.util.List;
import java.util.Objects;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Image;
import org.ciga.ontology.None;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** Values, terms and object states. The schema gives their types, so none is tagged. */
final class BinaryValues {

    private BinaryValues() {}

    static void write(Term term, ByteWriter out) {
        out.unsigned(term.type().index());
        for (Attribute attribute : term.type().attributes()) {
            Object value = term.valueOf(attribute);
            if (value != null) {
                out.unsigned(attribute.index() + 1L);
                write(attribute, value, out);
            }
        }
        out.put(0);
    }

    static Term readTerm(Schema schema, ByteReader in) {
        Concept type = in.oneOf(schema.concepts(), "class");
        in.spend(Weight.ofEmptyTerm(type));
        @Nullable Object[] values = new Object[type.attributes().size()];
        for (int next = in.index(values.length + 1, "attribute");
                next > 0;
                next = in.index(values.length + 1, "attribute")) {
            in.spend(Weight.ITEM);
            values[next - 1] = read(type.attributes().get(next - 1), in);
        }
        return Term.ofCanonical(type, values);
    }

    /** Writes the masked attributes, which must all have values. */
    static void write(Values values, long mask, ByteWriter out) {
        out.unsigned(mask);

        Layout layout = values.layout();
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            switch (layout.storage(index)) {
                case FLOAT -> out.int32(values.word(index, 0));
                case DOUBLE -> out.float64(values.getNumber(index));
                case INTEGER -> out.signed(values.integer(index));
                case BOOLEAN, CHOICE -> out.unsigned(values.word(index, 0));
                case VECTOR -> {
                    out.int32(values.word(index, 0));
                    out.int32(values.word(index, 1));
                    out.int32(values.word(index, 2));
                }
                case OBJECT -> write(layout.attribute(index), Objects.requireNonNull(values.get(index)), out);
            }
        }
    }

    static void readInto(Values values, ByteReader in) {
        Layout layout = values.layout();
        for (long rest = readMask(layout, in); rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            switch (layout.storage(index)) {
                case FLOAT -> values.setNumber(index, in.float32());
                case DOUBLE -> values.setNumber(index, in.float64());
                case INTEGER -> values.setInteger(index, in.signed());
                case BOOLEAN -> values.setWord(index, in.index(2, "truth value"));
                case CHOICE ->
                    values.setWord(
                            index, in.index(layout.attribute(index).choices().size(), "choice"));
                case VECTOR -> values.setVector(index, in.float32(), in.float32(), in.float32());
                case OBJECT -> values.set(index, read(layout.attribute(index), in));
            }
        }
    }

    static long readMask(Layout layout, ByteReader in) {
        long mask = in.unsigned();
        if ((mask & ~layout.all()) != 0) {
            throw in.bad("names an attribute that " + layout.type().name() + " lacks");
        }
        return mask;
    }

    private static void write(Attribute attribute, Object value, ByteWriter out) {
        if (value instanceof List<?> items) {
            out.unsigned(items.size());
            items.forEach(item -> write(attribute, item, out));
            return;
        }
        switch (attribute.type()) {
            case FLOAT -> out.float32((Float) value);
            case DOUBLE -> out.float64((Double) value);
            case INTEGER -> out.signed((Long) value);
            case BOOLEAN -> out.put((Boolean) value ? 1 : 0);
            case TEXT -> out.text((String) value);
            case ENUMERATION -> out.unsigned(attribute.choices().indexOf((String) value));
            case REFERENCE -> out.text(value == None.NONE ? "" : (String) value);
            case IMAGE -> out.image((Image) value);
            case VECTOR -> {
                Vec3 vector = (Vec3) value;
                out.float32((float) vector.x());
                out.float32((float) vector.y());
                out.float32((float) vector.z());
            }
        }
    }

    private static Object read(Attribute attribute, ByteReader in) {
        return attribute.isList() ? in.list(() -> readItem(attribute, in)) : readItem(attribute, in);
    }

    private static Object readItem(Attribute attribute, ByteReader in) {
        return switch (attribute.type()) {
            case FLOAT -> Float.valueOf(in.float32());
            case DOUBLE -> Double.valueOf(in.float64());
            case INTEGER -> Long.valueOf(in.signed());
            case BOOLEAN -> Boolean.valueOf(in.index(2, "truth value") == 1);
            case TEXT -> in.text();
            case IMAGE -> in.image();
            case ENUMERATION -> in.oneOf(attribute.choices(), "choice");
            case VECTOR -> new Vec3(in.float32(), in.float32(), in.float32());
            case REFERENCE -> {
                String id = in.text();
                if (id.isEmpty() && attribute.isList()) {
                    throw in.bad("has an empty id in the list '" + attribute.name() + "'");
                }
                yield id.isEmpty() ? None.NONE : id;
            }
        };
    }
}
