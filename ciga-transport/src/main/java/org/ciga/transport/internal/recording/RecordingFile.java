package org.ciga.transport.internal.recording;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.Inflater;
import org.ciga.ontology.OntologyException;
import org.ciga.ontology.Schema;
import org.ciga.protocol.GameTime;
import org.ciga.transport.internal.journal.Entry;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.json.Opening;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.observing.Scene;
import org.jspecify.annotations.Nullable;

/** An open recording. Opening reads the heads of its blocks and its two ends, and no more. Safe for any thread. */
public final class RecordingFile implements Closeable {
    /** The index may take an eighth of the heap. */
    private static final long MOST_CHUNKS = Runtime.getRuntime().maxMemory() / 8 / (2 * Weight.ITEM);

    /** Of what one reader makes of the file: the opening, a scene, or one slice as it is read. */
    static final long MOST_WEIGHT = Runtime.getRuntime().maxMemory() / 6;

    final BlockReader blocks;

    /** Where chunks start, by their ticks. */
    private final NavigableMap<Long, Long> chunks = new TreeMap<>();

    private final List<List<Long>> gaps = new ArrayList<>();
    private long start;
    private @Nullable Opening opening;
    private boolean complete;
    private GameTime first = new GameTime(0, 0, false);
    private GameTime last = first;

    private RecordingFile(BlockReader blocks) {
        this.blocks = blocks;
    }

    /** Throws with a message for the user if it is missing, foreign, damaged or too new. */
    public static RecordingFile open(Path path) throws IOException {
        RecordingFile file = new RecordingFile(new BlockReader(path));
        try {
            if (file.readOpening()) {
                file.index();
                file.findEnds();
            }
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** False if the file was cut short in it. */
    private boolean readOpening() throws IOException {
        byte[] signature = blocks.bytes(0, Signature.BYTES);
        if (signature.length == 0 || !Signature.fits(signature)) {
            throw new IOException(blocks.path + (signature.length == 0 ? " is empty" : " is no CIGA recording"));
        } else if (signature.length == Signature.BYTES && Signature.version(signature) != Signature.VERSION) {
            throw new IOException(blocks.path + " is a recording of version " + Signature.version(signature)
                    + ", and this CIGA reads version " + Signature.VERSION + "; it needs a newer one, or is damaged");
        }
        Block head = blocks.blockAt(Signature.BYTES);
        if (head == null || blocks.isCut(Signature.BYTES, head)) {
            return false;
        }
        byte[] content = blocks.unpack(Signature.BYTES, head, new Inflater(true));
        if (head.kind() != Block.Kind.OPENING) {
            throw blocks.damaged(Signature.BYTES, "it does not start with a schema");
        }
        try {
            opening = Opening.read(content, MOST_WEIGHT);
        } catch (BadMessage e) {
            throw blocks.unreadable(Signature.BYTES, "in its opening", e);
        } catch (OntologyException | IllegalArgumentException e) {
            throw new IOException(blocks.path + " has a schema that cannot be read: " + e.getMessage(), e);
        }
        start = BlockReader.after(Signature.BYTES, head);
        return true;
    }

    private void index() throws IOException {
        long tick = 0;
        long at = start;
        for (Block block = blocks.blockAt(at); block != null; block = blocks.blockAt(at)) {
            if (complete || block.tick() < tick || (at == start && block.kind() != Block.Kind.KEY)) {
                throw blocks.damaged(at, "a block is out of order");
            }
            if (block.kind().startsChunk() && !blocks.isCut(at, block)) {
                chunks.put(block.tick(), at);
            }
            if (block.kind() == Block.Kind.GAP && !blocks.isCut(at, block)) {
                gaps.add(List.of(tick, block.tick()));
            }
            if (chunks.size() + gaps.size() > MOST_CHUNKS) {
                throw new IOException(blocks.path + " has too many chunks for this heap; raise -Xmx");
            }
            complete = block.kind() == Block.Kind.END;
            tick = block.tick();
            at = BlockReader.after(at, block);
        }
    }

    private void findEnds() throws IOException {
        Reel reel = new Reel(blocks);
        reel.moveTo(start);
        Take second = reel.next() == null ? null : reel.next();
        if (second == null) {
            chunks.clear();
            return;
        }
        first = new GameTime(second.tick(), second.time(), false);
        reel.moveTo(chunkFor(Long.MAX_VALUE));
        for (Take take = reel.next(); take != null; take = reel.next()) {
            last = new GameTime(take.tick(), take.time(), false);
        }
    }

    long start() {
        return start;
    }

    long chunkFor(long tick) {
        Map.Entry<Long, Long> chunk = chunks.floorEntry(tick);
        return chunk == null ? start : chunk.getValue();
    }

    /** Whether it ends before its first slice. */
    public boolean isEmpty() {
        return chunks.isEmpty();
    }

    /** Throws if it {@linkplain #isEmpty is empty}, and so may have none. */
    public Schema schema() throws IOException {
        if (isEmpty()) {
            throw new IOException(blocks.path + " ends before its first tick");
        }
        return Objects.requireNonNull(opening).schema();
    }

    public Path path() {
        return blocks.path;
    }

    public boolean isLockStep() {
        return opening != null && opening.lockStep();
    }

    /** As the game's welcome had them. */
    public Set<String> unimplemented() {
        return opening == null ? Set.of() : opening.unimplemented();
    }

    public boolean isComplete() {
        return complete;
    }

    public GameTime first() {
        return first;
    }

    public GameTime last() {
        return last;
    }

    /** For each, the last tick before it and the first after it. */
    public List<List<Long>> gaps() {
        return List.copyOf(gaps);
    }

    /** The fields of its {@code recording} message. */
    public Map<String, Object> outline() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("version", Signature.VERSION);
        fields.put("clock", JsonNotices.clock(isLockStep()));
        fields.put("first_tick", first.tick());
        fields.put("last_tick", last.tick());
        fields.put("first_time", first.seconds());
        fields.put("last_time", last.seconds());
        fields.put("complete", complete);
        fields.put("gaps", gaps());
        return fields;
    }

    /** Gives the whole log to a reader for as long as that returns true. Its entries name only the bodies that got them. */
    public void readLog(Predicate<Entry> reader) throws IOException {
        Scene scene = new Scene(schema());
        scene.limitTo(MOST_WEIGHT);
        Inflater inflater = new Inflater(true);
        long at = start;
        for (Block block = blocks.blockAt(at); block != null; block = blocks.blockAt(at)) {
            if (block.kind() == Block.Kind.LOG && !blocks.isCut(at, block)) {
                try {
                    scene.restart(blocks.unpack(at, block, inflater));
                } catch (BadMessage e) {
                    throw blocks.unreadable(at, "in its log", e);
                }
                if (!scene.entriesAfter(0).stream()
                        .allMatch(entry -> entry.tick() <= last.tick() && reader.test(entry))) {
                    return;
                }
            }
            at = BlockReader.after(at, block);
        }
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }
}
