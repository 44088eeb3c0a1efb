package org.ciga.benchmarks.chaos;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.ciga.benchmarks.arena.Findings;
import org.ciga.benchmarks.proxy.Mishap;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;

/** Adds up a run that has ended. */
record Verdict(Accounts accounts, List<Line> lines, List<Player> players) {
    private static final Column HITS = new Column("hits", "hits");

    Findings give(Report report, double seconds) {
        long messagesLost = sum(player -> player.hearsay.lost());
        Map<String, Long> wrongs = new LinkedHashMap<>();
        wrongs.put("lost", accounts.lost() + messagesLost);
        wrongs.put("run_twice", accounts.runTwice());
        wrongs.put("wrong_views", sum(player -> player.wrongViews + player.hearsay.unheard()));
        wrongs.put("messages_lost", messagesLost);
        wrongs.put("messages_twice", sum(player -> player.hearsay.twice()));
        wrongs.put("minds_told_out_of_order", sum(player -> player.hearsay.isOutOfOrder() ? 1 : 0));

        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("actions", accounts.size());
        summary.put("faults", lines.stream().mapToLong(Line::faults).sum());
        summary.putAll(wrongs);
        summary.put("actions_started", accounts.run());
        summary.put("resumes", lines.stream().mapToLong(line -> line.resumes).sum());
        summary.put("messages", sum(player -> player.hearsay.atBody.size()));
        summary.put("views_checked", sum(player -> player.viewsChecked));
        summary.put("seconds", Math.round(seconds));
        describe(report);
        return new Findings(
                summary,
                wrongs.entrySet().stream()
                        .filter(wrong -> wrong.getValue() != 0)
                        .map(wrong -> wrong.getKey() + " is " + wrong.getValue())
                        .toList());
    }

    private void describe(Report report) {
        Table table = report.table("faults", "the faults that met bytes on a connection that was whole until then");
        for (Mishap mishap : Mishap.values()) {
            String name = mishap.name().toLowerCase(Locale.ROOT);
            long hits = lines.stream()
                    .mapToLong(line -> line.proxy.hits().getOrDefault(mishap, 0L))
                    .sum();
            table.add(name, name.replace('_', ' ')).put(HITS, (double) hits);
        }
        report.note(
                players.size() + " bodies on " + lines.size()
                        + " links, half binary and half JSON, each through a faulty proxy. The seed fixes the random choices, and not the timing.");
        report.note(
                "The game's action code records each start and end by a serial number. An action is lost unless its mind is told one final status that agrees with that record. So is a message that its body heard and its mind did not.");
        report.note(
                "Each view that is read must hold only what was perceivable in its tick. After quiet it must equal brute force, as must a fresh view of the same body.");
    }

    private long sum(ToLongFunction<Player> count) {
        return players.stream().mapToLong(count).sum();
    }
}
