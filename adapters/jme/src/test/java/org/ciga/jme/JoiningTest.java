package org.ciga.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.system.JmeContext;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.junit.jupiter.api.Test;

/** The lines that open the page, in a game that runs in real time on the engine's own thread, with a mind over TCP. */
class JoiningTest {

    private static final class GuardControl extends AbstractControl {
        boolean alert = true;

        @Override
        protected void controlUpdate(float tpf) {}

        @Override
        protected void controlRender(RenderManager renderer, ViewPort view) {}
    }

    private static final class Game extends HeadlessGame {
        final CompletableFuture<Integer> listening = new CompletableFuture<>();

        @Override
        public void simpleInitApp() {
            super.simpleInitApp();
            Node ann = attach(Props.figure("ann"));
            ann.addControl(new GuardControl());
            attach(Props.floor(20));
            attach(Props.wall(-2, 3));
            attach(Props.box(0.1f, 0.1f, 0.1f).move(0, 0.05f, 2)).setName("coin 1");
            attach(Props.box(0.1f, 0.1f, 0.1f).move(-3, 0.05f, 4)).setName("coin 2");
            join(0);
            listening.complete(
                    stateManager.getState(CigaAppState.class).ciga().address().getPort());
        }

        private void join(int port) {
            Scene scene = new Scene(rootNode)
                    .classify(GuardControl.class, "Guard")
                    .classify(spatial -> spatial.getName().startsWith("coin"), "Coin")
                    .identifyBy(Spatial::getName);
            Sensor eyes = Sensors.sight(20).fieldOfView(120).lineOfSight(scene.lineOfSight(1.6));
            Gait legs = scene.walking(3);
            Predicate<Spatial> isAlert = guard -> guard.getControl(GuardControl.class).alert;
            PhysicalInterface ciga = PhysicalInterface.builder(Ontologies.load(Game.class.getResource("/castle.ttl")))
                    .population(scene)
                    .bridge(
                            Spatial.class,
                            "Guard",
                            b -> b.flag("alert", isAlert).sensors(eyes))
                    .action("Walk", call -> Actions.move(call.actor(), call.vector("destination"), legs))
                    .action("Face", call -> legs.turn(call.actor(), call.vector("direction")))
                    .action("Play", call -> Animations.play(call.actor(), call.text("clip")))
                    .action("Take", call -> Actions.instant(call.entity("target", Spatial.class)::removeFromParent))
                    .listen(port)
                    .build();
            stateManager.attach(new CigaAppState(ciga));
        }

        @Override
        public void handleError(String message, Throwable thrown) {
            listening.completeExceptionally(thrown);
            super.handleError(message, thrown);
        }
    }

    @Test
    void aMindTakesTheCoinThatItSeesAndSalutes() throws Exception {
        Game game = new Game();
        game.start(JmeContext.Type.Headless);
        try (CognitiveInterface minds = CognitiveInterface.connect("127.0.0.1", game.listening.join())) {
            Body ann = minds.embody("ann");
            ann.subscribe("Coin");
            while (ann.view().objects("Coin").isEmpty()) {
                ann.next();
            }
            assertThat(ann.view().objects("Coin")).map(PerceivedObject::id).containsExactly("coin 1");
            assertThat(ann.view().self().flag("alert")).isTrue();

            Vec3 place = ann.view().object("coin 1").orElseThrow().position();
            succeed(ann, "Walk", Map.of("destination", place));
            succeed(ann, "Take", Map.of("target", "coin 1"));
            succeed(ann, "Face", Map.of("direction", new Vec3(1, 0, 0)));
            succeed(ann, "Play", Map.of("clip", "Salute"));
            assertThat(game.enqueue(() -> game.getRootNode().getChild("coin 1")).get())
                    .isNull();
            assertThat(ann.view().self().position().distanceTo(place)).isLessThan(0.1);

            game.stop();
            assertThat(ann.released().toCompletableFuture().join().code()).isEqualTo("game-closed");
        } finally {
            game.stop(true);
        }
    }

    private static void succeed(Body body, String action, Map<String, ?> arguments) throws InterruptedException {
        assertThat(Castle.outcome(body.act(action, arguments).await())).isEqualTo("succeeded");
    }
}
