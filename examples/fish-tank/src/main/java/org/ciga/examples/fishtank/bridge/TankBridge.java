package org.ciga.examples.fishtank.bridge;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.function.Function;
import org.ciga.examples.fishtank.contract.Ontology;
import org.ciga.examples.fishtank.contract.game.GameBuilder;
import org.ciga.examples.fishtank.game.Fish;
import org.ciga.examples.fishtank.game.Food;
import org.ciga.examples.fishtank.game.Intention;
import org.ciga.examples.fishtank.game.Tank;
import org.ciga.examples.fishtank.game.TankEvent.FoundFood;
import org.ciga.jme.CigaAppState;
import org.ciga.jme.Scene;
import org.ciga.jme.Vectors;
import org.ciga.navigation.Navigation;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Wall;

/** The whole integration. The game then has one more app state. */
public final class TankBridge {

    private TankBridge() {}

    /**
     * Describes the tank in the terms of {@code fish-tank.ttl}.
     *
     * @param opening chooses a clock and a port, and builds
     */
    public static CigaAppState join(Tank tank, Function<PhysicalBuilder, PhysicalInterface> opening) {
        Scene scene = new Scene(tank.scene());
        scene.classify(Fish.class::isInstance, Ontology.FISH)
                .classify(Food.class::isInstance, Ontology.FOOD)
                .identifyBy(Spatial::getName);
        Sensor eyes = Sensors.sight(7)
                .fieldOfView(270)
                .lineOfSight(scene.lineOfSight(0))
                .atFrequency(2);
        List<Wall> walls = Outlines.of(tank.water());
        Navigation navigation = new Navigation(TankBridge::swim);

        PhysicalBuilder game = new GameBuilder()
                .bridgeFish(
                        Fish.class,
                        b -> b.health(Fish::health)
                                .intentionByName(Fish::intention)
                                .sensors(eyes))
                .bridgeFood(Food.class, b -> b.nourishment(Food::value))
                .bridgeFoundFood(FoundFood.class, b -> b.source(FoundFood::fish).pellet(FoundFood::food))
                .implementSwimTo(call -> new SwimTo(tank, navigation, call.untyped()))
                .implementEat(call -> seconds -> tank.feed(call.actor(Fish.class), call.pellet(Food.class))
                        ? Step.done()
                        : Step.fail("out-of-reach", "the pellet is too far away"))
                .implementShow(call -> Actions.instant(() -> tank.show(
                        call.actor(Fish.class),
                        Intention.valueOf(call.intention().name()))))
                .builder()
                .population(scene)
                .walls(() -> walls)
                .onEmbodied(body -> fish(body.entity()).setAwake(true))
                .onReleased((body, why) -> fish(body.entity()).setAwake(false));

        PhysicalInterface ciga = opening.apply(game.install(navigation));
        navigation.useMap(Waypoints.of(tank.water()));
        tank.onEvent(event -> {
            if (event instanceof FoundFood) {
                ciga.emit(event);
            }
        });
        return new CigaAppState(ciga);
    }

    private static Step swim(Entity body, Vec3 point, double seconds) {
        Vector3f goal = Vectors.toJme(point);
        fish(body).steer(goal);
        return fish(body).getLocalTranslation().distance(goal) < Fish.RADIUS ? Step.done() : Step.running();
    }

    private static Fish fish(Entity body) {
        return (Fish) body.handle();
    }
}
