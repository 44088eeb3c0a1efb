package org.ciga.benchmarks.reporting;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Writes numbers for people. */
final class Figures {
    private Figures() {}

    /** Three significant digits, or all that come before the point. */
    static String format(double figure) {
        if (Math.abs(figure) >= 100 || !Double.isFinite(figure)) {
            return String.format(Locale.ROOT, "%,.0f", figure);
        }
        return BigDecimal.valueOf(figure)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Sets lines of cells in columns: the first to the left, and the rest to the right. */
    static String align(List<List<String>> lines) {
        int[] widths = new int[lines.get(0).size()];
        for (List<String> line : lines) {
            Arrays.setAll(widths, i -> Math.max(widths[i], line.get(i).length()));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            StringBuilder cells = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - line.get(i).length());
                cells.append("  ").append(i == 0 ? line.get(i) + padding : padding + line.get(i));
            }
            text.append(cells.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
