package org.ciga.transport.internal.observing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameWriter;
import org.ciga.transport.internal.binary.JournalWriter;
import org.ciga.transport.internal.journal.BodyState;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.state.Departures.Departure;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Values;
import org.junit.jupiter.api.Test;

/** What a scene keeps, whatever a file tells it. */
class SceneLimitsTest {
    private static final int LIMIT = 256 << 10;
    private static final Schema SCHEMA = schema();
    private static final Concept PARCEL = SCHEMA.concept("Parcel");
    private static final Identity BOX = new Identity("box", 1, PARCEL);

    private static Schema schema() {
        try {
            return Schema.fromJson(new ObjectMapper()
                    .readTree(SceneLimitsTest.class.getResourceAsStream("/version-1/to-mind.jsonl"))
                    .get("schema")
                    .toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Values addressed(int chars) {
        Values values = new Values(new Layouts(SCHEMA).of(PARCEL));
        values.set(PARCEL.attribute("address").index(), "x".repeat(chars));
        return values;
    }

    private static Deed deed(long number) {
        return new Deed(number, "ann", "m" + number, "Say", Optional.empty(), Optional.empty(), 0);
    }

    private static void send(Journal journal, long link, FrameWriter frame) {
        ByteWriter out = new ByteWriter();
        frame.finish(1, 0, out);
        journal.frame(link, out.array(), 0, out.size());
    }

    /** A frame in which the box, with a new address, comes into a body's view and leaves again. */
    private static void passBy(Journal journal, long link, int body, boolean opens, int chars) {
        FrameWriter frame = new FrameWriter();
        frame.table().declare(0, BOX, addressed(chars), -1L);
        frame.begin(body, opens ? "body " + body : null);
        frame.show(0, addressed(0).present());
        frame.leave(0, false);
        frame.end(null, false);
        send(journal, link, frame);
    }

    private static Scene play(int slices, ObjIntConsumer<Journal> slice) {
        Scene scene = new Scene(SCHEMA);
        scene.limitTo(LIMIT);
        JournalWriter journal = new JournalWriter();
        for (int i = 0; i < slices; i++) {
            slice.accept(journal, i);
            scene.apply(journal.take());
        }
        return scene;
    }

    @Test
    void noKindOfRecordPilesUpPastTheLimit() {
        List<Departure> memory = List.of(new Departure(new Sighting(BOX, addressed(9), -1L), false, 0));
        Map<String, ObjIntConsumer<Journal>> floods = Map.of(
                "entities",
                (journal, i) -> journal.entity(i, "e", PARCEL),
                "one high number",
                (journal, i) -> journal.entity(4_000_000, "e", PARCEL),
                "bodies",
                (journal, i) ->
                        journal.body(new BodyState("b" + i, 0, PARCEL, Optional.empty(), true, List.of(), List.of())),
                "scans with no clock",
                (journal, i) -> journal.sensed("ann", 1, true, new int[9]),
                "pending actions",
                (journal, i) -> journal.deed(deed(i)),
                "memories",
                (journal, i) -> journal.remembers("b" + i, memory),
                "links",
                (journal, i) -> send(journal, i, new FrameWriter()),
                "what many bodies remember",
                (journal, i) -> passBy(journal, 1, i / 400, i % 400 == 0, 0),
                "the texts of one object that is remembered many times",
                (journal, i) -> passBy(journal, 1, 0, i == 0, i < 400 ? 1000 : 0));

        floods.forEach((kind, flood) -> assertThatThrownBy(() -> play(4000, flood), kind)
                .as(kind)
                .isInstanceOfSatisfying(
                        BadMessage.class,
                        e -> assertThat(e.isTooLarge()).as(kind).isTrue()));
    }

    @Test
    void whatComesAndGoesDoesNotCount() {
        Scene scene = play(4000, (journal, i) -> {
            journal.entity(0, "e" + i, PARCEL);
            passBy(journal, i, 0, true, 1000);
            journal.linkGone(i);
            journal.deed(deed(i));
            journal.feedback(i, ActionPercept.of("m" + i, ActionStatus.SUCCEEDED), 0);
        });

        assertThat(scene.deedsAfter(3998)).containsExactly(deed(3999));
    }

    @Test
    void anActionKeepsItsLastReportsThroughProgressItsEndAndAKeyframe() throws IOException {
        Scene scene = play(1, (journal, i) -> {
            journal.deed(deed(1));
            for (int serial = 0; serial < 40; serial++) {
                Term report = SCHEMA.concept("Stamped").partialTerm(Map.of("serial", serial));
                journal.feedback(1, ActionPercept.of("m1", ActionStatus.RUNNING).withReports(List.of(report)), 0);
            }
            journal.feedback(1, ActionPercept.of("m1", ActionStatus.SUCCEEDED), 1);
        });
        Scene sought = new Scene(SCHEMA);
        sought.restart(Past.whole(scene));

        for (Scene each : List.of(scene, sought)) {
            String sent = new String(new Lens(each).changes(Scope.WORLD).get(0), UTF_8);
            assertThat(new ObjectMapper()
                            .readTree(sent)
                            .at("/actions/0/reports")
                            .findValuesAsText("serial"))
                    .isEqualTo(IntStream.range(8, 40).mapToObj(String::valueOf).toList());
        }
    }
}
