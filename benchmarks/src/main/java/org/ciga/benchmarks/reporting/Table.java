package org.ciga.benchmarks.reporting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Named rows of figures. A row may lack some columns. */
public final class Table {
    final String name;
    final String title;
    final Map<String, Row> rows = new LinkedHashMap<>();

    Table(String name, String title) {
        this.name = name;
        this.title = title;
    }

    /** One line of a table. */
    public static final class Row {
        final String label;
        final Map<Column, Double> figures = new LinkedHashMap<>();

        private Row(String label) {
            this.label = label;
        }

        public Row put(Column column, double figure) {
            figures.put(column, figure);
            return this;
        }
    }

    /** Adds a row, with its key in JSON and its label for people. */
    public Row add(String key, String label) {
        Row row = new Row(label);
        rows.put(key, row);
        return row;
    }

    String toText() {
        List<Column> columns = rows.values().stream()
                .flatMap(row -> row.figures.keySet().stream())
                .distinct()
                .toList();
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.concat(Stream.of(""), columns.stream().map(Column::heading))
                .toList());
        for (Row row : rows.values()) {
            Stream<String> cells =
                    columns.stream().map(row.figures::get).map(figure -> figure == null ? "" : Figures.format(figure));
            lines.add(Stream.concat(Stream.of(row.label), cells).toList());
        }
        return name + ": " + title + "\n" + Figures.align(lines);
    }
}
