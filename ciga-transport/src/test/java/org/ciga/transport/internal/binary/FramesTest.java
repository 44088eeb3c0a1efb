package org.ciga.transport.internal.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.transport.internal.Depot.SCHEMA;
import static org.ciga.transport.internal.Depot.bit;
import static org.ciga.transport.internal.Depot.contents;
import static org.ciga.transport.internal.Depot.crate;
import static org.ciga.transport.internal.Depot.values;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Change;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.ViewBudget;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.ObjectChange;
import org.ciga.transport.internal.state.Snapshot;
import org.ciga.transport.internal.state.Stride;
import org.ciga.transport.internal.state.Values;
import org.junit.jupiter.api.Test;

/** A link's frames, one after another, from the writer to the reader. */
class FramesTest {
    private static final long ALL = values(Map.of()).layout().all();
    private static final long CRATE_WEIGHT = 2 * Weight.ITEM + Weight.of("box") + 12L * Long.bitCount(ALL);

    private final FrameWriter frame = new FrameWriter();
    private FrameReader reader = new FrameReader(SCHEMA, 0);
    private int lastFrameBytes;

    private void limit(long memory, int bodies) {
        reader = new FrameReader(SCHEMA, 0, new ViewBudget(memory), () -> bodies);
    }

    private List<ToMind.Batch> send() {
        return send(Long.MAX_VALUE);
    }

    private List<ToMind.Batch> send(long maxWeight) {
        ByteWriter out = new ByteWriter();
        frame.finish(1, 0.5, out);
        lastFrameBytes = out.size();
        List<ToMind.Batch> batches = new ArrayList<>();
        reader.read(new ByteReader(out.array(), 0, out.size(), maxWeight), batches::add);
        return batches;
    }

    private Snapshot sendForOne() {
        List<ToMind.Batch> batches = send();
        assertThat(batches).hasSize(1);
        return batches.get(0).view();
    }

    private void assertRefused(String problem) {
        assertThatExceptionOfType(BadMessage.class).isThrownBy(this::send).withMessageContaining(problem);
    }

    private void declare(int number, String id, Map<String, ?> attributes) {
        frame.table().declare(number, crate(id), values(attributes), ALL);
    }

    private void resize(float size) {
        frame.table().update(0, values(Map.of("size", size)), bit("size"));
    }

    /** Opens a body that sees these objects. */
    private void open(int body, int... objects) {
        frame.begin(body, "body" + body);
        frame.follow();
        IntStream.of(objects).forEach(object -> frame.show(object, ALL));
        frame.end(null, false);
    }

    private void section(int body, Runnable changes) {
        frame.begin(body, null);
        changes.run();
        frame.end(null, false);
    }

    private Snapshot showBox(Map<String, ?> attributes) {
        declare(0, "box", attributes);
        open(0, 0);
        return sendForOne();
    }

    @Test
    void theTableSetsClearsAndMovesAndAViewThatFollowsHasItAll() {
        declare(0, "box", Map.of("size", 1f, "heat", 2.0));
        declare(1, "lid", Map.of("position", new Vec3(1, 1, 1)));
        open(0, 0, 1);
        send();

        frame.table().update(0, values(Map.of("size", 3f, "serial", 9L)), bit("size") | bit("heat"));
        frame.table().move(1, Stride.of(1 << 19, -(1 << 20), 1 << 18));
        assertThat(frame.table().entries()).isEqualTo(2);
        frame.onlyFollow(0, false);

        assertThat(contents(sendForOne()))
                .isEqualTo(Map.of(
                        "box", Map.of("size", 3f), "lid", Map.of("position", new Vec3(1.0625, 0.9375, 1.03125))));
    }

    @Test
    void aViewThatDoesNotFollowTakesOnlyTheValuesThatItNames() {
        showBox(Map.of("size", 1f, "heat", 1.0));

        frame.table().update(0, values(Map.of("size", 2f, "heat", 2.0)), bit("size") | bit("heat"));
        section(0, () -> frame.update(0, ALL, bit("size"), values(Map.of()), 0));

        assertThat(sendForOne().get(0).attributes()).isEqualTo(Map.of("size", 2f, "heat", 1.0));
    }

    @Test
    void viewsThatAgreeWithTheTableInAllThatTheyKnowShareItsValues() {
        declare(0, "box", Map.of("size", 1f, "heat", 1.0));
        open(0, 0);
        open(1, 0);
        send();

        frame.table().update(0, values(Map.of("size", 2f, "heat", 2.0)), bit("size") | bit("heat"));
        section(0, () -> frame.update(0, bit("size"), bit("size"), values(Map.of()), 0));
        frame.onlyFollow(1, false);
        List<ToMind.Batch> batches = send();

        assertThat(batches.get(0).view().get(0).values())
                .isSameAs(batches.get(1).view().get(0).values());
    }

