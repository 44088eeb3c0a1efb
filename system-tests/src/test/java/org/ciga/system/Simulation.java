package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.View;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalInterface;
import org.ciga.protocol.ActionPercept;
import org.ciga.transport.Encoding;

/** One seeded run of a changing world, its minds, and a network that fails in every way that it can recover from. */
final class Simulation implements AutoCloseable {
    private static final int LINKS = 3;
    private static final int BODIES_EACH = 2;
    private static final int CRATES = 25;

    /** Longer than heartbeats take to find a dead connection. */
    private static final int QUIET_STEPS = 40;

    private static final double SIGHT = 10;
    private static final double TOUCH = 1;
    private static final String OUT_OF_SIGHT = "never-in-sight";
    private static final Duration FOR_EVER = Duration.ofDays(1);

    private final Network network = new Network();
    private final Deeds deeds = new Deeds();
    private final Random random;
    private final PhysicalInterface game;
    private final List<Relay> relays = new ArrayList<>();
    private final List<CognitiveInterface> links = new ArrayList<>();
    private final List<SimulatedMind> minds = new ArrayList<>();
    private final Map<String, Town.Thing> things = new TreeMap<>();
    /** By tick. A paused game has several states in one. */
    private final NavigableMap<Long, List<Map<String, State>>> history = new TreeMap<>();

    private final Map<CognitiveInterface, Long> wentDownIn = new HashMap<>();
    private final Set<CognitiveInterface> down = new HashSet<>();
    private int serial;

    /** What a body knows of an object. Heat takes touch. */
    private record State(Vec3 at, double size, Double heat) {}

    Simulation(long seed) {
        random = new Random(seed);
        game = network.start(
                deeds.game().limits(limits -> limits.gracePeriod(FOR_EVER).linkTimeout(Duration.ofSeconds(2))));
        game.prepare(new Town.Thing(500, 500)).id(OUT_OF_SIGHT).as("Crate").add();
        for (int i = 0; i < LINKS; i++) {
            Relay relay = network.relay();
            relay.toMind.tap = bytes ->
                    assertThat(bytes.contains(OUT_OF_SIGHT)).as("a leak").isFalse();
            relays.add(relay);
            links.add(network.connect(
                    CognitiveInterface.connector()
                            .retryFor(FOR_EVER)
                            .encoding(i % 2 == 0 ? Encoding.BINARY : Encoding.JSON),
                    relay));
            for (int j = 0; j < BODIES_EACH; j++) {
                addMind(links.get(i));
            }
        }
    }

    private void addMind(CognitiveInterface link) {
        String id = "p" + minds.size();
        Town.Person person = new Town.Person(random.nextInt(24), random.nextInt(24));
        things.put(id, person);
        game.add(person, id);
        SimulatedMind mind = new SimulatedMind(network.call(() -> link.embody(id)), random, () -> ++serial * 1e-9);
        game.embodiment(person).onMessage(mind::isTold);
        minds.add(mind);
    }

    void stormyStep() {
        changeWorld();
        minds.forEach(SimulatedMind::think);
        if (random.nextInt(4) == 0) {
            disturb(relays.get(random.nextInt(LINKS)));
        }
        step();
    }

    private void changeWorld() {
        while (things.size() < minds.size() + CRATES) {
            String id = "crate" + ++serial;
            things.put(id, new Town.Thing(random.nextInt(24), random.nextInt(24)));
            game.prepare(things.get(id)).id(id).as("Crate").add();
        }
        for (int i = 0; i < 3; i++) {
            String id = List.copyOf(things.keySet()).get(random.nextInt(CRATES - i));
            Town.Thing crate = things.get(id);
            switch (random.nextInt(8)) {
                case 0 -> game.remove(things.remove(id));
                case 1 -> crate.size = random.nextInt(8) / 4.0;
                case 2 -> crate.heat = random.nextInt(100);
                case 3 -> crate.at = things.get("p" + random.nextInt(minds.size())).at;
                default -> crate.at = new Vec3(random.nextInt(96) / 4.0, 0, random.nextInt(96) / 4.0);
            }
        }
    }

    private void disturb(Relay relay) {
        Relay.Way way = random.nextBoolean() ? relay.toGame : relay.toMind;
        switch (random.nextInt(16)) {
            case 0, 1, 2 -> way.cutAfter(random.nextInt(600));
            case 3 -> relay.cut();
            case 4 -> relay.swallow();
            case 5 -> relay.cutAtTheMind();
            case 6 -> way.stalled = true;
            case 7 -> relay.goDown();
            case 8 -> network.frozen = true;
            case 9 -> game.pause();
            default -> mend(relay);
        }
    }

    private void mend(Relay relay) {
        relay.game = game.address();
        relay.toGame.stalled = false;
        relay.toMind.stalled = false;
        network.frozen = false;
        game.resume();
    }

