package org.ciga.cognitive;

/**
 * A test of attributes that can narrow a {@link Type}. It is a condition, so it is true, false or unknown, and its
 * {@link #toString} is in the condition language. Get one from a {@link Field}. Immutable.
 *
 * @param <T> the generated interface that has those attributes
 */
public final class Criterion<T extends Typed> {
    private final String text;

    Criterion(String text) {
        this.text = text;
    }

    /** Holds of what is at most this many metres from the perceiving body. */
    public static Criterion<Typed> within(double metres) {
        return new Criterion<>("distance <= " + number(metres));
    }

    /** Holds where the criterion is known to be false. */
    public static <T extends Typed> Criterion<T> not(Criterion<T> criterion) {
        return new Criterion<>("not " + criterion);
    }

    /** Holds where both do. */
    public <U extends T> Criterion<U> and(Criterion<? super U> other) {
        return new Criterion<>("(" + text + " and " + other + ")");
    }

    /** Holds where either does. */
    public <U extends T> Criterion<U> or(Criterion<? super U> other) {
        return new Criterion<>("(" + text + " or " + other + ")");
    }

    @Override
    public String toString() {
        return text;
    }

    static String name(String iri) {
        return quoted(iri, "`");
    }

    static String quoted(String text, String quote) {
        return quote + text.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote;
    }

    static String number(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("a criterion needs a finite number, not " + value);
        }
        return Double.toString(value);
    }
}
