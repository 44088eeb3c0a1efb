package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ciga.system.Acts.lasting;
import static org.ciga.system.Acts.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.RefusedException;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Step;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Reason;

class CommunicationTest extends PuppetFixture {
    private static List<String> heard(Rig.Puppet listener) {
        return listener.all(Percepts::messages).stream()
                .map(message -> message.intent().text().orElseThrow())
                .toList();
    }

    private Embodiment embodiment(String id) {
        return rig.game.embodiment(rig.game.entityWithId(id).orElseThrow());
    }

    private void move(String id, double x) {
        embodiment(id).entity().handle(Town.Person.class).at = new Vec3(x, 0, 0);
    }

    @OnEveryLink
    void inANoisyBarOnlyThoseNearbyHearUnlessTheSpeakerShouts(Link link) {
        open(link);
        Rig.Puppet near = join("near", 1);
        Rig.Puppet across = join("across", 8);
        for (String id : List.of("near", "across")) {
            embodiment(id).useSensors(Sensors.hearing(15).noise(signal -> 55));
        }

        finish(say("another?", 0.3));
        finish(say("ANOTHER?", 0.3).with("loudness", 85));

        assertThat(heard(near)).containsExactly("another?", "ANOTHER?");
        assertThat(heard(across)).containsExactly("ANOTHER?");
    }

    @OnEveryLink
    void bystandersPerceiveTheActAsItStartsAndItsIntentOnlyAsItEnds(Link link) {
        open(link);
        Rig.Puppet b = join("b", 3);

        start(say("a secret", 0.3));
        assertThat(b.last().events()).singleElement().satisfies(act -> {
            assertThat(act.type().name()).isEqualTo("Say");
            assertThat(act.source()).contains("a");
        });
        rig.tick();
        assertThat(b.batches.toString()).doesNotContain("secret");
        rig.tick();

        assertThat(heard(b)).containsExactly("a secret");
        assertThat(b.all(Percepts::events)).hasSize(1);
    }

    @OnEveryLink
    void onlyThoseWhoPerceivedThroughoutGetTheIntent(Link link) {
        open(link);
        AtomicBoolean disturbed = new AtomicBoolean();
        Rig.Puppet stayed = join("stayed", 2);
        List<Rig.Puppet> others = List.of(join("left", 2), join("late", 40), join("walled", 2), join("deafened", 2));
        embodiment("walled").useSensors(Sensors.hearing(15).walls(signal -> disturbed.get() ? 60 : 0));
        embodiment("deafened").useSensors(Sensors.hearing(15).noise(signal -> disturbed.get() ? 90 : 0));

        ActionHandle speech = start(say("listen", 0.5));
        move("left", 40);
        move("late", 2);
        disturbed.set(true);
        rig.tick();
        move("left", 2);
        disturbed.set(false);
        rig.finish(speech);
        finish(say("once more", 0.2));

        assertThat(heard(stayed)).containsExactly("listen", "once more");
        assertThat(others).allSatisfy(other -> assertThat(heard(other)).containsExactly("once more"));
    }

    @OnEveryLink
    void anOverhearerGetsWhatIsMeantForAnother(Link link) {
        open(link);
        Rig.Puppet overhearer = join("c", 3);
        Rig.Puppet addressed = join("b", 40);

        finish(Instruction.of("Say").intent(Intent.of(Performative.AGREE).to("b")));

        assertThat(overhearer.last().messages())
                .singleElement()
                .matches(message -> !message.intent().isFor("c"));
        assertThat(addressed.all(Percepts::messages)).isEmpty();
    }

    @OnEveryLink
    void anActThatIsNotCarriedThroughDeliversNothing(Link link) {
        AtomicReference<Step> ending = new AtomicReference<>(Step.running());
        open(link, Town.bridges().action("Say", call -> seconds -> ending.get()));
        Rig.Puppet b = join("b", 2);

        start(say("aborted", 0)).abort();
        start(say("interrupted", 0));
        embodiment("a").interrupt(new Reason("stunned", "it is stunned"));
        for (Step step : List.of(Step.fail("hoarse", "no voice"), Step.achievedOtherwise("said by another"))) {
            ending.set(step);
            finish(say("unfinished", 0));
        }
        ending.set(Step.done());
        finish(say("whole", 0));

        assertThat(heard(b)).containsExactly("whole");
        assertThat(b.all(Percepts::events)).hasSize(5);
    }

