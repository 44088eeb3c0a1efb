package org.ciga.physical.internal.world;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.ciga.physical.bridging.VectorReader;

/**
 * The innermost loops of a tick. They look alike because each must call the game's function itself: the JIT compiler
 * inlines a call only where one place always calls one function. For the same reason a busy {@link Source} gets its
 * own {@link #copy} of this class, so it must have no state and no lambdas.
 */
final class PollingLoops implements Poller {
    /** A new class with this one's code; or this one, where classes cannot be defined at run time. */
    static Poller copy() {
        try (InputStream code = PollingLoops.class.getResourceAsStream("PollingLoops.class")) {
            return code == null
                    ? new PollingLoops()
                    : (Poller) MethodHandles.lookup()
                            .defineHiddenClass(code.readAllBytes(), true)
                            .lookupClass()
                            .getDeclaredConstructor()
                            .newInstance();
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            return new PollingLoops();
        }
    }

    @Override
    public long numbers(ToDoubleFunction<Object> function, Column column, long rows) {
        long changed = 0;
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            Object handle = column.handle(row);
            try {
                changed |= handle == null
                        ? 0
                        : keep(column, row, Double.doubleToRawLongBits(function.applyAsDouble(handle)));
            } catch (Throwable thrown) {
                column.fail(row, thrown);
            }
        }
        return changed;
    }

    @Override
    public long integers(ToLongFunction<Object> function, Column column, long rows) {
        long changed = 0;
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            Object handle = column.handle(row);
            try {
                changed |= handle == null ? 0 : keep(column, row, function.applyAsLong(handle));
            } catch (Throwable thrown) {
                column.fail(row, thrown);
            }
        }
        return changed;
    }

    @Override
    public long flags(Predicate<Object> function, Column column, long rows) {
        long changed = 0;
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            Object handle = column.handle(row);
            try {
                changed |= handle == null ? 0 : keep(column, row, function.test(handle) ? 1 : 0);
            } catch (Throwable thrown) {
                column.fail(row, thrown);
            }
        }
        return changed;
    }

    @Override
    public long vectors(VectorReader<Object> function, RawVector out, Column column, long rows) {
        long changed = 0;
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            Object handle = column.handle(row);
            try {
                if (handle != null) {
                    out.clear();
                    function.read(handle, out);
                    int at = Column.AXES * (column.first + row);
                    long x = out.isGiven() ? Double.doubleToRawLongBits(out.x) : Column.NOT_GIVEN;
                    long differing = swap(column.bits, at, x)
                            | swap(column.bits, at + 1, Double.doubleToRawLongBits(out.y))
                            | swap(column.bits, at + 2, Double.doubleToRawLongBits(out.z));
                    // No branch, since no one can predict what moves.
                    changed |= (differing | -differing) >>> 63 << row;
                }
            } catch (Throwable thrown) {
                column.fail(row, thrown);
            }
        }
        return changed;
    }

    @Override
    public long constants(Function<Object, ?> function, Column column, long rows) {
        long changed = 0;
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            Object handle = column.handle(row);
            try {
                Object given = handle == null ? null : function.apply(handle);
                if (given != column.constant(row)) {
                    // Other text than a string may change in place, and would then pass for the same.
                    column.constants[column.first + row] = given instanceof CharSequence text ? text.toString() : given;
                    changed |= 1L << row;
                }
            } catch (Throwable thrown) {
                column.fail(row, thrown);
            }
        }
        return changed;
    }

    /** Stores a row's word, and returns the row's bit if it is new. Few are, so the branch is cheap. */
    private static long keep(Column column, int row, long word) {
        if (column.bits[column.first + row] == word) {
            return 0;
        }
        column.bits[column.first + row] = word;
        return 1L << row;
    }

    /** Stores a word, and returns the bits in which it is new. */
    private static long swap(long[] words, int at, long word) {
        long differing = words[at] ^ word;
        words[at] = word;
        return differing;
    }
}
