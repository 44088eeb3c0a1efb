package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.physical.PhysicalInterface;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;

class EndToEndTest {

    @OnEveryLink
    void aMindFetchesWhatItsViewSaysCanBePickedUp(Link link) {
        try (Rig rig = new Rig(link, Town.game())) {
            Town.Person person = rig.add(new Town.Person(0, 0), "a");
            Town.Thing small = rig.add(new Town.Thing(4, 0), "small", "Crate");
            rig.add(new Town.Thing(2, 0), "big", "Crate").size = 3;
            Rig.Puppet a = rig.embody("a");
            rig.tick();

            PerceivedObject crate = a.view().affording("PickUp").get(0);
            ActionHandle walk = a.body.act("MoveTo", Map.of("destination", crate.position()));
            ActionHandle take =
                    a.body.act(Instruction.of("PickUp").with("target", crate).after(walk.id()));

            assertThat(rig.finish(take).succeeded()).isTrue();
            assertThat(person.holds).isSameAs(small);
            assertThat(a.view().self().reference("holds")).contains("small");
            assertThat(a.view().object("small").orElseThrow().number("heat")).isEqualTo(20);
            assertThat(rig.faults).isEmpty();
        }
    }

    @OnEveryLink
    void callbackMindsTalkInRealTime(Link link) {
        try (PhysicalInterface game = Town.game().listen(0).build();
                CognitiveInterface first = link.connect(game);
                CognitiveInterface second = link.connect(game)) {
            game.add(new Town.Person(0, 0), "a");
            game.add(new Town.Person(3, 0), "b");
            CompletableFuture<MessagePercept> heard = new CompletableFuture<>();
            second.embody("b", me -> me.onMessage(heard::complete));
            Intent greeting = Intent.of(Performative.INFORM).content("Good morning");
            first.embody(
                    "a",
                    me -> me.onObject(
                            "Person and distance > 0",
                            other -> me.act(Instruction.of("Say").intent(greeting))));

            while (!heard.isDone() && !Thread.currentThread().isInterrupted()) {
                game.update(0.01);
            }

            assertThat(heard.getNow(null).sender()).isEqualTo("a");
            assertThat(heard.getNow(null).intent()).isEqualTo(greeting);
        }
    }
}
