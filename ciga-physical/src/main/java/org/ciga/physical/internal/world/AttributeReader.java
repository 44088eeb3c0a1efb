package org.ciga.physical.internal.world;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.ValueType;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** Reads one attribute from the game, checks it and stores it. There is one kind for each way to avoid boxing. */
abstract class AttributeReader {
    final Attribute attribute;
    final int index;
    final World world;
    final double scale;
    private final String place;

    /** Where a reader belongs; {@code place} names its bridge in reports. */
    record Site(Attribute attribute, String place, World world) {}

    AttributeReader(Site site) {
        attribute = site.attribute();
        index = attribute.index();
        world = site.world();
        scale = world.units().scale(attribute);
        place = site.place();
    }

    /** Returns whether the stored value changed. A bad value leaves the attribute with none. */
    final boolean read(Object handle, Values into) {
        try {
            return store(handle, into);
        } catch (Throwable thrown) {
            report(thrown);
            return into.clear(1L << index);
        }
    }

    abstract boolean store(Object handle, Values into);

    final void report(Throwable thrown) {
        world.faults().thrown(place, thrown);
    }

    final void report(String problem) {
        world.faults().report(place, problem);
    }

    /** Stores any value the slow way, or reports why the ontology does not allow it. */
    final boolean storeChecked(@Nullable Object value, Values into) {
        try {
            if (value != null) {
                return into.set(index, attribute.canonical(value));
            }
            report("gave null");
        } catch (IllegalArgumentException e) {
            report("gave a bad value: " + e.getMessage());
        }
        return into.clear(1L << index);
    }

    static final class OfNumber extends AttributeReader {
        private final ToDoubleFunction<Object> reader;
        private final boolean narrow = attribute.type() == ValueType.FLOAT;

        OfNumber(Site site, ToDoubleFunction<Object> reader) {
            super(site);
            this.reader = reader;
        }

        @Override
        boolean store(Object handle, Values into) {
            double exact = reader.applyAsDouble(handle) / scale;
            double number = narrow ? (float) exact : exact;
            if (!attribute.accepts(number)) {
                return storeChecked(exact, into);
            }
            boolean slight = into.has(index) && Math.abs(number - into.number(index)) < attribute.smallestChange();
            return !slight && into.setNumber(index, number);
        }
    }

    static final class OfInteger extends AttributeReader {
        private final ToLongFunction<Object> reader;

        OfInteger(Site site, ToLongFunction<Object> reader) {
            super(site);
            this.reader = reader;
        }

        @Override
        boolean store(Object handle, Values into) {
            long given = reader.applyAsLong(handle);
            long whole = scale == 1 ? given : Math.round(given / scale);
            if (!attribute.accepts((double) whole)) {
                return storeChecked(whole, into);
            }
            boolean slight =
                    into.has(index) && Math.abs((double) whole - into.word(index)) < attribute.smallestChange();
            return !slight && into.setWord(index, whole);
        }
    }

    static final class OfFlag extends AttributeReader {
        private final Predicate<Object> reader;

        /** Whether false and true have passed the ontology's check, since a class may allow only one. */
        private final boolean[] allowed = new boolean[2];

        OfFlag(Site site, Predicate<Object> reader) {
            super(site);
            this.reader = reader;
        }

        @Override
        boolean store(Object handle, Values into) {
            int flag = reader.test(handle) ? 1 : 0;
            if (allowed[flag]) {
                return into.setWord(index, flag);
            }
            boolean changed = storeChecked(flag == 1, into);
            allowed[flag] = into.has(index);
            return changed;
        }
    }

    static final class OfChoice extends AttributeReader {
        private final Function<Object, ?> reader;
        private final Map<Object, Long> indexes = new HashMap<>();

        OfChoice(Site site, Function<Object, ?> reader) {
            super(site);
            this.reader = reader;
        }

        @Override
        boolean store(Object handle, Values into) {
            Object choice = reader.apply(handle);
            Long known = indexes.get(choice);
            if (known != null) {
                return into.setWord(index, known);
            }
            boolean changed = storeChecked(choice, into);
            // Other kinds of text may change in place, or be new each time.
            if (into.has(index) && (choice instanceof String || choice instanceof Enum<?>)) {
                indexes.put(choice, into.word(index));
            }
            return changed;
        }
    }
}
