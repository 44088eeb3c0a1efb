package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.View;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;

/** What only shows with many bodies, or many entities. */
class CrowdsTest {
    private static final double RANGE = 10;

    @Test
    void aCrowdThatDriftsDiesAndIsBornIsSeenAsBruteForceSeesIt() {
        Random random = new Random(1);
        Map<String, Town.Thing> things = new TreeMap<>();
        Map<String, Rig.Puppet> minds = new TreeMap<>();
        try (Rig rig = new Rig(Link.BINARY, Town.game())) {
            for (int born = 0, tick = 0; tick < 40; tick++) {
                for (; things.size() < 1500; born++) {
                    Town.Person person = new Town.Person(random.nextInt(400) / 4.0, random.nextInt(400) / 4.0);
                    things.put("p" + born, rig.add(person, "p" + born));
                    if (born % 40 == 0) {
                        minds.put("p" + born, rig.embody("p" + born));
                    }
                }
                things.values().stream()
                        .filter(thing -> random.nextInt(5) == 0)
                        .forEach(thing -> thing.at = thing.at.plus(new Vec3(random.nextInt(3) - 1, 0, 1).times(0.25)));
                rig.tick();

                minds.forEach(
                        (id, mind) -> assertThat(positions(mind.view())).as(id).isEqualTo(near(things, id)));
                things.entrySet().removeIf(life -> random.nextInt(40) == 0 && rig.game.remove(life.getValue()));
                minds.keySet().retainAll(things.keySet());
            }
        }
    }

    private static Map<String, Vec3> positions(View view) {
        return view.objects().stream().collect(Collectors.toMap(PerceivedObject::id, PerceivedObject::position));
    }

    private static Map<String, Vec3> near(Map<String, Town.Thing> things, String observer) {
        Vec3 centre = things.get(observer).at;
        return things.entrySet().stream()
                .filter(life ->
                        !life.getKey().equals(observer) && life.getValue().at.distanceTo(centre) <= RANGE)
                .collect(Collectors.toMap(Map.Entry::getKey, life -> life.getValue().at));
    }

    @Test
    void aLinkCanTakeMoreBodiesThanItMayHaveRequestsWaitingBeforeTheGameHasUpdated() {
        String[] ids = IntStream.range(0, 9000).mapToObj(i -> "p" + i).toArray(String[]::new);
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, Town.game(), ids)) {
            assertThat(Arrays.stream(ids).map(town.minds::embody))
                    .hasSize(ids.length)
                    .allMatch(Body::isActive);
        }
    }

    @Test
    void aBodyRemovedForMissingItsTurnLeavesTheOthersTheirPlaces() {
        List<PhysicalInterface> game = new ArrayList<>();
        Town.Person late = new Town.Person(0, 0);
        game.add(Town.game()
                .clock(Clock.lockStep().timeout(Duration.ofNanos(1)))
                .onFault(fault -> game.get(0).remove(late))
                .build());
        try (PhysicalInterface world = game.get(0);
                CognitiveInterface minds = CognitiveInterface.connect(world.endpoint())) {
            world.add(late, "late");
            world.add(new Town.Person(1, 0), "other");
            minds.embody("late");
            Body other = minds.embody("other");
            ActionHandle wait = other.act("Wait", Map.of());
            while (!wait.isDone() && !Thread.currentThread().isInterrupted()) {
                world.update(Rig.TICK);
            }

            assertThat(wait.feedback().succeeded()).isTrue();
            assertThat(other.view().objects()).isEmpty();
        }
    }

    @OnEveryLink
    void aLinkChoosesHowManyObjectsItsBodiesRemember(Link link) {
        try (RunningTown town = new RunningTown(link, Town.game(), "a");
                CognitiveInterface forgetful =
                        link.connect(CognitiveInterface.connector().remember(2), town.game)) {
            Body body = forgetful.embody("a");
            for (int i = 0; i < 12; i++) {
                String id = "crate" + i;
                Town.Thing crate = new Town.Thing(2, 0);
                town.game.prepare(crate).id(id).as("Crate").add();
                town.runUntil(() -> body.view().object(id).isPresent());
                crate.at = new Vec3(100, 0, 0);
                town.runUntil(() -> body.view().object(id).isEmpty());
            }

            assertThat(body.view().remembered())
                    .extracting(PerceivedObject::id)
                    .startsWith("crate11", "crate10")
                    .hasSizeLessThanOrEqualTo(5);
        }
    }
}