    private void step() {
        network.step();
        Map<String, State> now = new TreeMap<>();
        things.forEach((id, thing) -> now.put(id, new State(thing.at, thing.size, thing.heat)));
        history.computeIfAbsent(game.time().tick(), tick -> new ArrayList<>()).add(now);
        for (int i = 0; i < minds.size(); i++) {
            CognitiveInterface link = links.get(i / BODIES_EACH);
            checkWhatIsNew(minds.get(i).read(), minds.get(i).body, wentDownIn.getOrDefault(link, 0L));
        }
        for (CognitiveInterface link : links) {
            if (link.isConnected()) {
                down.remove(link);
            } else if (down.add(link)) {
                wentDownIn.put(link, game.time().tick());
            }
        }
    }

    private void checkWhatIsNew(Percepts percepts, Body body, long lastDown) {
        View view = percepts.view();
        if (view.isEmpty()) {
            return;
        }
        assertThat(couldBeSeen(view, history.get(view.tick()).stream()))
                .as("%s could perceive %s in tick %d", body, known(view), view.tick())
                .isTrue();
        if (!percepts.messages().isEmpty() || percepts.actions().stream().anyMatch(ActionPercept::succeeded)) {
            assertThat(couldBeSeen(
                            view,
                            history.tailMap(Math.max(lastDown, view.tick())).values().stream()
                                    .flatMap(List::stream)))
                    .as("the view of %s was corrected before it was told what it had missed", body)
                    .isTrue();
        }
    }

    private static boolean couldBeSeen(View view, Stream<Map<String, State>> worlds) {
        Map<String, State> known = known(view);
        return worlds.anyMatch(
                world -> perceivable(world, view.self().id()).entrySet().containsAll(known.entrySet()));
    }

    private static Map<String, State> known(View view) {
        Map<String, State> known = new TreeMap<>();
        for (PerceivedObject object : view.objects()) {
            known.put(
                    object.id(),
                    new State(
                            object.position(),
                            object.number("size"),
                            object.has("heat") ? object.number("heat") : null));
        }
        return known;
    }

    private static Map<String, State> perceivable(Map<String, State> world, String body) {
        Map<String, State> perceived = new TreeMap<>();
        Vec3 centre = world.get(body).at;
        world.forEach((id, thing) -> {
            Vec3 way = thing.at.minus(centre);
            double squared = way.x() * way.x() + way.z() * way.z();
            if (!id.equals(body) && squared <= SIGHT * SIGHT) {
                Vec3 rounded = new Vec3((float) thing.at.x(), 0, (float) thing.at.z());
                perceived.put(id, new State(rounded, thing.size, squared <= TOUCH * TOUCH ? thing.heat : null));
            }
        });
        return perceived;
    }

    /** Lets the faults end and the actions finish, and then holds everything to the truth. */
    void calmDownAndCheck() {
        for (Relay relay : relays) {
            mend(relay);
            relay.toGame.cutAt = Long.MAX_VALUE;
            relay.toMind.cutAt = Long.MAX_VALUE;
        }
        for (int quiet = 0, steps = 0; quiet < QUIET_STEPS; steps++) {
            assertThat(steps).as("the steps until every action has ended").isLessThan(100 * QUIET_STEPS);
            step();
            quiet = minds.stream().allMatch(SimulatedMind::isIdle)
                            && links.stream().allMatch(CognitiveInterface::isConnected)
                    ? quiet + 1
                    : 0;
        }
        List<Map<String, State>> last = history.lastEntry().getValue();
        for (SimulatedMind mind : minds) {
            mind.checkAgainst(deeds);
            Map<String, State> expected = perceivable(last.get(last.size() - 1), mind.body.id());
            expected.keySet().removeIf(id -> mind.wantsOnlyCrates() && !id.startsWith("crate"));
            assertThat(known(mind.body.view())).as("the view of %s", mind.body).isEqualTo(expected);
            assertThat(known(freshView(mind)))
                    .as("a fresh view of %s", mind.body)
                    .isEqualTo(expected);
        }
    }

    private View freshView(SimulatedMind mind) {
        mind.body.release();
        network.step();
        Body fresh = network.call(() -> links.get(0).embody(mind.body.id()));
        if (mind.wantsOnlyCrates()) {
            fresh.subscribe("Crate");
        }
        network.step();
        return fresh.view();
    }

    int cuts() {
        return relays.stream().mapToInt(relay -> relay.cuts).sum();
    }

    /** The same for each run of a seed. */
    String digest() {
        return minds.stream().map(SimulatedMind::actions).toList() + " actions, " + cuts() + " cuts, "
                + relays.stream()
                        .map(relay -> relay.toGame.passed + "/" + relay.toMind.passed)
                        .toList() + " bytes";
    }

    @Override
    public void close() {
        network.close();
    }
}
