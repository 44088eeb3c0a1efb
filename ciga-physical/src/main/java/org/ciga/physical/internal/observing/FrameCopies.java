package org.ciga.physical.internal.observing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ciga.physical.internal.sensing.Feed;
import org.ciga.physical.internal.sensing.SensoryProcessor;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameWriter;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Layouts;

/** Shows watchers what one link is sent, so that they know each body's percepts exactly. Confined to the game thread. */
public final class FrameCopies {
    final long link;

    /** Whether watchers must be told when it has closed. The link's thread reads this. */
    public volatile boolean isKnownToWatchers;

    private final World world;
    private final Map<Integer, Held> byNumber = new HashMap<>();

    private record Held(String id, SensoryProcessor processor) {}

    public FrameCopies(World world, long link) {
        this.world = world;
        this.link = link;
    }

    public void sent(ByteWriter frame) {
        Journal journal = world.chronicle().journal();
        if (journal != null) {
            copy(frame, journal);
        }
    }

    private void copy(ByteWriter frame, Journal journal) {
        isKnownToWatchers = true;
        journal.frame(link, frame.array(), 0, frame.size());
    }

    public void opened(int number, String id, SensoryProcessor processor) {
        byNumber.put(number, new Held(id, processor));
    }

    public void released(int number, String id, Reason why) {
        byNumber.remove(number);
        Journal journal = world.chronicle().journal();
        if (journal != null) {
            journal.released(link, id, why);
        }
    }

    /** Writes a frame after which a new reader can follow the link's own. Free numbers go to bodies that leave at once. */
    public void writeKeyframe(Feed feed, Journal journal, Timeline now) {
        if (feed.bodyNumbersGiven() == 0) {
            return;
        }
        FrameWriter frame = new FrameWriter();
        feed.writeTable(
                frame.table(), new Layouts(world.schema()).of(world.schema().concept(Core.OBJECT)));
        List<String> fillers = new ArrayList<>();
        for (int number = 0; number < feed.bodyNumbersGiven(); number++) {
            Held held = byNumber.get(number);
            if (held == null) {
                // No body has such an id.
                fillers.add("#-" + number);
                frame.begin(number, "#-" + number);
            } else {
                frame.begin(number, held.id);
                held.processor.writeView(frame);
            }
            frame.end(null, false);
        }
        ByteWriter bytes = new ByteWriter();
        frame.finish(now.tick(), now.seconds(), bytes);
        copy(bytes, journal);
        fillers.forEach(filler -> journal.released(link, filler, new Reason("", "")));
    }
}
