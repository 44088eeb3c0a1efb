package org.ciga.transport.internal.binary;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.ViewBudget;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Snapshot;
import org.ciga.transport.internal.state.SnapshotBuilder;
import org.jspecify.annotations.Nullable;

/** Turns a link's frames into each body's batches. Confined to the link's thread. */
public final class FrameReader {
    /** The {@link Weight} of a body with an empty view. */
    public static final long BODY = 2 * Weight.ITEM + Weight.ofText(Limits.ID_CHARS);

    private final Schema schema;
    private final ObjectTable table;
    private final ViewChanges changes;
    private final ViewBudget budget;
    private final IntSupplier mostBodies;
    private final Map<String, Integer> numbers = new HashMap<>();

    // By body number.
    private final List<@Nullable String> bodies = new ArrayList<>();
    private final List<Snapshot> views = new ArrayList<>();

    /** The bodies whose views may pin an edition, and those of them that got it in this frame. */
    private final BitSet pinning = new BitSet();

    private final BitSet pinningLatest = new BitSet();
    private long tick;
    private double time;

    /** For the frames of a game in this process. Each view remembers at least so many of the objects that have left it. */
    public FrameReader(Schema schema, int remembered) {
        this(schema, remembered, ViewBudget.unlimited(), () -> Integer.MAX_VALUE);
    }

    /** For a game that is not trusted, which may open no more bodies than the mind has asked for. */
    public FrameReader(Schema schema, int remembered, ViewBudget budget, IntSupplier mostBodies) {
        this.schema = schema;
        this.budget = budget;
        this.mostBodies = mostBodies;
        table = new ObjectTable(schema, budget);
        changes = new ViewChanges(table, remembered);
    }

    /** Keeps in step with the messages that come between frames. */
    public void observe(ToMind message) {
        if (message instanceof ToMind.Released released) {
            Integer number = numbers.remove(released.body());
            if (number != null) {
                views.get(number).settle();
                changes.drop(views.set(number, Snapshot.EMPTY));
                bodies.set(number, null);
            }
        } else if (message instanceof ToMind.NewWorld) {
            views.forEach(changes::drop);
            Collections.fill(views, Snapshot.EMPTY);
        }
    }

    /** The {@link Weight} of its bodies and of what is in their views, without looking at any. */
    public long roughWeight() {
        return budget.kept() + BODY * bodies.size();
    }

    /** The {@link Weight} of all that it keeps. */
    public long weight() {
        if (budget.hasNewTexts()) {
            budget.recount(views, table.objects());
        }
        long remembered =
                views.stream().mapToLong(view -> view.departures().size()).sum();
        return roughWeight() + remembered * table.departureWeight();
    }

    /** Gives each body that it has, with its view. */
    public void forEachView(BiConsumer<String, Snapshot> action) {
        numbers.forEach((body, number) -> action.accept(body, views.get(number)));
    }

    /** Reads one frame, and passes on a batch for each body to which it brings news. */
    public void read(ByteReader in, Consumer<? super ToMind.Batch> batches) {
        tick = in.unsigned();
        time = in.float64();
        table.read(in);
        long number = -1;
        while (in.hasMore()) {
            number += in.signed();
            int flags = in.octet();
            if ((flags & FrameFormat.REPEATS) == 0) {
                readSection(bodyAt(number, flags, in), flags, in, batches);
                continue;
            }
            int count = in.index(bodies.size() + 1, "run length");
            for (int i = 0; i < count; i++) {
                readSection(bodyAt(number + i, 0, in), flags & (FrameFormat.FOLLOWS | FrameFormat.TURN), in, batches);
            }
            number += count - 1;
        }
        settleViewsLeftBehind();
        if (budget.isDueForRecount()) {
            budget.recount(views, table.objects());
        }
    }

    /** So that the link's old editions are not kept, one for each body that has had no news since. */
    private void settleViewsLeftBehind() {
        pinning.andNot(pinningLatest);
        for (int body = pinning.nextSetBit(0); body >= 0; body = pinning.nextSetBit(body + 1)) {
            views.get(body).settle();
        }
        pinning.clear();
        pinning.or(pinningLatest);
        pinningLatest.clear();
    }

    private void readSection(int body, int flags, ByteReader in, Consumer<? super ToMind.Batch> batches) {
        Snapshot before = views.get(body);
        Snapshot after = readView(before, flags, in);
        if (after != before) {
            views.set(body, after);
            pinningLatest.set(body);
        }
        String id = Objects.requireNonNull(bodies.get(body));
        boolean turn = (flags & FrameFormat.TURN) != 0;
        if ((flags & FrameFormat.OTHERS) != 0) {
            long dropped = in.unsigned();
            batches.accept(new ToMind.Batch(
                    id,
                    tick,
                    time,
                    after,
                    in.list(() -> BinaryPercepts.readEvent(schema, in)),
                    dropped,
                    in.list(() -> BinaryPercepts.readAction(schema, in)),
                    in.list(() -> BinaryPercepts.readMessage(schema, in)),
                    turn));
        } else if (turn || after != before) {
            batches.accept(new ToMind.Batch(id, tick, time, after, List.of(), 0, List.of(), List.of(), turn));
        }
    }

    private Snapshot readView(Snapshot before, int flags, ByteReader in) {
        boolean follows = (flags & FrameFormat.FOLLOWS) != 0;
        if ((flags & FrameFormat.OBJECTS) == 0) {
            return follows ? SnapshotBuilder.follow(before, table.latest()) : before;
        }
        SnapshotBuilder view = changes.read(before, in, time);
        return follows ? view.build(table.latest()) : view.build();
    }

    private int bodyAt(long number, int flags, ByteReader in) {
        if ((flags & FrameFormat.OPENS) != 0) {
            open(number, in);
        } else if (number < 0 || number >= bodies.size() || bodies.get((int) number) == null) {
            throw in.bad("names body number " + number + ", which it has not opened");
        }
        return (int) number;
    }

    private void open(long number, ByteReader in) {
        if (number < 0 || number > bodies.size()) {
            throw in.bad("skips to body number " + number);
        }
        if (number >= mostBodies.getAsInt()) {
            throw in.bad("opens more bodies than the mind has asked for");
        }
        if (number == bodies.size()) {
            bodies.add(null);
            views.add(Snapshot.EMPTY);
        }
        // Interned, so that routing each batch by this id compares no characters.
        String id = BadMessage.checkId("a body's id", in.text()).intern();
        if (bodies.get((int) number) != null || numbers.containsKey(id)) {
            throw in.bad("opens body number " + number + " or its body a second time");
        }
        bodies.set((int) number, id);
        numbers.put(id, (int) number);
    }
}
