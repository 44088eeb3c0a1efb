package org.ciga.benchmarks.measuring;

import java.util.Arrays;

/** Measurements of one quantity. All are kept, so that percentiles are exact. */
public final class Samples {
    private double[] values = new double[1024];
    private int count;

    public void add(double value) {
        if (count == values.length) {
            values = Arrays.copyOf(values, 2 * count);
        }
        values[count++] = value;
    }

    public int count() {
        return count;
    }

    public double median() {
        return percentile(50);
    }

    public double max() {
        return percentile(100);
    }

    /** The least sample that this percentage of them do not exceed. */
    public double percentile(int percent) {
        Arrays.sort(values, 0, count);
        return values[(int) Math.ceil((double) percent * count / 100) - 1];
    }
}