    @Test
    void anObjectLeavesAsDestroyedOrAsDisappeared() {
        declare(0, "box", Map.of());
        declare(1, "lid", Map.of());
        open(0, 0, 1);
        Snapshot before = sendForOne();

        section(0, () -> {
            frame.leave(0, true);
            frame.leave(1, false);
        });

        assertThat(frame.viewChanges()).isEqualTo(2);
        assertThat(sendForOne().changesSince(before))
                .map(ObjectChange::change)
                .containsExactly(Change.DESTROYED, Change.DISAPPEARED);
    }

    @Test
    void aSectionCarriesEventsFeedbackMessagesAndTheCountOfWhatWasDropped() {
        EventPercept event = new EventPercept(SCHEMA.concept("Stacked").term(Map.of()), Optional.empty(), 1, 0.5);
        ActionPercept feedback = ActionPercept.of("m1", ActionStatus.SUCCEEDED);
        MessagePercept message = new MessagePercept("bob", SCHEMA.concept("Stack"), Intent.of(Performative.AGREE));
        Backlog others = new Backlog();
        others.add(event);
        others.addDropped(3);
        others.add(feedback);
        others.add(message);

        frame.begin(0, "ann");
        frame.end(others, true);

        assertThat(send())
                .containsExactly(new ToMind.Batch(
                        "ann", 1, 0.5, Snapshot.EMPTY, List.of(event), 3, List.of(feedback), List.of(message), true));
    }

    @Test
    void neighboursWithTheSameFlagsShareASectionAndEachGetsItsOwnBatch() {
        declare(0, "box", Map.of());
        IntStream.range(0, 40).forEach(body -> open(body, 0));
        send();

        resize(1);
        IntStream.range(0, 40).forEach(body -> frame.onlyFollow(body, false));
        assertThat(send()).hasSize(40);
        assertThat(lastFrameBytes).isLessThan(25);

        resize(2);
        IntStream.of(1, 2, 4, 5).forEach(body -> frame.onlyFollow(body, false));
        IntStream.of(6, 7).forEach(body -> frame.onlyFollow(body, true));
        frame.begin(8, null);
        frame.end(null, true);
        section(9, () -> {});
        section(10, frame::follow);
        section(11, () -> frame.leave(0, false));
        frame.onlyFollow(13, false);

        assertThat(send())
                .map(batch -> batch.body().substring(4)
                        + (batch.turn() ? " turn " : " ")
                        + contents(batch.view()).get("box"))
                .containsExactly(
                        "1 {size=2.0}",
                        "2 {size=2.0}",
                        "4 {size=2.0}",
                        "5 {size=2.0}",
                        "6 turn {size=2.0}",
                        "7 turn {size=2.0}",
                        "8 turn {size=1.0}",
                        "10 {size=2.0}",
                        "11 null",
                        "13 {size=2.0}");
    }

    @Test
    void aFrameMayBeDiscardedOnlyIfViewsFollowAnUnchangedTable() {
        showBox(Map.of());
        List<Runnable> news = List.of(
                () -> resize(1), () -> frame.onlyFollow(0, true), () -> section(0, () -> frame.show(0, 1)), () -> {
                    frame.begin(0, null);
                    frame.end(null, true);
                });
        for (Runnable each : news) {
            each.run();
            assertThat(frame.onlyFollows()).isFalse();
            send();
        }

        frame.onlyFollow(0, false);
        section(1, frame::follow);
        assertThat(frame.onlyFollows()).isTrue();
        frame.discardSections();

        assertThat(send()).isEmpty();
    }

    @Test
    void aViewThatIsLeftBehindOrReleasedKeepsNoOldValuesOfWhatItNeverSaw() {
        declare(0, "box", Map.of());
        declare(1, "lid", Map.of());
        open(0, 1);
        open(1, 1);
        open(2, 0);
        List<Snapshot> views = new ArrayList<>();
        send().forEach(batch -> views.add(batch.view()));
        Reference<Values> oldBox = new WeakReference<>(views.remove(2).get(0).values());

        reader.observe(new ToMind.Released("body1", new Reason("withdrawn", "gone")));
        resize(1);
        frame.onlyFollow(2, false);
        send();
        System.gc();

        assertThat(oldBox.get()).isNull();
        assertThat(views).allSatisfy(view -> assertThat(contents(view)).containsOnlyKeys("lid"));
    }

