package org.ciga.fuzzing;

import static org.ciga.fuzzing.Findings.require;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ciga.protocol.GameTime;
import org.ciga.transport.internal.binary.BinaryTime;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.binary.FrameReader;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.ViewBudget;

/** The binary decoder of a mind: a link's frames, with the messages that bear on them in between. */
final class BinaryToMind implements Target {
    static final int FRAME = 0;
    private static final int TIME = 1;
    private static final int RELEASED = 2;
    private static final int NEW_WORLD = 3;

    @Override
    public List<byte[]> seeds() {
        List<byte[]> story = Story.frames(FRAME);
        List<byte[]> seeds = new ArrayList<>();
        for (int length = 1; length <= story.size(); length++) {
            seeds.add(Messages.join(story.subList(0, length), Messages.BINARY_END));
        }
        byte[] time = Messages.binary(TIME, out -> BinaryTime.write(new GameTime(3, 0.75, true), out));
        seeds.add(Messages.join(
                List.of(story.get(0), time, new byte[] {RELEASED}, new byte[] {NEW_WORLD}, story.get(4)),
                Messages.BINARY_END));
        return seeds;
    }

    @Override
    public List<byte[]> dictionary() {
        return Messages.binaryDictionary();
    }

    @Override
    public boolean accepts(byte[] input) {
        List<ToMind.Batch> batches = new ArrayList<>();
        boolean accepted = decode(Messages.split(input, Messages.BINARY_END), batches::add);
        // Only now, since a slow mind reads a view long after later frames have come.
        batches.forEach(new Reading()::read);
        return accepted;
    }

    /** Returns false at the first bad message, for which a mind closes its link. */
    static boolean decode(List<byte[]> messages, Consumer<ToMind.Batch> batches) {
        FrameReader frames =
                new FrameReader(Yard.SCHEMA, Reading.REMEMBERED, new ViewBudget(Reading.MEMORY), () -> Reading.BODIES);
        try {
            for (byte[] message : messages) {
                ByteReader in = new ByteReader(message, 1, message.length, Reading.MEMORY);
                switch (message[0] & 3) {
                    case FRAME -> frames.read(in, batches);
                    case TIME -> require(Double.isFinite(BinaryTime.read(in).seconds()), "a time is finite");
                    case RELEASED -> frames.observe(Story.RELEASED);
                    default -> frames.observe(Story.NEW_WORLD);
                }
            }
            return true;
        } catch (BadMessage refusal) {
            return false;
        }
    }
}
