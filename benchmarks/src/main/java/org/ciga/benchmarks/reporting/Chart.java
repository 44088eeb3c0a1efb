package org.ciga.benchmarks.reporting;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Draws one column of some tables as SVG. It plots dots, since a bar's length means nothing on a log scale. It has no
 * background, and its colours are mid-tones that show on light and dark pages alike.
 *
 * @param axis what the column measures, with its unit
 * @param unit follows each figure
 * @param tables the names of the tables; those that a report lacks are left out
 */
public record Chart(String title, String axis, String unit, Column column, List<String> tables) {
    private static final int WIDTH = 780;
    private static final int PLOT_LEFT = 270;
    private static final int PLOT_RIGHT = 705;
    private static final int LINE = 21;
    private static final String INK = "#777e87";
    private static final String ACCENT = "#d9620f";
    private static final String ACCENTED_ROW = "ciga";

    /** Whole powers of ten, from one at or below the least figure to one above the greatest. */
    private record Decades(int first, int last) {
        double x(double figure) {
            return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * (Math.log10(figure) - first) / (last - first);
        }
    }

    public String draw(Report report) {
        List<Table> drawn =
                tables.stream().map(report.tables::get).filter(Objects::nonNull).toList();
        double[] exponents = drawn.stream()
                .flatMap(table -> table.rows.values().stream())
                .mapToDouble(row -> Math.floor(Math.log10(figure(row))))
                .sorted()
                .toArray();
        Decades decades = new Decades((int) exponents[0], (int) exponents[exponents.length - 1] + 1);
        StringBuilder marks = new StringBuilder(text(8, 22, "font-size='16' font-weight='bold'", title));
        int y = 30;
        for (Table table : drawn) {
            y = drawTable(marks, table, decades, y + LINE + 6);
        }
        for (int exponent = decades.first; exponent <= decades.last; exponent++) {
            double power = Math.pow(10, exponent);
            marks.append(text(decades.x(power), y + 28, "text-anchor='middle'", Figures.format(power)));
        }
        marks.append(text((PLOT_LEFT + PLOT_RIGHT) / 2.0, y + 48, "text-anchor='middle'", axis + ", log scale"));
        return format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' role='img'"
                        + " font-family='sans-serif' font-size='13' fill='%3$s'>\n<title>%4$s</title>\n%5$s</svg>\n",
                WIDTH, y + 60, INK, escape(title), marks);
    }

    /** Returns the height of its last row. */
    private int drawTable(StringBuilder marks, Table table, Decades decades, int top) {
        marks.append(text(8, top + 4, "font-weight='bold'", table.name + ": " + table.title));
        int bottom = top + LINE * table.rows.size();
        for (int exponent = decades.first; exponent <= decades.last; exponent++) {
            double x = decades.x(Math.pow(10, exponent));
            marks.append(line(x, top + 12, x, bottom + 10));
        }
        int y = top;
        for (Map.Entry<String, Table.Row> row : table.rows.entrySet()) {
            y += LINE;
            double figure = figure(row.getValue());
            double x = decades.x(figure);
            marks.append(row.getKey().equals(ACCENTED_ROW) ? "<g fill='" + ACCENT + "' font-weight='bold'>\n" : "<g>\n")
                    .append(text(PLOT_LEFT - 12, y + 4, "text-anchor='end'", row.getValue().label))
                    .append(line(PLOT_LEFT, y, x, y))
                    .append(format("<circle cx='%.1f' cy='%d' r='5'/>\n", x, y))
                    .append(text(x + 10, y + 4, "text-anchor='start'", Figures.format(figure) + " " + unit))
                    .append("</g>\n");
        }
        return bottom;
    }

    private double figure(Table.Row row) {
        return Objects.requireNonNull(row.figures.get(column));
    }

    private static String line(double x1, double y1, double x2, double y2) {
        return format(
                "<line x1='%.1f' y1='%.1f' x2='%.1f' y2='%.1f' stroke='%s' stroke-opacity='0.3'/>\n",
                x1, y1, x2, y2, INK);
    }

    private static String text(double x, double y, String style, String words) {
        return format("<text x='%.1f' y='%.1f' %s>%s</text>\n", x, y, style, escape(words));
    }

    private static String escape(String words) {
        return words.replace("&", "&amp;").replace("<", "&lt;");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the module's only use of Error Prone's library.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
