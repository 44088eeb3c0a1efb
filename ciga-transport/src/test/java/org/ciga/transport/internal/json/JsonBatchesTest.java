package org.ciga.transport.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.transport.internal.Depot.SCHEMA;
import static org.ciga.transport.internal.Depot.contents;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.Depot;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.ViewBudget;
import org.ciga.transport.internal.state.Snapshot;
import org.ciga.transport.internal.state.SnapshotBuilder;
import org.junit.jupiter.api.Test;

/** A body's batches, one after another, from the writer of {@code percepts} lines to their reader. */
class JsonBatchesTest {
    private static final List<ToMind> FRESH_STARTS =
            List.of(new ToMind.Released("ann", new Reason("withdrawn", "gone")), new ToMind.NewWorld(2));

    private final List<byte[]> lines = new ArrayList<>();
    private final JsonBatchWriter writer = new JsonBatchWriter(lines::add);
    private JsonBatchReader reader = reader(Long.MAX_VALUE);

    private static JsonBatchReader reader(long memory) {
        return new JsonBatchReader(SCHEMA, 0, new ViewBudget(memory), () -> 1);
    }

    /** Adds crates that are all new. */
    private static Snapshot plus(Snapshot view, int crates, Map<String, ?> attributes) {
        SnapshotBuilder next = new SnapshotBuilder(view, 0);
        for (int i = 0; i < crates; i++) {
            next.add(Depot.crate("box" + next.size()), 0, Depot.values(attributes), -1L);
        }
        return next.build();
    }

    private static ToMind.Batch batch(String body, Snapshot view, long dropped, boolean turn) {
        return new ToMind.Batch(body, 1, 0.5, view, List.of(), dropped, List.of(), List.of(), turn);
    }

    /** Null if the reader gets none. */
    private ToMind.Batch send(ToMind.Batch batch) {
        lines.clear();
        writer.write(batch);
        ToMind.Batch read = null;
        for (byte[] line : lines) {
            assertThat(read).as("a batch before the last part").isNull();
            read = reader.read(new JsonInput(Integer.MAX_VALUE).parse(line, 0, line.length));
        }
        return read;
    }

    private ToMind.Batch send(Snapshot view) {
        return send(batch("ann", view, 0, false));
    }

    private void assertRefused(Runnable sending, String problem) {
        assertThatExceptionOfType(BadMessage.class).isThrownBy(sending::run).withMessageContaining(problem);
    }

    @Test
    void aBatchIsSentOnlyIfItHasNewsAndSaysNoMoreThanThat() {
        Snapshot view = plus(Snapshot.EMPTY, 1, Map.of());
        send(view);
        assertThat(lines.get(0)).asString(UTF_8).doesNotContain("dropped", "turn", "unknown");

        assertThat(send(view)).isNull();
        assertThat(send(batch("ann", view, 1, false)).dropped()).isEqualTo(1);
        assertThat(send(batch("ann", view, 0, true)).turn()).isTrue();
    }

    @Test
    void aBatchOverTheLimitOfALineComesInPartsThatFit() {
        Snapshot view = plus(Snapshot.EMPTY, 20, Map.of("address", "x".repeat(Limits.MESSAGE_BYTES / 16)));

        assertThat(contents(send(view).view())).isEqualTo(contents(view));
        assertThat(lines).hasSize(2).allMatch(line -> line.length <= Limits.MESSAGE_BYTES);
    }

    @Test
    void aPartOfManySmallObjectsFitsWithItsCommas() {
        writer.write(batch("ann", plus(Snapshot.EMPTY, 13_000, Map.of()), 0, false));

        assertThat(lines).hasSize(2).allMatch(line -> line.length <= Limits.MESSAGE_BYTES);
    }

    @Test
    void anObjectOverTheLimitOfALineIsNotPrecededByAnEmptyPart() {
        Snapshot view = plus(Snapshot.EMPTY, 1, Map.of("address", "x".repeat(Limits.MESSAGE_BYTES)));

        writer.write(batch("ann", view, 0, false));

        assertThat(lines).hasSize(1);
    }

    @Test
    void aReleaseOrANewWorldStartsTheViewAnewAndFreesItsMemory() {
        reader = reader(2000);
        Snapshot view = plus(Snapshot.EMPTY, 1, Map.of());
        for (ToMind start : FRESH_STARTS) {
            for (int round = 0; round < 10; round++) {
                assertThat(send(view).view().size()).isEqualTo(1);
                writer.observe(start);
                reader.observe(start);
            }
        }
    }

    @Test
    void eachObjectInViewCountsAgainstTheMindsMemory() {
        reader = reader(2000);
        Snapshot view = Snapshot.EMPTY;
        for (int crates = 1; crates <= 6; crates++) {
            view = plus(view, 1, Map.of());
            assertThat(send(view).view().size()).isEqualTo(crates);
        }
        Snapshot tooMany = plus(view, 1, Map.of());

        assertRefused(() -> send(tooMany), "the objects in view would take more than 2000");
    }

    @Test
    void textsCountAgainstTheMindsMemory() {
        reader = reader(10_000);
        Snapshot one = plus(Snapshot.EMPTY, 1, Map.of("address", "x".repeat(3000)));
        send(one);

        assertRefused(() -> send(plus(one, 1, Map.of("address", "y".repeat(3000)))), "the objects in view");
    }

    @Test
    void thePartsOfABatchMayTogetherWeighNoMoreThanTheMindsMemory() {
        byte[] line = "{\"more\":true}".getBytes(UTF_8);
        Fields part = new JsonInput(1 << 20).parse(line, 0, line.length);
        reader = reader(2 * part.weight);

        assertThat(reader.read(part)).isNull();
        assertThat(reader.read(part)).isNull();
        assertRefused(() -> reader.read(part), "the parts of a batch");
    }

    @Test
    void perceptsMayComeForNoMoreBodiesThanTheMindAskedFor() {
        send(batch("ann", Snapshot.EMPTY, 0, true));

        assertRefused(() -> send(batch("bob", Snapshot.EMPTY, 0, true)), "more bodies than the mind has asked for");
    }

    @Test
    void anObjectCannotLeaveBeforeItHasAppeared() {
        writer.write(batch("ann", plus(Snapshot.EMPTY, 1, Map.of()), 0, false));

        assertRefused(() -> send(Snapshot.EMPTY), "'box0' is disappeared, but it never appeared");
    }
}
