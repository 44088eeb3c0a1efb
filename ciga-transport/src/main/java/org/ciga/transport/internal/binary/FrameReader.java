package org.ciga.transport.internal.binary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.state.Snapshot;
import org.jspecify.annotations.Nullable;

/** Turns a link's frames into each body's batches. Confined to the link's thread. */
public final class FrameReader {
    private final Schema schema;
    private final ObjectTable table;
    private final List<@Nullable MirroredView> views = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private int[] places = new int[0];

    public FrameReader(Schema schema) {
        this.schema = schema;
        table = new ObjectTable(schema);
    }

    /** Keeps in step with the messages that come between frames. */
    public void observe(ToMind message) {
        if (message instanceof ToMind.Released released) {
            Integer number = numbers.remove(released.body());
            if (number != null) {
                views.set(number, null);
            }
        } else if (message instanceof ToMind.NewWorld) {
            views.replaceAll(view -> view == null ? null : new MirroredView(view.body));
        }
    }

    /** Reads one frame, and passes on a batch for each body to which it brings news. */
    public void read(ByteReader in, Consumer<? super ToMind.Batch> batches) {
        long tick = in.unsigned();
        double time = in.float64();
        table.read(in);
        if (places.length < table.size()) {
            places = new int[2 * table.size()];
        }
        long number = -1;
        while (in.hasMore()) {
            number += in.signed();
            int flags = in.octet();
            if ((flags & FrameFormat.REPEATS) == 0) {
                readSection(number, flags, tick, time, in, batches);
                continue;
            }
            int count = in.index(views.size() + 1, "run length");
            for (int i = 0; i < count; i++) {
                readSection(number + i, flags & (FrameFormat.FOLLOWS | FrameFormat.TURN), tick, time, in, batches);
            }
            number += count - 1;
        }
    }

    private void readSection(
            long number, int flags, long tick, double time, ByteReader in, Consumer<? super ToMind.Batch> batches) {
        MirroredView view = (flags & FrameFormat.OPENS) != 0 ? open(number, in) : viewOf(number, in);
        Snapshot before = view.last();
        if ((flags & FrameFormat.OBJECTS) != 0) {
            view.read(in, table, places, time);
        }
        Snapshot after = view.build(table, (flags & FrameFormat.FOLLOWS) != 0);
        boolean turn = (flags & FrameFormat.TURN) != 0;
        if ((flags & FrameFormat.OTHERS) != 0) {
            long dropped = in.unsigned();
            batches.accept(new ToMind.Batch(
                    view.body,
                    tick,
                    time,
                    after,
                    in.list(() -> BinaryPercepts.readEvent(schema, in)),
                    dropped,
                    in.list(() -> BinaryPercepts.readAction(in)),
                    in.list(() -> BinaryPercepts.readMessage(schema, in)),
                    turn));
        } else if (turn || after != before) {
            batches.accept(new ToMind.Batch(view.body, tick, time, after, List.of(), 0, List.of(), List.of(), turn));
        }
    }

    private MirroredView open(long number, ByteReader in) {
        if (number < 0 || number > views.size()) {
            throw in.bad("skips to body number " + number);
        }
        if (number == views.size()) {
            views.add(null);
        }
        // Interned, so that routing each batch by this id compares no characters.
MirroredView view = new MirroredView(in.text().intern());
        views.set((int) number, view);
        numbers.put(view.body, (int) number);
        return view;
    }

    private MirroredView viewOf(long number, ByteReader in) {
        MirroredView view = number < 0 || number >= views.size() ? null : views.get((int) number);
        if (view == null) {
            throw in.bad("names body number " + number + ", which it has not opened");
        }
        return view;
    }
}
