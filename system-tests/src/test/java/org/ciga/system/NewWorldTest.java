package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.protocol.ActionStatus.ABORTED;
import static org.ciga.protocol.ActionStatus.REJECTED;
import static org.ciga.system.Acts.assertEnded;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.moveTo;
import static org.ciga.system.Acts.reasonOf;
import static org.ciga.system.Acts.say;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.Percepts;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Instruction;

class NewWorldTest extends PuppetFixture {
    private void populate() {
        rig.add(new Town.Person(3, 3), "a");
        rig.add(new Town.Door(4, 3), "door");
        rig.add(new Town.Thing(5, 3), "chair", "Chair");
    }

    @OnEveryLink
    void aBodyThatComesBackKeepsItsMindAndSubscriptionsButNotItsActionsViewOrMemory(Link link) {
        open(link);
        a.body.subscribe("Door");
        Town.Door old = rig.add(new Town.Door(1, 0), "old");
        rig.add(new Town.Door(2, 0), "door");
        ActionHandle dance = start(endless("Dance"));
        old.at = new Vec3(50, 0, 0);
        rig.tick();
        assertThat(a.view().remembered()).hasSize(1);

        rig.game.newWorld(this::populate);
        rig.tick();

        assertThat(a.last().isNewWorld()).isTrue();
        assertEnded(dance.feedback(), ABORTED, "new-world");
        assertThat(a.last().objects())
                .map(object -> object.id() + " " + object.change())
                .containsExactlyInAnyOrder("a DISAPPEARED", "door DISAPPEARED", "a APPEARED", "door APPEARED");
        assertThat(a.view().remembered()).isEmpty();
        assertThat(stage.log).endsWith("a Dance ended", "a released: new-world", "a embodied");
        assertThat(finish(moveTo(3, 3.1)).succeeded()).isTrue();
    }

    @OnEveryLink
    void aBodyThatIsMissingWithheldOrOfAnotherClassIsReleased(Link link) throws Exception {
        open(link);
        List<Rig.Puppet> lost = List.of(a, join("withheld", 1), join("promoted", 2));
        rig.tick();

        rig.game.newWorld(() -> {
            rig.add(new Town.Person(0, 0), "promoted", "Guard");
            rig.game.prepare(new Town.Person(0, 0)).id("withheld").withheld().add();
        });

        for (Rig.Puppet puppet : lost) {
            assertThat(reasonOf(puppet.body)).isEqualTo("new-world");
        }
        assertThat(rig.minds.embody("promoted").type().name()).isEqualTo("Guard");
        assertThat(rig.minds.bodies()).map(BodyOffer::id).containsExactly("promoted");
    }

    @OnEveryLink
    void anInstructionOfTheOldWorldsLastTurnDoesNotRunInTheNew(Link link) {
        open(link);
        ActionHandle before = a.body.act(endless("Dance"));
        rig.game.newWorld(this::populate);
        ActionHandle after = start(endless("Wait"));

        assertEnded(before.feedback(), REJECTED, "old-world");
        assertEnded(after.feedback(), REJECTED, "old-world");
        assertThat(stage.lives).isEmpty();
    }

    @OnEveryLink
    void anActionMayStartANewWorldEvenTwice(Link link) {
        open(link);
        stage.onPoint = () -> {
            rig.game.newWorld(this::populate);
            rig.game.newWorld(this::populate);
        };
        ActionHandle wait = a.body.act(endless("Wait"));

        assertThat(finish(Instruction.of("Point")).succeeded()).isTrue();

        assertEnded(wait.feedback(), ABORTED, "new-world");
        assertThat(a.last().isNewWorld()).isTrue();
        assertThat(a.view().objects()).map(PerceivedObject::id).containsExactly("door", "chair");
        assertThat(finish(lasting("Wait", 0)).succeeded()).isTrue();
        assertThat(rig.faults).isEmpty();
    }

    @OnEveryLink
    void speechAndEventsOfTheOldWorldDoNotReachTheNew(Link link) {
        open(link);
        join("b", 1).body.act(say("goodbye", 0.2));
        rig.tick();
        rig.game.emit("Exploded", person);

        rig.game.newWorld(this::populate);
        rig.tick();

        assertThat(a.last().events()).isEmpty();
        assertThat(a.all(Percepts::messages)).isEmpty();
    }

    @OnEveryLink
    void aCallbackThatIsStillThinkingOfTheOldWorldCannotActInTheNew(Link link) throws Exception {
        try (RunningTown town = new RunningTown(link, Town.game(), "a")) {
            Body body = town.embody("a");
            CompletableFuture<Void> thinking = new CompletableFuture<>();
            CompletableFuture<Void> decided = new CompletableFuture<>();
            CompletableFuture<ActionHandle> stale = new CompletableFuture<>();
            CompletableFuture<ActionHandle> fresh = new CompletableFuture<>();
            body.onNewWorld(() -> fresh.complete(body.act(lasting("Wait", 0))));
            body.onObject("Person", self -> {
                if (thinking.complete(null)) {
                    decided.join();
                    stale.complete(body.act(lasting("Wait", 0)));
                }
            });
            thinking.get();

            town.game.newWorld(() -> town.game.add(new Town.Person(9, 0), "a"));
            town.runUntil(() -> body.view()
                    .object("a")
                    .filter(self -> self.position().x() == 9)
                    .isPresent());
            decided.complete(null);

            assertEnded(town.runUntil(stale.get().outcome()), REJECTED, "old-world");
            assertThat(town.runUntil(fresh.get().outcome()).succeeded()).isTrue();
        }
    }
}
