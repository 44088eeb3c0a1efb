package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameWriter;
import org.ciga.transport.internal.link.LinkToMind;
import org.jspecify.annotations.Nullable;

/**
 * What one link has been told of each object, so that a change is sent once however many of its bodies perceive it.
 *
 * <p>An object has a small number while any of those bodies has it in view. Bodies mark the attributes that they want
 * of it; at the end of the tick those are read, and sent if the link lacks their present value. Arrays by that number
 * keep the marking to one write, and memory in step with what is perceived.
 */
public final class Feed {
    private final LinkToMind link;
    private final FrameWriter frame = new FrameWriter();
    private final Map<WorldEntity, Integer> numbers = new HashMap<>();
    private final IntList free = new IntList();
    private final IntList leaving = new IntList();
    private final BitSet bodyNumbers = new BitSet();

    private int size;
    private @Nullable WorldEntity[] entities = new WorldEntity[0];
    private int[] viewers = new int[0];
    private boolean[] undeclared = new boolean[0];
    private long[] wanted = new long[0];
    private long[] current = new long[0];
    private int[] currentAt = new int[0];

    private long tableChanges;
    private boolean viewsAreBehind;

    public Feed(LinkToMind link) {
        this.link = link;
    }

    public FrameWriter frame() {
        return frame;
    }

    public int openBody() {
        int number = bodyNumbers.nextClearBit(0);
        bodyNumbers.set(number);
        return number;
    }

    public void closeBody(int number) {
        bodyNumbers.clear(number);
    }

    /** Counts one more body that has the entity in view, and returns its number. */
    int acquire(WorldEntity entity) {
        Integer known = numbers.get(entity);
        int number = known != null ? known : declare(entity);
        viewers[number]++;
        return number;
    }

    private int declare(WorldEntity entity) {
        int number = free.size() > 0 ? free.removeLast() : size++;
        if (number == entities.length) {
            int capacity = Math.max(16, 2 * number);
            entities = Arrays.copyOf(entities, capacity);
            viewers = Arrays.copyOf(viewers, capacity);
            undeclared = Arrays.copyOf(undeclared, capacity);
            wanted = Arrays.copyOf(wanted, capacity);
            current = Arrays.copyOf(current, capacity);
            currentAt = Arrays.copyOf(currentAt, capacity);
        }
        entities[number] = entity;
        undeclared[number] = true;
        current[number] = 0;
        numbers.put(entity, number);
        return number;
    }

    /** The number stays taken until the frame is sent, because the frame still uses it. */
    void release(int number) {
        if (--viewers[number] == 0) {
            leaving.add(number);
        }
    }

    void want(int number, long attributes) {
        wanted[number] |= attributes;
    }

    /**
     * Has the body whose section is open follow the table.
     *
     * @param lastFollowed what this returned for that body the last time
     */
    long follow(long lastFollowed) {
        frame.follow();
        viewsAreBehind |= lastFollowed < tableChanges;
        return tableChanges;
    }

    /** Adds the states that the sections need, and sends the frame unless it would change nothing. */
    public void send(Timeline timeline) {
        for (int number = 0; number < size; number++) {
            if (wanted[number] != 0 || undeclared[number]) {
                writeState(number);
            }
        }
        tableChanges += frame.changesTable() ? 1 : 0;
        if (frame.onlyFollows() && !viewsAreBehind) {
            frame.discard();
        } else {
            ByteWriter bytes = link.newFrame();
            frame.finish(timeline.tick(), timeline.seconds(), bytes);
            link.sendFrame(bytes);
        }
        viewsAreBehind = false;
        freeNumbers();
    }

    private void writeState(int number) {
        WorldEntity entity = Objects.requireNonNull(entities[number]);
        long attributes = wanted[number];
        wanted[number] = 0;
        entity.read(attributes);
        long upToDate = undeclared[number] ? 0 : current[number] & ~entity.changedSince(currentAt[number]);
        long lacking = attributes & ~upToDate;
        if (lacking != 0 || undeclared[number]) {
            frame.state(number, undeclared[number] ? entity.identity() : null, entity.values(), lacking);
            undeclared[number] = false;
        }
        current[number] = upToDate | lacking;
        currentAt[number] = entity.version();
    }

    private void freeNumbers() {
        while (leaving.size() > 0) {
            int number = leaving.removeLast();
            if (viewers[number] == 0 && entities[number] != null) {
                numbers.remove(entities[number]);
                entities[number] = null;
                free.add(number);
            }
        }
    }
}
