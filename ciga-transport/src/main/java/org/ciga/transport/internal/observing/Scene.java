package org.ciga.transport.internal.observing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongBiFunction;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.binary.FrameReader;
import org.ciga.transport.internal.binary.JournalReader;
import org.ciga.transport.internal.journal.BodyState;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Entry;
import org.ciga.transport.internal.journal.Inquiry;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Departures.Departure;
import org.ciga.transport.internal.state.Snapshot;
import org.jspecify.annotations.Nullable;

/** All that is known of a watched game, as its slices have told it. For one thread. */
public final class Scene implements Journal {
    private static final int REMEMBERED = 500;

    final Schema schema;

    /** By number. */
    final List<@Nullable Marker> markers = new ArrayList<>();

    final Map<String, BodyState> bodies = new LinkedHashMap<>();
    final Map<String, Scans> scans = new HashMap<>();
    final History history = new History();
    float[] walls = {};
    float[] wallHeights = {};
    float[] windows = {};
    Optional<String> spotlight = Optional.empty();
    Map<String, Long> counters = Map.of();

    /** How often it has started anew. */
    long restarts;

    private final Map<Long, FrameReader> links = new HashMap<>();
    private final Map<String, Snapshot> views = new HashMap<>();
    private final Map<String, List<Departure>> leftBeforeKeyframe = new HashMap<>();
    private final int remembered;
    private final Bulk bulk;
    private final List<Scans> justScanned = new ArrayList<>();
    private Consumer<ToMind> perceptListener = percepts -> {};
    private Consumer<Inquiry> inquiryListener = inquiry -> {};
    private GameTime time = new GameTime(0, 0, false);
    private long world;

    public Scene(Schema schema) {
        this(schema, REMEMBERED);
    }

    /** One whose views remember at least so many objects. */
    public Scene(Schema schema, int remembered) {
        this.schema = schema;
        this.remembered = remembered;
        bulk = new Bulk(schema, this::weight);
    }

    /** Has it throw {@link BadMessage} rather than outgrow this {@link Weight}. Comes before the first slice. */
    public void limitTo(long weight) {
        bulk.limitTo(weight);
    }

    private long weight() {
        long weight = Bulk.NUMBER * markers.size() + history.weightPastTrimming();
        for (Marker marker : markers) {
            weight += marker == null ? 0 : Bulk.ofEntity(marker.id);
        }
        return weight
                + sum(bodies, (id, body) -> Bulk.ofBody(body))
                + sum(scans, (body, last) -> Weight.of(body) + last.weight())
                + justScanned.stream().mapToLong(Scans::weight).sum()
                + sum(leftBeforeKeyframe, bulk::ofMemory)
                + sum(links, (link, frames) -> bulk.ofEmptyLink() + frames.weight());
    }

    private static <K, V> long sum(Map<K, V> map, ToLongBiFunction<K, V> weight) {
        return map.entrySet().stream()
                .mapToLong(each -> weight.applyAsLong(each.getKey(), each.getValue()))
                .sum();
    }

    /** Gives a listener each query, with its reply. */
    public void onInquiry(Consumer<Inquiry> listener) {
        inquiryListener = listener;
    }

    /** Gives a listener each batch, inheritance, release and new world, as the minds got them. */
    public void onPercepts(Consumer<ToMind> listener) {
        perceptListener = listener;
    }

    /** Forgets everything, and takes a keyframe's state. */
    public void restart(byte[] keyframe) {
        restarts++;
        markers.clear();
        bodies.clear();
        scans.clear();
        history.clear();
        links.clear();
        views.clear();
        leftBeforeKeyframe.clear();
        walls = new float[0];
        wallHeights = new float[0];
        windows = new float[0];
        spotlight = Optional.empty();
        counters = Map.of();
        time = new GameTime(0, 0, false);
        world = 0;
        apply(keyframe);
    }

    public void apply(byte[] changes) {
        history.trim();
        JournalReader.read(schema, changes, this, bulk.limitOfSlice());
    }

    public GameTime time() {
        return time;
    }

    public long world() {
        return world;
    }

    public Snapshot view(String body) {
        return views.getOrDefault(body, Snapshot.EMPTY);
    }

    /** The last objects that left a body's view, newest first. */
    List<Departure> memory(String body) {
        Map<String, Departure> latest = view(body).departures().latestById();
        for (Departure earlier : leftBeforeKeyframe.getOrDefault(body, List.of())) {
            latest.putIfAbsent(earlier.sighting().identity().id(), earlier);
        }
        return latest.values().stream().limit(REMEMBERED).toList();
    }

    public Optional<BodyState> body(String id) {
        return Optional.ofNullable(bodies.get(id));
    }

