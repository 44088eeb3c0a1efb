package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.sensing.Sensors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bodies that see by range alone skip their scans while things only take small steps, and must miss nothing by it. */
class DriftingCrowdTest {
    private static final int THINGS = 300;
    private static final int BODIES = 40;
    private static final double SIDE = 60;
    private static final double STEP = 0.1;
    private static final int TICKS = 160;

    private final Map<String, Drifter> things = new TreeMap<>();
    private final Map<String, Rig.Puppet> minds = new TreeMap<>();
    private final Map<String, Double> ranges = new HashMap<>();
    private Random random;
    private double origin;
    private Rig rig;
    private int born;

    private static final class Drifter {
        Vec3 at;
        Vec3 step;
        boolean hidden;
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 1, 60", "2, -30, 0.3, 12", "3, 20000, 1, 12", "4, 1e7, 0.5, 12"})
    void everyViewIsWhatBruteForceFinds(long seed, double corner, double movingShare, int odds) {
        random = new Random(seed);
        origin = corner;
        try (Rig opened = new Rig(
                Link.IN_PROCESS,
                PhysicalInterface.builder(Town.SCHEMA)
                        .allowPartial()
                        .bridge(
                                Drifter.class,
                                "Thing",
                                bridge -> bridge.position((thing, out) -> {
                                    if (!thing.hidden) {
                                        out.set(thing.at.x(), thing.at.y(), thing.at.z());
                                    }
                                })))) {
            rig = opened;
            for (int tick = 0; tick < TICKS; tick++) {
                fillUp();
                things.values().stream()
                        .filter(thing -> random.nextDouble() < movingShare)
                        .forEach(thing -> thing.at = thing.at.plus(thing.step));
                surprise(random.nextInt(odds));
                rig.tick();
                for (String id : minds.keySet()) {
                    assertThat(seenBy(id)).as("%s in tick %d", id, tick).isEqualTo(near(id));
                }
            }
        }
    }

    private void fillUp() {
        while (things.size() < THINGS) {
            String id = "t" + born++;
            Drifter thing = new Drifter();
            thing.at = anywhere();
            double angle = random.nextDouble(2 * Math.PI);
            thing.step = new Vec3(Math.cos(angle), 0, Math.sin(angle)).times(STEP);
            things.put(id, thing);
            boolean isBody = minds.size() < BODIES;
            rig.game.prepare(thing).id(id).as(isBody ? "Person" : "Crate").add();
            if (isBody) {
                chooseSight(id);
                minds.put(id, rig.embody(id));
            }
        }
    }

    private Vec3 anywhere() {
        return new Vec3(origin + random.nextDouble(SIDE), random.nextDouble(), origin + random.nextDouble(SIDE));
    }

    private void chooseSight(String id) {
        ranges.put(id, 6.0 + 3 * random.nextInt(4));
        rig.game.embodiment(things.get(id)).useSensors(Sensors.sight(ranges.get(id)));
    }

    private void surprise(int kind) {
        List<String> ids = new ArrayList<>((random.nextInt(4) == 0 ? minds : things).keySet());
        String id = ids.get(random.nextInt(ids.size()));
        Drifter thing = things.get(id);
        switch (kind) {
            case 0, 6, 7 -> thing.at = anywhere();
            case 1 -> thing.hidden = !thing.hidden;
            case 2 -> {
                rig.game.remove(things.remove(id));
                minds.remove(id);
            }
            // An event has its source read there and then, between two sweeps.
            case 3 -> ids.stream().limit(40).forEach(source -> rig.game.emit("Creaked", things.get(source)));
            case 4 -> {
                if (minds.containsKey(id)) {
                    chooseSight(id);
                }
            }
            case 5 ->
                things.values().stream().filter(any -> random.nextInt(30) == 0).forEach(any -> any.at = anywhere());
            default -> {}
        }
    }

    private List<String> seenBy(String id) {
        return minds.get(id).view().objects().stream()
                .map(PerceivedObject::id)
                .sorted()
                .toList();
    }

    private List<String> near(String id) {
        Drifter body = things.get(id);
        return things.entrySet().stream()
                .filter(other -> other.getValue() != body && !body.hidden && !other.getValue().hidden)
                .filter(other -> other.getValue().at.distanceTo(body.at) <= ranges.get(id))
                .map(Map.Entry::getKey)
                .toList();
    }
}
