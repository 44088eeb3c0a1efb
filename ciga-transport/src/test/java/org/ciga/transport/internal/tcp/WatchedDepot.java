package org.ciga.transport.internal.tcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameWriter;
import org.ciga.transport.internal.journal.BodyState;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Entry;
import org.ciga.transport.internal.observing.Lens;
import org.ciga.transport.internal.observing.Replies;
import org.ciga.transport.internal.observing.Scene;
import org.ciga.transport.internal.observing.Scope;
import org.ciga.transport.internal.state.Departures.Departure;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Values;

/** The game that {@code version-1/to-observer.jsonl} tells of. */
final class WatchedDepot {
    private static final Intent WARNING = Intent.of(Performative.INFORM).content("Mind the box");

    private final Schema schema;
    private final Scene scene;
    private final Term stamped;

    private WatchedDepot(Schema schema) {
        this.schema = schema;
        scene = new Scene(schema);
        stamped = schema.concept("Stamped").partialTerm(Map.of("serial", 7));
    }

    /** What its observer is sent. */
    static List<byte[]> tell(Schema schema) {
        WatchedDepot depot = new WatchedDepot(schema);
        depot.layOut();
        depot.act();
        depot.log();
        depot.sense();
        Scene scene = depot.scene;
        Lens lens = new Lens(scene);
        lens.lookThrough("ann");

        List<byte[]> lines = new ArrayList<>();
        lines.add(Replies.observing(10, Scope.WORLD, List.of("pause"), true));
        scene.clock(new GameTime(200, 50, false), 2);
        lines.addAll(lens.changes(Scope.WORLD));
        scene.spotlight(Optional.empty());
        scene.entityGone(1);
        scene.bodyGone("ann");
        scene.clock(new GameTime(200, 50, true), 2);
        lines.addAll(lens.changes(Scope.WORLD));
        for (Explanation.Stage stage : Explanation.Stage.values()) {
            lines.add(Replies.because(11, new Explanation(stage, "a sentence")));
        }
        return lines;
    }

    private void layOut() {
        Concept porter = schema.concept("Porter");
        scene.spotlight(Optional.of("ann"));
        scene.walls(new float[] {0, 1, 2, 3});
        scene.wallHeights(new float[] {0, 2.5f});
        scene.windows(new float[] {4, 5, 6, 7});
        scene.counters(Map.of("updates", 200L));
        scene.entity(0, "ann", porter);
        scene.entity(1, "box", schema.concept("Parcel"));
        scene.place(0, 1, 0, 2);
        scene.shape(0, 1, 0, 0, 0.5f);
        scene.noPlace(1);
        List<BodyState.Reach> sensors = List.of(new BodyState.Reach("visual", 20, 120, 0.5));
        scene.body(new BodyState("ann", 0, porter, Optional.of("127.0.0.1:5000"), true, sensors, List.of("Parcel")));
    }

    private void act() {
        Term stamp = schema.concept("Stamp").partialTerm(Map.of("serial", 7));
        scene.deed(new Deed(38, "ann", "m1", "Stamp", Optional.of(stamp), Optional.empty(), 49));
        scene.feedback(
                38,
                new ActionPercept(
                        "m1",
                        ActionStatus.RUNNING,
                        OptionalDouble.of(0.25),
                        Optional.empty(),
                        Optional.empty(),
                        List.of(stamped)),
                49.25);
        scene.deed(new Deed(39, "ann", "m2", "Say", Optional.empty(), Optional.of(WARNING), 49));
        Cause late = new Cause("deadline", Cause.Stage.WAITING, "too late");
        scene.feedback(39, ActionPercept.of("m2", ActionStatus.ABORTED, late), 49.5);
    }

    private void log() {
        Term say = schema.concept("Say").partialTerm(Map.of());
        log(40, Entry.Kind.EVENT, "box", stamped);
        log(41, Entry.Kind.ACT, "ann", say);
        log(42, Entry.Kind.MESSAGE, "ann", say);
        log(43, Entry.Kind.MIND, "ann", null);
        log(44, Entry.Kind.WORLD, "ann", null);
        log(45, Entry.Kind.NOTE, "ann", null);
    }

    private void log(long number, Entry.Kind kind, String source, Term term) {
        boolean isEvent = kind == Entry.Kind.EVENT;
        boolean isMessage = kind == Entry.Kind.MESSAGE;
        scene.entry(new Entry(
                number,
                199,
                49.75,
                kind,
                Optional.of(source),
                Optional.ofNullable(isEvent ? new Vec3(1, 0, 5) : null),
                Optional.ofNullable(term),
                Optional.ofNullable(isMessage ? WARNING : null),
                isMessage,
                term == null ? "a line" : "",
                isEvent ? Map.of("ann", Explanation.PERCEIVED) : Map.of()));
    }

    private void sense() {
        Sighting ann = placed("ann", "Porter", 2);
        FrameWriter frame = new FrameWriter();
        frame.table().declare(0, ann.identity(), ann.values(), ann.known());
        frame.begin(0, "ann");
        frame.show(0, ann.known());
        frame.end(null, false);
        ByteWriter bytes = new ByteWriter();
        frame.finish(200, 50, bytes);
        scene.frame(1, bytes.array(), 0, bytes.size());
        scene.remembers("ann", List.of(new Departure(placed("box", "Parcel", 5), false, 48)));
    }

    private Sighting placed(String id, String className, float z) {
        Concept type = schema.concept(className);
        Values values = new Values(new Layouts(schema).of(type));
        values.setVector(type.attribute("position").index(), 1, 0, z);
        return new Sighting(new Identity(id, 1, type), values, -1L);
    }
}
