package org.ciga.fuzzing;

/** Faults that throw nothing by themselves. */
final class Findings {
    private Findings() {}

    /** Tells a refusal that CIGA worded from an exception of the same class that a library threw at it. */
    static void requireOurs(IllegalArgumentException refusal) {
        if (refusal.getMessage() == null
                || !refusal.getStackTrace()[0].getClassName().startsWith("org.ciga.")) {
            throw refusal;
        }
    }

    static void require(boolean holds, String promise) {
        if (!holds) {
            throw new AssertionError("it does not hold that " + promise);
        }
    }
}
