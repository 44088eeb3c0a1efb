package org.ciga.benchmarks.reporting;

/** A headline figure, by its field in the summary. Less is better where the aim lies below what it must reach. */
public record Target(String field, String meaning, double mustReach, double aim) {
    boolean isCeiling() {
        return aim < mustReach;
    }

    String verdict(double value) {
        return meets(value, aim) ? "aim reached" : meets(value, mustReach) ? "reached" : "MISSED";
    }

    private boolean meets(double value, double bound) {
        return isCeiling() ? value <= bound : value >= bound;
    }
}