    @Test
    void anObjectMayHaveTheMostAttributesThatAMaskCanName() {
        int core = SCHEMA.concept("Object").attributes().size();
        Schema schema =
                Ontologies.parse("@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix : <urn:test#> ."
                        + ":Panel rdfs:subClassOf <urn:ciga:core#Object> ."
                        + IntStream.range(core, Layout.MAX_ATTRIBUTES)
                                .mapToObj(i -> " :dial" + i
                                        + " rdfs:domain :Panel ; rdfs:range <http://www.w3.org/2001/XMLSchema#float> .")
                                .collect(Collectors.joining()));
        Concept panel = schema.concept("Panel");
        Values values = new Values(new Layouts(schema).of(panel));
        values.set(Layout.MAX_ATTRIBUTES - 1, 7f);
        reader = new FrameReader(schema, 0);

        frame.table().declare(0, new Identity("panel", 1, panel), values, -1L);
        frame.begin(0, "ann");
        frame.show(0, values.present());
        frame.end(null, false);

        assertThat(sendForOne().get(0).attributes().values()).containsExactly(7f);
    }

    @Test
    void aViewMayHoldAHundredObjectsThatCameOneByOne() {
        Snapshot view = showBox(Map.of());
        for (int number = 1; number < 100; number++) {
            int object = number;
            declare(object, "box" + object, Map.of());
            section(0, () -> frame.show(object, ALL));
            view = sendForOne();
        }

        assertThat(contents(view)).hasSize(100);
    }

    @Test
    void anObjectsNumberIsFreeAgainOnceNoViewHasIt() {
        showBox(Map.of());
        List<Runnable> ways = List.of(
                () -> {
                    section(0, () -> frame.leave(0, false));
                    send();
                },
                () -> reader.observe(new ToMind.NewWorld(2)));
        for (Runnable letGo : ways) {
            letGo.run();
            declare(0, "next", Map.of());
            section(0, () -> frame.show(0, ALL));
            assertThat(contents(sendForOne())).containsOnlyKeys("next");
        }

        reader.observe(new ToMind.Released("body0", new Reason("withdrawn", "gone")));
        assertThat(contents(showBox(Map.of()))).containsOnlyKeys("box");

        declare(0, "usurper", Map.of());
        assertRefused("anew, though it is in view");
    }

    @Test
    void theTableMayNotNameAnObjectBeforeItIsDeclared() {
        resize(1);
        assertRefused("object number 0, which it has not declared");
        declare(1, "box", Map.of());
        assertRefused("object number 1, which it has not declared");
    }

    @Test
    void aViewMayNotShowAnUndeclaredObjectNorLoseOneThatItLacks() {
        open(0, 0);
        assertRefused("object number 0, which it has not declared");

        declare(0, "box", Map.of());
        section(0, () -> frame.leave(0, false));
        assertRefused("not in the view");
    }

    @Test
    void anObjectWithNoPositionCannotMoveAndAnEventIsNoObject() {
        showBox(Map.of());

        frame.table().move(0, Stride.of(1, 1, 1));
        assertRefused("has no position");
        frame.table().declare(1, new Identity("bang", 1, SCHEMA.concept("Stacked")), values(Map.of()), 0);
        assertRefused("cannot have objects");
    }

    @Test
    void bodiesAreOpenedOnceInOrderAndNoMoreThanTheMindAskedFor() {
        limit(Long.MAX_VALUE, 1);

        frame.onlyFollow(0, true);
        assertRefused("has not opened");
        open(1);
        assertRefused("skips to body number 1");
        open(0);
        send();
        open(0);
        assertRefused("a second time");
        open(1);
        assertRefused("more bodies than the mind has asked for");
    }

    @Test
    void anObjectAndEachPlaceInAViewCountAgainstTheMindsMemoryUntilTheyGo() {
        limit(CRATE_WEIGHT + ViewBudget.PLACE, 2);
        showBox(Map.of());
        section(0, () -> frame.leave(0, true));
        send();
        declare(0, "lid", Map.of());
        section(0, () -> frame.show(0, ALL));
        assertThat(contents(sendForOne())).containsOnlyKeys("lid");

        limit(CRATE_WEIGHT + ViewBudget.PLACE - 1, 2);
        declare(0, "box", Map.of());
        open(0, 0);
        assertRefused("the objects in view would take more than");
    }

    @Test
    void textsCountAgainstTheMindsMemoryEvenOutOfView() {
        limit(10_000, 1);
        declare(0, "box", Map.of("address", "x".repeat(3000)));
        assertThat(send()).isEmpty();

        declare(1, "lid", Map.of("address", "y".repeat(3000)));
        assertRefused("the objects in view would take more than");
    }

    @Test
    void eachObjectThatLeavesCountsAgainstTheFramesWeight() {
        showBox(Map.of());

        section(0, () -> frame.leave(0, false));

        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> send(Weight.ITEM - 1))
                .matches(BadMessage::isTooLarge);
    }
}