    @OnEveryLink
    void theSpeakerLearnsTheSameWhetherOrNotAnyoneHeard(Link link) {
        open(link);
        Rig.Puppet b = join("b", 12);
        finish(say("hello", 0));
        Percepts whenHeard = a.last();
        move("b", 40);
        finish(say("hello", 0));

        assertThat(heard(b)).containsExactly("hello");
        assertThat(a.last().actions().toString())
                .isEqualTo(whenHeard.actions().toString().replace("m1", "m2"));
        assertThat(a.all(Percepts::messages)).isEmpty();
    }

    @OnEveryLink
    void everyFieldAndATermCrossToLinksOfEveryKind(Link link) {
        open(link);
        // A term of the game's copy of the ontology, which a mind on TCP does not share.
        Term task = Town.SCHEMA.concept("MoveTo").term(Map.of("destination", new Vec3(1.5, 0, -2)));
        Intent request = Intent.of(Performative.REQUEST).to("BINARY", "JSON").content(task);
        for (Intent.Field field : Intent.Field.values()) {
            request = request.with(field, "é \"" + field + "\"\n");
        }
        List<Rig.Puppet> listeners = new ArrayList<>();
        for (Link kind : Link.values()) {
            rig.add(new Town.Person(2, 0), kind.name());
            listeners.add(rig.drive(kind.connect(rig.game).embody(kind.name())));
        }

        finish(Instruction.of("Say").intent(request));

        for (Rig.Puppet listener : listeners) {
            MessagePercept message = listener.all(Percepts::messages).get(0);
            assertThat(message.sender()).isEqualTo("a");
            assertThat(message.act().name()).isEqualTo("Say");
            assertThat(message.intent()).hasToString(request.toString());
            assertThat(message.intent().fields()).isEqualTo(request.fields());
            assertThat(rig.finish(listener.body.act(
                            Instruction.of(message.intent().term().orElseThrow()))))
                    .matches(ActionPercept::succeeded);
            assertThat(listener.view().self().position()).isEqualTo(new Vec3(1.5, 0, -2));
        }
    }

    @OnEveryLink
    void aReplyGoesToTheSenderInTheSameConversation(Link link) {
        open(link);
        Rig.Puppet b = join("b", 2);
        finish(Instruction.of("Say")
                .intent(Intent.of(Performative.QUERY_IF)
                        .with(Intent.Field.CONVERSATION_ID, "c1")
                        .with(Intent.Field.REPLY_WITH, "q1")));

        Intent reply = b.last().messages().get(0).reply(Performative.NOT_UNDERSTOOD);
        rig.finish(b.body.act(Instruction.of("Say").intent(reply)));

        assertThat(a.last().messages().get(0).intent())
                .isEqualTo(Intent.of(Performative.NOT_UNDERSTOOD)
                        .to("a")
                        .with(Intent.Field.CONVERSATION_ID, "c1")
                        .with(Intent.Field.IN_REPLY_TO, "q1"));
    }

    @OnEveryLink
    void aGestureReachesThoseWhoLookAndNotThoseWhoOnlyHear(Link link) {
        open(link, Town.game());
        Rig.Puppet looking = join("looking", -3);
        Rig.Puppet turnedAway = join("away", 3);
        for (String id : List.of("looking", "away")) {
            embodiment(id).useSensors(Sensors.sight(10).fieldOfView(90), Sensors.hearing(15));
        }

        finish(lasting("Point", 0.2).intent(Intent.of(Performative.INFORM).content("there")));

        assertThat(heard(looking)).containsExactly("there");
        assertThat(heard(turnedAway)).isEmpty();
    }

    @OnEveryLink
    void thePlayersOwnBodyHearsAndAnswersThoughNoMindMayHaveIt(Link link) {
        open(link);
        Embodiment player = rig.game.embodiment(
                rig.game.prepare(new Town.Person(2, 0)).id("player").withheld().add());
        List<CompletionStage<ActionPercept>> answers = new ArrayList<>();
        player.onMessage(message -> answers.add(player.perform(say("hello, " + message.sender(), 0.2))));

        finish(say("hello", 0.2));
        rig.tick(2);

        assertThat(heard(a)).containsExactly("hello, a");
        assertThat(answers)
                .singleElement()
                .matches(answer -> answer.toCompletableFuture().join().succeeded());
        assertThat(rig.minds.bodies()).map(BodyOffer::id).containsExactly("a");
        assertThatThrownBy(() -> rig.minds.embody("player")).isInstanceOf(RefusedException.class);
    }
}