    /** Those that it still has, which include all of the last slice's. */
    public Collection<Entry> entriesAfter(long number) {
        Deque<Entry> later = new ArrayDeque<>();
        for (Iterator<Entry> back = history.log.descendingIterator(); back.hasNext(); ) {
            Entry entry = back.next();
            if (entry.number() <= number) {
                break;
            }
            later.addFirst(entry);
        }
        return later;
    }

    /** The same for instructions. */
    public List<Deed> deedsAfter(long number) {
        return history.courses.tailMap(number, false).values().stream()
                .map(course -> course.deed)
                .toList();
    }

    @Nullable
    Marker marker(int number) {
        return number < markers.size() ? markers.get(number) : null;
    }

    private Marker known(int number) {
        Marker marker = marker(number);
        if (marker == null) {
            throw new BadMessage("entity number " + number + " was never given");
        }
        return marker;
    }

    @Override
    public void clock(GameTime now, long nowWorld) {
        time = now;
        world = nowWorld;
        justScanned.forEach(each -> each.tick = now.tick());
        justScanned.clear();
    }

    @Override
    public void entity(int number, String id, Concept type) {
        bulk.expect(Bulk.ofEntity(id) + Bulk.NUMBER * Math.max(0, number - markers.size()));
        while (markers.size() <= number) {
            markers.add(null);
        }
        markers.set(number, new Marker(number, id, type));
    }

    @Override
    public void entityGone(int number) {
        markers.set(known(number).number, null);
    }

    @Override
    public void place(int number, float x, float y, float z) {
        known(number).moveTo(x, y, z);
    }

    @Override
    public void noPlace(int number) {
        known(number).moveTo(Float.NaN, Float.NaN, Float.NaN);
    }

    @Override
    public void shape(int number, float facingX, float facingY, float facingZ, float radius) {
        known(number).reshape(new Vec3(facingX, facingY, facingZ), radius);
    }

    @Override
    public void walls(float[] ends) {
        walls = ends;
    }

    @Override
    public void wallHeights(float[] heights) {
        wallHeights = heights;
    }

    @Override
    public void windows(float[] ends) {
        windows = ends;
    }

    @Override
    public void spotlight(Optional<String> body) {
        spotlight = body;
    }

    @Override
    public void body(BodyState body) {
        bulk.expect(Bulk.ofBody(body));
        bodies.put(body.id(), body);
    }

    @Override
    public void bodyGone(String id) {
        bodies.remove(id);
        scans.remove(id);
    }

    @Override
    public void sensed(String body, int sensors, boolean steady, int[] unwanted) {
        Scans latest = new Scans(sensors, steady, unwanted);
        bulk.expect(Weight.of(body) + 2 * latest.weight());
        scans.put(body, latest);
        justScanned.add(latest);
    }

    @Override
    public void frame(long link, byte[] bytes, int start, int end) {
        FrameReader frames = links.computeIfAbsent(link, unused -> bulk.newLink(remembered));
        long before = frames.roughWeight();
        ByteReader in = new ByteReader(bytes, start, end, bulk.limit());
        frames.read(in, batch -> {
            views.put(batch.body(), batch.view());
            perceptListener.accept(batch);
        });
        bulk.note(Math.max(0, frames.roughWeight() - before) + in.spent());
    }

    @Override
    public void released(long link, String body, Reason why) {
        ToMind.Released notice = new ToMind.Released(body, why);
        Optional.ofNullable(links.get(link)).ifPresent(frames -> frames.observe(notice));
        views.remove(body);
        leftBeforeKeyframe.remove(body);
        perceptListener.accept(notice);
    }

    @Override
    public void inherited(ToMind.Inherited estate) {
        perceptListener.accept(estate);
    }

    @Override
    public void linkGone(long link) {
        Optional.ofNullable(links.remove(link)).ifPresent(frames -> frames.forEachView(views::remove));
    }

    @Override
    public void newWorld() {
        ToMind.NewWorld notice = new ToMind.NewWorld(++world);
        links.values().forEach(frames -> frames.observe(notice));
        views.clear();
        leftBeforeKeyframe.clear();
        perceptListener.accept(notice);
    }

    @Override
    public void deed(Deed deed) {
        bulk.expect(History.weight(deed));
        history.add(deed);
    }

    @Override
    public void feedback(long deed, ActionPercept feedback, double seconds) {
        bulk.expect(Weight.ofFeedback(feedback));
        history.update(deed, feedback, seconds);
    }

    @Override
    public void entry(Entry entry) {
        bulk.expect(History.weight(entry));
        history.add(entry);
    }

    @Override
    public void inquiry(Inquiry inquiry) {
        inquiryListener.accept(inquiry);
    }

    @Override
    public void remembers(String body, List<Departure> objects) {
        bulk.expect(bulk.ofMemory(body, objects));
        leftBeforeKeyframe.put(body, objects);
    }

    @Override
    public void counters(Map<String, Long> totals) {
        counters = totals;
    }
}
