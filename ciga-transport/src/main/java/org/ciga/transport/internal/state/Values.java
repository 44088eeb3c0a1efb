package org.ciga.transport.internal.state;

import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The attribute values of one object, unboxed. Each setter says whether it changed anything.
 *
 * <p>The game updates its own in place. On the mind's side they are versions: once a view holds one, it is never
 * written again, and a change is made to a {@link #copy}.
 */
public final class Values {
    private static final Object[] NO_OBJECTS = {};

    private final Layout layout;
    private final long[] words;
    private final Object[] objects;
    private long present;

    public Values(Layout layout) {
        this(layout, new long[layout.words], layout.objects == 0 ? NO_OBJECTS : new Object[layout.objects], 0);
    }

    private Values(Layout layout, long[] words, Object[] objects, long present) {
        this.layout = layout;
        this.words = words;
        this.objects = objects;
        this.present = present;
    }

    public Values copy() {
        return new Values(layout, words.clone(), objects.length == 0 ? objects : objects.clone(), present);
    }

    public Layout layout() {
        return layout;
    }

    /** The mask of the attributes that have a value. */
    public long present() {
        return present;
    }

    public boolean has(int index) {
        return (present & 1L << index) != 0;
    }

    public boolean clear(long mask) {
        boolean had = (present & mask) != 0;
        present &= ~mask;
        return had;
    }

    /** An integer, a boolean as 0 or 1, or the index of a choice. */
    public long word(int index) {
        return words[layout.offsets[index]];
    }

    public boolean setWord(int index, long word) {
        int at = layout.offsets[index];
        boolean changed = !has(index) || words[at] != word;
        words[at] = word;
        present |= 1L << index;
        return changed;
    }

    /** A number of either width. */
    public double number(int index) {
        return Double.longBitsToDouble(word(index));
    }

    public boolean setNumber(int index, double number) {
        // Adding zero turns -0.0 into 0.0, so that equal numbers have equal bits.
        return setWord(index, Double.doubleToRawLongBits(number + 0.0));
    }

    public float x(int index) {
        return Float.intBitsToFloat((int) (word(index) >>> 32));
    }

    public float y(int index) {
        return Float.intBitsToFloat((int) word(index));
    }

    public float z(int index) {
        return Float.intBitsToFloat((int) words[layout.offsets[index] + 1]);
    }

    public boolean setVector(int index, float x, float y, float z) {
        int second = layout.offsets[index] + 1;
        boolean changed = words[second] != bits(z);
        words[second] = bits(z);
        return setWord(index, bits(x) << 32 | bits(y)) || changed;
    }

    private static long bits(float component) {
        return Float.floatToRawIntBits(component + 0f) & 0xFFFF_FFFFL;
    }

    /** The canonical value, boxed; null if there is none. */
    public @Nullable Object get(int index) {
        if (!has(index)) {
            return null;
        }
        return switch (layout.storage[index]) {
            case FLOAT -> Float.valueOf((float) number(index));
            case DOUBLE -> Double.valueOf(number(index));
            case INTEGER -> Long.valueOf(word(index));
            case BOOLEAN -> Boolean.valueOf(word(index) != 0);
            case CHOICE -> layout.attribute(index).choices().get((int) word(index));
            case VECTOR -> new Vec3(x(index), y(index), z(index));
            case OBJECT -> objects[layout.offsets[index]];
        };
    }

    /** Any kind of number, with no boxing; NaN if there is none. */
    public double getNumber(int index) {
        if (!has(index)) {
            return Double.NaN;
        }
        return switch (layout.storage[index]) {
            case FLOAT, DOUBLE -> number(index);
            case INTEGER -> (double) word(index);
            default -> Double.NaN;
        };
    }

    /** Stores a value that is already canonical. */
    public boolean set(int index, Object value) {
        return switch (layout.storage[index]) {
            case FLOAT, DOUBLE -> setNumber(index, ((Number) value).doubleValue());
            case INTEGER -> setWord(index, (Long) value);
            case BOOLEAN -> setWord(index, (Boolean) value ? 1 : 0);
            case CHOICE -> setWord(index, layout.attribute(index).choices().indexOf((String) value));
            case VECTOR -> {
                Vec3 vector = (Vec3) value;
                yield setVector(index, (float) vector.x(), (float) vector.y(), (float) vector.z());
            }
            case OBJECT -> {
                int at = layout.offsets[index];
                boolean changed = !has(index) || !value.equals(objects[at]);
                objects[at] = value;
                present |= 1L << index;
                yield changed;
            }
        };
    }

    /** Which of the masked attributes differ from another state of the same class, in value or in having one. */
    public long differences(Values other, long mask) {
        long different = (present ^ other.present) & mask;
        for (long rest = present & other.present & mask; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            int at = layout.offsets[index];
            boolean same = switch (layout.storage[index]) {
                case OBJECT -> objects[at].equals(other.objects[at]);
                case VECTOR -> words[at] == other.words[at] && words[at + 1] == other.words[at + 1];
                default -> words[at] == other.words[at];
            };
            if (!same) {
                different |= 1L << index;
            }
        }
        return different;
    }

    /** Makes the masked attributes equal to another state's, and returns those that changed. */
    public long take(Values other, long mask) {
        long different = differences(other, mask);
        for (long rest = different & other.present; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            int at = layout.offsets[index];
            switch (layout.storage[index]) {
                case OBJECT -> objects[at] = other.objects[at];
                case VECTOR -> System.arraycopy(other.words, at, words, at, 2);
                default -> words[at] = other.words[at];
            }
        }
        present ^= (present ^ other.present) & different;
        return different;
    }

    /** The metres between two objects' positions; NaN if either has none. */
    public double distanceTo(Values other) {
        int here = layout.position();
        int there = other.layout.position();
        if (!has(here) || !other.has(there)) {
            return Double.NaN;
        }
        double dx = (double) x(here) - other.x(there);
        double dy = (double) y(here) - other.y(there);
        double dz = (double) z(here) - other.z(there);
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
