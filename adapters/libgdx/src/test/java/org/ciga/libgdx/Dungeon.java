package org.ciga.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.world.Space;
import org.ciga.testing.Playtest;
import org.junit.jupiter.api.AfterEach;

/** What the tests share: a game seen from above, and the mind of the goblin "grub", in lock-step at 60 frames a second. */
abstract class Dungeon {
    static final Schema SCHEMA = Ontologies.load(Dungeon.class.getResource("/dungeon.ttl"));
    static final float STEP = 1 / 60f;

    final PhysicalBuilder builder =
            PhysicalInterface.builder(SCHEMA).allowPartial().space(Space.zUp());
    Playtest test;
    CigaLoop loop;
    Body mind;

    void legs(Locomotion legs) {
        builder.action("Run", call -> Actions.move(call.actor(), call.vector("to"), legs));
    }

    void turning(Turning turning) {
        builder.action("Look", call -> turning.turn(call.actor(), call.vector("towards")));
    }

    <T> void start(FlatPopulation<T, ?> things, Runnable gameStep, Sensor... sensors) {
        test = Playtest.start(builder.population(things).bridge(things.handleClass, "Goblin", b -> b.sensors(sensors)));
        loop = new CigaLoop(test.game()).fixedStep(STEP, gameStep);
        test.eachTick(() -> loop.render(STEP));
        mind = test.drive("grub");
        mind.subscribe("Object");
        test.step();
    }

    /** The ids of what the mind perceives after the game has taken one more step. */
    List<String> perceived() {
        test.step(2);
        return mind.view().objects("Gem or Goblin").stream()
                .map(PerceivedObject::id)
                .filter(id -> !"grub".equals(id))
                .toList();
    }

    /** To a point in the game's coordinates. */
    ActionHandle run(double x, double y) {
        return mind.act("Run", Map.of("to", test.game().space().toMetres(new Vec3(x, y, 0))));
    }

    ActionHandle look(double x, double y) {
        return mind.act("Look", Map.of("towards", test.game().space().toMetres(new Vec3(x, y, 0))));
    }

    /** Steps until it ends, and returns the code of its cause, or "succeeded". */
    String outcome(ActionHandle action) {
        return test.finish(action).cause().map(cause -> cause.code()).orElse("succeeded");
    }

    /** That a vector which the mind has is this one in metres along the game's x and y, to within 6 cm. */
    void assertAbout(Vec3 perceived, double x, double y) {
        Space space = test.game().space();
        Vec3 inGame = space.toGame(perceived).times(1 / space.unitsPerMetre());
        assertThat(new double[] {inGame.x(), inGame.y(), inGame.z()})
                .containsExactly(new double[] {x, y, 0}, within(0.06));
    }

    @AfterEach
    void close() {
        if (test != null) {
            test.close();
        }
    }
}
