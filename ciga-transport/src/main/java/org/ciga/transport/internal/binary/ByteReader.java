package org.ciga.transport.internal.binary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ciga.ontology.Image;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Weight;

/** Reads what {@link ByteWriter} wrote. Whatever the bytes, it throws nothing but {@link BadMessage}. */
public final class ByteReader {
    private final byte[] bytes;
    private final int end;
    private final long maxWeight;
    private int at;
    private long weight;

    /** For bytes that this process wrote. */
    public ByteReader(byte[] bytes, int start, int end) {
        this(bytes, start, end, Long.MAX_VALUE);
    }

    /** Refuses to make more of the bytes than this {@link Weight}. */
    public ByteReader(byte[] bytes, int start, int end, long maxWeight) {
        this.bytes = bytes;
        this.at = start;
        this.end = end;
        this.maxWeight = maxWeight;
    }

    /** Comes before making something of this weight. */
    void spend(long more) {
        weight += more;
        if (weight > maxWeight) {
            throw BadMessage.tooManyValues();
        }
    }

    public long spent() {
        return weight;
    }

    boolean hasMore() {
        return at < end;
    }

    BadMessage bad(String problem) {
        return new BadMessage("a binary message " + problem + ", at byte " + at);
    }

    int octet() {
        if (at >= end) {
            throw bad("ends too soon");
        }
        return bytes[at++] & 0xFF;
    }

    long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int octet = octet();
            value |= (long) (octet & 0x7F) << shift;
            if (octet < 0x80) {
                return value;
            }
        }
        throw bad("has a number of more than 64 bits");
    }

    long signed() {
        long zigzag = unsigned();
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    /** How many items follow. Each takes a byte or more, so a false count cannot make a reader allocate much. */
    int count() {
        long count = unsigned();
        if (count < 0 || count > end - at) {
            throw bad("counts more items than it has bytes");
        }
        return (int) count;
    }

    <T> List<T> list(Supplier<T> item) {
        int count = count();
        spend((long) Weight.ITEM * count);
        List<T> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(item.get());
        }
        return Collections.unmodifiableList(items);
    }

    /** The item whose index comes next. */
    <T> T oneOf(List<T> items, String what) {
        return items.get(index(items.size(), what));
    }

    int index(int bound, String what) {
        long index = unsigned();
        if (index < 0 || index >= bound) {
            throw bad("names " + what + " number " + index + ", and there are " + bound);
        }
        return (int) index;
    }

    float float32() {
        return Float.intBitsToFloat(finite(int32()));
    }

    /** Returns the bits of a 32-bit number, unless it is NaN or infinite, as no value and no time is. */
    int finite(int bits) {
        if (!Float.isFinite(Float.intBitsToFloat(bits))) {
            throw notFinite();
        }
        return bits;
    }

    double float64() {
        double number = Double.longBitsToDouble((long) int32() << 32 | (int32() & 0xFFFF_FFFFL));
        if (!Double.isFinite(number)) {
            throw notFinite();
        }
        return number;
    }

    private BadMessage notFinite() {
        return bad("has a number that is not finite");
    }

    private int int32() {
        return octet() << 24 | octet() << 16 | octet() << 8 | octet();
    }

    /** Passes over so many bytes, which {@link #count} has checked, and returns where they start. */
    int skip(int length) {
        at += length;
        return at - length;
    }

    String text() {
        int length = count();
        spend(length);
        at += length;
        return new String(bytes, at - length, length, StandardCharsets.UTF_8);
    }

    Image image() {
        long width = unsigned();
        long height = unsigned();
        if (width < 1 || height < 1 || height > Image.MAX_PIXELS / width) {
            throw bad("has an image of " + width + " by " + height + ", where 1 to " + Image.MAX_PIXELS
                    + " pixels are allowed");
        }
        int length = (int) (3 * width * height);
        if (length > end - at) {
            throw bad("ends in the middle of an image");
        }
        spend(length);
        at += length;
        return Image.ofRgbBytes((int) width, (int) height, Arrays.copyOfRange(bytes, at - length, at));
    }

    Optional<String> optionalText() {
        return octet() == 0 ? Optional.empty() : Optional.of(text());
    }
}
