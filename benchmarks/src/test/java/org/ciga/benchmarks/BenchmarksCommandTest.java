package org.ciga.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ciga.benchmarks.crowd.CrowdBenchmark;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Part;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each benchmark at its tiny size, with all of its proofs. No figure that depends on speed is asserted. */
class BenchmarksCommandTest {
    private record Run(int status, String out, String err) {
        JsonNode summary() throws IOException {
            assertThat(status).as(err).isZero();
            assertThat(out.lines()).hasSize(1);
            return new ObjectMapper().readTree(out);
        }
    }

    private static Run run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = BenchmarksCommand.run(new PrintWriter(out, true), new PrintWriter(err, true), args);
        return new Run(status, out.toString(), err.toString());
    }

    @Test
    @Timeout(180) // It starts some forty games, which a crowded machine makes slow.
    void crowdProvesEveryVariantAndGivesEveryHeadlineFigure() throws IOException {
        JsonNode summary = run("crowd", "--tiny", "--json").summary();

        for (String field : List.of(
                "sparse_vs_json",
                "dense_vs_json",
                "large_vs_json",
                "sparse_vs_jason",
                "sparse_over_floor",
                "both_sides_vs_json",
                "bytes_vs_json")) {
            assertThat(summary.path(field).doubleValue()).as(field).isPositive().isFinite();
        }
        assertThat(summary.path("allocated_bytes_per_tick").isNumber()).isTrue();
        JsonNode tables = summary.path("tables");
        assertThat(summary.path("sparse_vs_json").doubleValue())
                .isEqualTo(tables.at("/sparse/json/game_side_ms").doubleValue()
                        / tables.at("/sparse/ciga/game_side_ms").doubleValue());
        assertThat(tables.at("/harsh-game/harsh/blocked").doubleValue())
                .isStrictlyBetween(
                        0.0, tables.at("/harsh-game/harsh/wall_tests").doubleValue());
        assertThat(tables.path("stages")
                        .path("sparse/ciga")
                        .path("bodies_sensed")
                        .intValue())
                .isEqualTo(20);
        assertThat(tables.at("/budget/announcing").has("oldest_view_max_ticks")).isTrue();
        assertThat(tables.at("/churn/1000").has("growth_mb")).isTrue();
        assertThat(tables.at("/watching/observed").has("update_cpu_ms")).isTrue();
    }

    @Test
    void theHelpNamesEveryPartOfTheCrowd() {
        String parts = new CrowdBenchmark(new Settings(1, true))
                .parts().stream().map(Part::name).collect(Collectors.joining(", "));

        assertThat(run("crowd", "--help").out).containsIgnoringWhitespaces("Parts: " + parts + ".");
    }

    @Test
    void roundTripChecksEveryAnswerAndComparesWithGrpc() throws IOException {
        JsonNode summary = run("round-trip", "--tiny", "--json", "--seed", "7").summary();

        JsonNode latency = summary.at("/tables/latency");
        assertThat(latency.fieldNames()).toIterable().containsExactly("sockets", "grpc", "ciga");
        assertThat(summary.path("p50_vs_grpc").doubleValue())
                .isEqualTo(latency.at("/grpc/p50_us").doubleValue()
                        / latency.at("/ciga/p50_us").doubleValue());
        assertThat(summary.at("/tables/lock-step/10/acting_ticks_per_second").doubleValue())
                .isPositive();
    }

    @Test
    void ontologyLoadsEveryShapeAndBothKindsOfFileInANewJvm() throws Exception {
        JsonNode tables = run("ontology", "--tiny", "--json").summary().path("tables");

        assertThat(tables.path("first").fieldNames()).toIterable().containsExactly("owl", "schema");
        assertThat(tables.path("shapes")).hasSize(5);
        assertThat(tables.findValues("cpu_ms")).hasSize(7).allMatch(millis -> millis.doubleValue() > 0);
    }

    @Test
    void navigationReportsItsBakesAndFindsPathsOnBothMaps() throws Exception {
        JsonNode summary = run("navigation", "--tiny", "--json").summary();

        assertThat(summary.path("cold_bake_ms")).isEqualTo(summary.at("/tables/bake/cold/p50_ms"));
        assertThat(summary.at("/tables/paths/mesh/found_percent").doubleValue()).isGreaterThan(50);
        assertThat(summary.at("/tables/paths/graph/found_percent").doubleValue())
                .isGreaterThan(50);
        assertThat(summary.at("/tables/obstacles/change/p99_ms").doubleValue()).isPositive();
    }

    @Test
    void quagentsReportsItsTicks() throws Exception {
        JsonNode summary =
                run("quagents", "--tiny", "--json", "--only", "walking").summary();

        assertThat(summary.path("walking_tick_p99_ms").doubleValue())
                .isPositive()
                .isEqualTo(summary.at("/tables/walking/gateway/p99_ms").doubleValue());
    }

    @Test
    void onePartGivesItsTableItsTargetAndAChart(@TempDir Path folder) throws Exception {
        Path chart = folder.resolve("dense.svg");

        Run run = run("crowd", "--tiny", "--only", "dense", "--chart", chart.toString());

        assertThat(run.out)
                .contains("CBOR snapshots")
                .containsPattern("dense_vs_json .* 50 +100 ")
                .doesNotContain("sparse");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(chart.toFile())
                        .getElementsByTagName("circle")
                        .getLength())
                .isEqualTo(6);
    }

    @Test
    @Timeout(180)
    void chaosLosesNothingThroughItsFaults() throws IOException {
        JsonNode summary = run("chaos", "--tiny", "--json").summary();

        for (String field : List.of("actions", "actions_started", "faults", "messages", "views_checked")) {
            assertThat(summary.path(field).longValue()).as(field).isPositive();
        }
        for (String field : List.of("lost", "run_twice", "wrong_views")) {
            assertThat(summary.path(field).asText()).as(field).isEqualTo("0");
        }
    }

    @Test
    @Timeout(300)
    void aClusterLosesNoMindWithAKilledNode() throws IOException {
        JsonNode summary = run("cluster", "--tiny", "--json").summary();

        assertThat(summary.path("nodes").intValue()).isEqualTo(3);
        for (String field : List.of("minds", "minds_on_killed_node", "recovery_seconds", "actions")) {
            assertThat(summary.path(field).doubleValue()).as(field).isPositive();
        }
        for (String field : List.of("minds_lost", "actions_run_twice", "actions_skipped")) {
            assertThat(summary.path(field).asText()).as(field).isEqualTo("0");
        }
    }

    @Test
    @Timeout(180)
    void soakHasMindsComeAndGoAndReadsEveryGauge() throws IOException {
        JsonNode summary = run("soak", "--tiny", "--json").summary();

        assertThat(summary.path("takeovers").longValue()).isPositive();
        assertThat(summary.path("flat").isBoolean()).isTrue();
        for (String gauge : List.of("heap_kb", "direct_kb", "threads", "open_files")) {
            assertThat(summary.path(gauge).path("max").longValue()).as(gauge).isPositive();
        }
    }

    @Test
    void oneVariantRunsAlone() throws IOException {
        JsonNode summary = run("crowd", "--tiny", "--json", "--alone", "minds/nearest", "--seconds", "0.01")
                .summary();

        assertThat(summary.at("/tables/minds").fieldNames()).toIterable().containsExactly("nearest");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stampede | stampede",
                "crowd --only sparse,thin | there is no part 'thin'; choose from sparse, dense",
                "crowd --alone sparse | there is no variant 'sparse'; choose from sparse/floor",
                "crowd --alone sparse/ciga --only dense | --alone cannot go with --only",
                "crowd --alone sparse/ciga --seconds 0 | --seconds must be above 0",
                "crowd --seconds 5 | --seconds goes with --alone",
                "crowd --only heap --chart heap.svg | --chart needs one of the parts sparse, dense, large",
                "round-trip --chart no-such-folder/chart.svg | cannot write the chart to",
                "soak --minutes 0 | --minutes must be 2 or more",
                "round-trip --seed x | --seed"
            })
    void wrongUseIsRefusedAtOnceInOneLine(String args, String complaint) {
        Run run = run(args.split(" ", -1));

        assertThat(run.status).isEqualTo(2);
        assertThat(run.out).isEmpty();
        assertThat(run.err).contains(complaint).hasLineCount(1);
    }
}
