package org.ciga.benchmarks.reporting;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** All that a run has measured. */
public final class Report {
    private final String benchmark;
    private final Map<String, Object> conditions;
    private final Map<Target, Double> headlines = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    final Map<String, Table> tables = new LinkedHashMap<>();

    public Report(String benchmark, Map<String, Object> conditions) {
        this.benchmark = benchmark;
        this.conditions = conditions;
    }

    /** The table of this name, which is started if it is new. One that several parts add to stands after the last. */
    public Table table(String name, String title) {
        Table table = Objects.requireNonNullElse(tables.remove(name), new Table(name, title));
        tables.put(name, table);
        return table;
    }

    public void headline(Target target, double figure) {
        headlines.put(target, figure);
    }

    /** Says how figures were measured. A note that is given twice is shown once. */
    public void note(String method) {
        notes.add(method);
    }

    /** One line, with the headline figures at its top level. */
    public String toJson() {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode summary = mapper.createObjectNode().put("benchmark", benchmark);
        headlines.forEach((target, figure) -> summary.put(target.field(), figure));
        ObjectNode targets = summary.putObject("targets");
        headlines.forEach((target, figure) -> targets.putObject(target.field())
                .put("must_reach", target.mustReach())
                .put("aim", target.aim())
                .put("verdict", target.verdict(figure)));
        ObjectNode allTables = summary.putObject("tables");
        for (Table table : tables.values()) {
            ObjectNode rows = allTables.putObject(table.name);
            table.rows.forEach((key, row) -> {
                ObjectNode figures = rows.putObject(key);
                row.figures.forEach((column, figure) -> figures.put(column.key(), figure));
            });
        }
        summary.set("conditions", mapper.valueToTree(conditions));
        summary.set("method", mapper.valueToTree(notes));
        return summary.toString();
    }

    /** The tables and the method, and last the headline figures beside their targets. */
    public String toText() {
        List<String> sections = new ArrayList<>();
        sections.add(conditions.entrySet().stream()
                .map(condition -> condition.getKey() + " " + condition.getValue())
                .collect(Collectors.joining(", ", benchmark + ": ", "\n")));
        tables.values().forEach(table -> sections.add(table.toText()));
        sections.add(notes.stream().map(note -> "- " + note + "\n").collect(Collectors.joining("", "method:\n", "")));
        if (!headlines.isEmpty()) {
            sections.add("summary:\n" + headlinesAsText());
        }
        return String.join("\n", sections).stripTrailing();
    }

    private String headlinesAsText() {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("", "measured", "must reach", "aim", ""));
        headlines.forEach((target, figure) -> lines.add(List.of(
                target.field() + " (" + target.meaning() + ")",
                Figures.format(figure),
                (target.isCeiling() ? "at most " : "") + Figures.format(target.mustReach()),
                Figures.format(target.aim()),
                target.verdict(figure))));
        return Figures.align(lines);
    }
}
