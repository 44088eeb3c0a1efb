package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.ObjectPercept;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.View;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.sensing.Sensor;
import org.ciga.protocol.Change;

/** A mind in a {@link RandomWorld}, which applies its percepts to a plain map and checks the outcome in every tick. */
final class CheckedMind {
    private static final List<Double> FREQUENCIES = List.of(Double.POSITIVE_INFINITY, 5.0, 3.0, 1.5);

    final Prop.Life life;
    private final Random random;
    private final Embodiment embodiment;
    private final Rig.Puppet puppet;
    private final ExpectedView expected;
    private final Map<String, Map<String, Object>> applied = new TreeMap<>();
    private List<WitnessedSensor> sensors = List.of();
    private List<WitnessedSensor> sensorsOfLastTick;
    private boolean resubscribed;

    CheckedMind(Rig rig, CognitiveInterface link, Prop.Life life, Random random, boolean infers) {
        this.life = life;
        this.random = random;
        embodiment = rig.game.embodiment(life.entity);
        puppet = rig.drive(link.embody(life.id()));
        expected = new ExpectedView(life, infers);
        swapSensors();
    }

    void release() {
        puppet.body.release();
    }

    void changeAtRandom() {
        List<ModelledSubscription> subscriptions = expected.subscriptions;
        int choice = random.nextInt(50);
        if (choice < 2) {
            swapSensors();
        } else if (choice == 2) {
            List<WitnessedSensor> shuffled = new ArrayList<>(sensors);
            Collections.shuffle(shuffled, random);
            use(shuffled);
        } else if (choice < 6 && subscriptions.size() < 3) {
            subscriptions.add(new ModelledSubscription(random, random.nextInt(3) == 0, puppet.body));
            resubscribed = true;
        } else if (choice < 9 && !subscriptions.isEmpty()) {
            subscriptions.remove(random.nextInt(subscriptions.size())).close();
            resubscribed = true;
        }
    }

    /** Sensors of one frequency let a body follow its link's table, and mixed ones do not; both must be common. */
    private void swapSensors() {
        boolean together = random.nextBoolean();
        double shared = RandomWorld.pick(random, FREQUENCIES);
        use(IntStream.range(0, random.nextInt(5))
                .mapToObj(
                        i -> WitnessedSensor.random(random, together ? shared : RandomWorld.pick(random, FREQUENCIES)))
                .toList());
    }

    private void use(List<WitnessedSensor> chosen) {
        sensors = chosen;
        embodiment.useSensors(chosen.toArray(Sensor[]::new));
    }

    void check(List<Prop.Life> living, List<Prop.Life> ended) {
        boolean afresh = resubscribed || !sensors.equals(sensorsOfLastTick);
        assertThat(!afresh || sensors.stream().allMatch(sensor -> sensor.scanned))
                .as("%s scans with every sensor after a change", life.id())
                .isTrue();
        expected.tick(sensors, living, ended, afresh);
        sensors.forEach(sensor -> sensor.scanned = false);
        sensorsOfLastTick = sensors;
        resubscribed = false;

        Map<String, Change> departed = new TreeMap<>();
        puppet.last().objects().forEach(percept -> apply(percept, departed));
        assertThat(applied).as("the percepts of %s, applied", life.id()).isEqualTo(expected.objects());
        assertThat(departed).as("what left the view of %s", life.id()).isEqualTo(expected.departed());
        assertThat(viewed()).as("the view of %s", life.id()).isEqualTo(applied);
    }

    private void apply(ObjectPercept percept, Map<String, Change> departed) {
        Map<String, Object> before = applied.remove(percept.id());
        assertThat(before == null).as("%s is of a new object", percept).isEqualTo(percept.change() == Change.APPEARED);
        if (percept.isGone()) {
            assertThat(percept.attributes()).as("the last known of %s", percept).isEqualTo(before);
            departed.put(percept.id(), percept.change());
            return;
        }
        Map<String, Object> old = before == null ? Map.of() : before;
        Map<String, Object> after = new TreeMap<>(old);
        after.putAll(percept.updated());
        percept.unknown().forEach(after::remove);
        boolean allIsNews = !after.equals(before)
                && old.keySet().containsAll(percept.unknown())
                && Collections.disjoint(old.entrySet(), percept.updated().entrySet());
        assertThat(allIsNews).as("%s holds news and nothing else", percept).isTrue();
        applied.put(percept.id(), after);
    }

    /** Throws if two objects have one id. */
    private Map<String, Map<String, Object>> viewed() {
        View view = puppet.view();
        return Stream.concat(Stream.of(view.self()), view.objects().stream())
                .collect(Collectors.toMap(PerceivedObject::id, PerceivedObject::attributes));
    }
}
