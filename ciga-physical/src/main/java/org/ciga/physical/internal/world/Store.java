package org.ciga.physical.internal.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.ciga.transport.internal.state.Stride;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/**
 * The values of all entities, by slot. A slot is a block and a row in it, and is not reused while anyone watches it.
 *
 * <p>Sensing goes in passes, in each of which the game is asked for a value at most once.
 */
public final class Store {
    private Block[] blocks = new Block[0];
    private int blockCount;
    private final Map<Binding, Room> rooms = new HashMap<>();
    private @Nullable WorldEntity[] entities = new WorldEntity[0];
    private final StandingWants standing = new StandingWants();
    private int[] watchers = new int[0];

    /** By slot, a pass and the attributes that {@link #read} has read in it, since many bodies ask for the same. */
    private long[] lastRead = new long[0];

    private final ChangeLog changes = new ChangeLog();
    private final IntList stillWatched = new IntList();
    private final BitSet wanted = new BitSet();
    private long pass = 1;

    /** The slots of one binding. */
    private static final class Room {
        final IntList free = new IntList();
        int blocks;
    }

    /** Puts an entity in a free slot, from which it is made. */
    WorldEntity add(Binding binding, IntFunction<WorldEntity> entityAt) {
        Room room = rooms.computeIfAbsent(binding, any -> new Room());
        if (room.free.size() == 0) {
            addShelf(binding, room);
        }
        int slot = room.free.removeLast();
        WorldEntity entity = entityAt.apply(slot);
        entities[slot] = entity;
        blockOf(slot).add(Block.rowOf(slot), entity.handle());
        return entity;
    }

    private void addShelf(Binding binding, Room room) {
        int count = Math.max(1, Math.min(Shelf.MOST_BLOCKS, room.blocks));
        if (blockCount + count > blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * (blockCount + count));
            entities = Arrays.copyOf(entities, blocks.length * Block.ROWS);
            watchers = Arrays.copyOf(watchers, entities.length);
            lastRead = Arrays.copyOf(lastRead, 2 * entities.length);
            standing.resize(entities.length);
        }
        Shelf shelf = new Shelf(binding, count);
        for (int i = 0; i < count; i++) {
            blocks[blockCount] = new Block(blockCount, shelf, i * Block.ROWS, changes);
            blockCount++;
        }
        for (int i = 1; i <= count * Block.ROWS; i++) {
            room.free.add(slots() - i);
        }
        room.blocks += count;
    }

    /** Frees a removed entity's slot, at the start of the first pass at which no one watches it. */
    void retire(int slot) {
        stillWatched.add(slot);
    }

    void startPass() {
        pass++;
        changes.startPass();
        int kept = 0;
        for (int i = 0; i < stillWatched.size(); i++) {
            int slot = stillWatched.get(i);
            if (isWatched(slot)) {
                stillWatched.set(kept++, slot);
            } else {
                Block block = blockOf(slot);
                block.free(Block.rowOf(slot));
                entities[slot] = null;
                Objects.requireNonNull(rooms.get(block.binding)).free.add(slot);
            }
        }
        stillWatched.resize(kept);
    }

    public long pass() {
        return pass;
    }

    public void watch(int slot) {
        watchers[slot]++;
    }

    public void unwatch(int slot) {
        watchers[slot]--;
    }

    boolean isWatched(int slot) {
        return watchers[slot] > 0;
    }

    /** Whether a sensory cache may hold an entity that was removed before this pass. */
    public boolean hasWatchedEnds() {
        return stillWatched.size() > 0;
    }

    /** No slot is this high. */
    public int slots() {
        return blockCount * Block.ROWS;
    }

    int blocks() {
        return blockCount;
    }

    Block block(int index) {
        return blocks[index];
    }

    Block blockOf(int slot) {
        return blocks[slot >>> Block.ROW_BITS];
    }

    /** The entity in a slot that is in use. */
    public WorldEntity entity(int slot) {
        return Objects.requireNonNull(entities[slot]);
    }

    public Binding binding(int slot) {
        return blockOf(slot).binding;
    }

    public boolean isRemoved(int slot) {
        return (blockOf(slot).live & 1L << slot) == 0;
    }

    /** Has the next {@link #readWanted} bring these attributes up to date. */
    public void want(int slot, long attributes) {
        blockOf(slot).want(Block.rowOf(slot), attributes);
        wanted.set(slot >>> Block.ROW_BITS);
    }

    /** Has that one do so, and every sweep after it, for one party that wanted others before. */
    public void wantFromNowOn(int slot, long before, long attributes) {
        long union = standing.of(slot);
        standing.replace(slot, before, attributes);
        blockOf(slot).toggleStanding(Block.rowOf(slot), union ^ standing.of(slot));
        if ((attributes & ~union) != 0) {
            want(slot, attributes);
        }
    }

    /** Reads all that is wanted in one sweep, which is several times cheaper than entity by entity. */
    public void readWanted() {
        for (int i = wanted.nextSetBit(0); i >= 0; i = wanted.nextSetBit(i + 1)) {
            blocks[i].enter(pass);
            blocks[i].readWanted();
            wanted.clear(i);
        }
    }

    /** Brings these attributes up to date now. */
    public void read(int slot, long attributes) {
        long done = lastRead[2 * slot] == pass ? lastRead[2 * slot + 1] : 0;
        if ((attributes & ~done) != 0) {
            lastRead[2 * slot] = pass;
            lastRead[2 * slot + 1] = done | attributes;
            Block block = blockOf(slot);
            block.enter(pass);
            block.readRow(Block.rowOf(slot), attributes & ~done);
        }
    }

    /** 1 if any attribute of an entity has been found changed in this pass, and otherwise 0. */
    public long changedNow(int slot) {
        return changes.changedNow(slot);
    }

    /** A word of what is known of an entity's changes, for a {@link Prefetch}. */
    public long touch(int slot) {
        return changes.touch(slot);
    }

    /** The {@link Stride} that is an entity's only change since a pass, or none. */
    public long strideSince(int slot, long earlierPass) {
        return changes.strideSince(slot, earlierPass);
    }

    /** Which of the masked attributes have been found changed since a pass. */
    public long changedSince(int slot, long attributes, long earlierPass) {
        return changes.since(slot, attributes, earlierPass);
    }

    /** The values as last read. Use them at once, since the object stands for another entity after the next call. */
    public Values values(int slot) {
        return blockOf(slot).values(Block.rowOf(slot));
    }

    /** The way an entity faces in this pass, with length 1; not given if its bridge has none. */
    public void facing(int slot, RawVector out) {
        Block block = blockOf(slot);
        VectorAttribute facing = block.binding.facing;
        out.clear();
        if (facing != null) {
            block.enter(pass);
            Column column = block.column(facing.index);
            block.poll(column, 1L << slot);
            facing.check(column, Block.rowOf(slot), out);
        }
    }

    /** NaN if the entity makes no sound. */
    public double loudness(int slot) {
        Binding binding = binding(slot);
        if (binding.readers[binding.loudness] == null) {
            return Double.NaN;
        }
        read(slot, 1L << binding.loudness);
        return values(slot).getNumber(binding.loudness);
    }
}
