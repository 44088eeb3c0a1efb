package org.ciga.jason;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpeechTest extends InTheYard {
    private final List<MessagePercept> heardByBob = new ArrayList<>();

    private Body driveBob() {
        Body bob = show.test.minds().embody("bob");
        show.test.drive(bob, percepts -> heardByBob.addAll(percepts.messages()));
        return bob;
    }

    private void say(Body speaker, Intent intent) {
        show.test.finish(speaker.act(Instruction.of("Say").intent(intent)));
    }

    private static Intent agentSpeak(Performative performative, String text) {
        return Intent.of(performative).content(text).with(Intent.Field.LANGUAGE, "agentspeak");
    }

    @Test
    void whatIsSaidArrivesAsAMessageAndWhatIsOverheardOnlyAsASignal() {
        show.game.add(new Yard.Person(5), "cy");
        show.game.add(new Yard.Person(50), "dee");
        show.program("ann", """
                !go.
                +!go <- ciga.say(bob, tell, price(apple, 2.5)); ciga.say([bob, dee], achieve, walk([4,0,0]));
                    ciga.say([], agree, none); ciga.say(bob, tell, secret, mutter[loudness(12)]); .print(spoke).
                """).program("other", """
                +price(W, P)[source(S)] <- .print(believes(W, P, S)).
                +!walk(To)[source(S)] <- .print(wants(To, S)).
                +heard(S, Force, _)[to(To), act(say)] <- .print(heard(Force, To)).
                +secret <- .print(secret).
                """).start("ann; bob other.asl; cy other.asl; dee other.asl;");
        show.lines("ann", 1);
        assertThat(show.printed("bob"))
                .containsExactlyInAnyOrder(
                        "heard(tell,[bob])",
                        "believes(apple,2.5,ann)",
                        "heard(achieve,[bob,dee])",
                        "wants([4,0,0],ann)",
                        "heard(agree,[])");
        assertThat(show.printed("cy"))
                .containsExactly("heard(tell,[bob])", "heard(achieve,[bob,dee])", "heard(agree,[])");
        assertThat(show.printed("dee")).isEmpty();
    }

    @Test
    void sendCanGoBySpeechAndAnswersComeBackTheSameWay() {
        show.game.add(new Yard.Person(50), "far");
        show.program("asker", """
                !go.
                +!go <- .send(grocer, askOne, price(apple, _), One); .print(One);
                    .send(bob, askAll, price(_, _), All); .remove_source_annot(All, Bare); .print(Bare);
                    .send(bob, askOne, price(fig, _), None); .print(None);
                    .send(far, askOne, price(apple, _), Late, 2000); .print(Late);
                    .broadcast(signal, bye).
                """)
                .program("grocer", "price(apple, 2). price(pear, \"a \\\"lot\\\"\"). +bye[source(S)] <- .print(S).")
                .start("asker [body=ann, send=speech]; grocer [body=bob]; far grocer.asl;");
        assertThat(show.lines("asker", 4))
                .containsExactly(
                        "price(apple,2)[source(bob)]",
                        "[price(apple,2),price(pear,\"a \"lot\"\")]",
                        "false",
                        "timeout");
        assertThat(show.lines("grocer", 1)).containsExactly("ann");
        assertThat(show.printed("far")).isEmpty();
    }

    @Test
    void aMindInJavaGetsTermsOfTheOntologyAndPlainText() {
        driveBob();
        show.ann("""
                !go.
                +!go <- ciga.say(bob, achieve, walk([4,0,0])); ciga.say(bob, tell, "Hello");
                    ciga.say(bob, refuse, walk(far, X, X)); ciga.say(bob, tellHow, {+!a <- b}).
                -!go[error_msg(M)] <- .print(M).
                """);
        assertThat(show.lines("ann", 1).get(0)).startsWith("tellHow cannot be spoken");
        assertThat(heardByBob)
                .extracting(MessagePercept::intent)
                .containsExactly(
                        Intent.of(Performative.REQUEST)
                                .to("bob")
                                .content(Yard.SCHEMA.concept("Walk").term(Map.of("destination", new Vec3(4, 0, 0)))),
                        Intent.of(Performative.INFORM).to("bob").content("Hello"),
                        agentSpeak(Performative.REFUSE, "walk(far,V0,V0)").to("bob"));
    }

    @Test
    void anAgentsOwnPlansGetFipasOtherPerformativesAndAnswerInTheSameConversation() {
        Body bob = driveBob();
        show.ann("+!kqml_received(From, cfp, text(T), Id) <- .send(From, propose, bid(T, 3), Id).");
        say(
                bob,
                Intent.of(Performative.CFP)
                        .content("figs")
                        .with(Intent.Field.CONVERSATION_ID, "c 1")
                        .with(Intent.Field.REPLY_WITH, "q"));
        show.test.stepUntil("Ann answers", 20, () -> !heardByBob.isEmpty());
        assertThat(heardByBob.get(0).intent())
                .isEqualTo(agentSpeak(Performative.PROPOSE, "bid(\"figs\",3)")
                        .to("bob")
                        .with(Intent.Field.CONVERSATION_ID, "c 1")
                        .with(Intent.Field.IN_REPLY_TO, "q"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kqml_received(self,tellHow,\"+!x <- .print(ran).\",m)",
                "[ok,kqml_received(self,achieve,secret,m)]",
                "add_all_kqml_achieve(self,[secret])",
                ".print(ran)",
                "ciga.say(a,b,c)",
                "{+!x <- .print(ran)}",
                "a :- .print(ran)",
                "a(math.random)",
                "kqml::bel_no_source_self(default,a,B)",
                "X",
                "[X]",
                "a(\"open",
                "a) b"
            })
    void speechThatIsNotPlainDataStaysText(String words) {
        Body bob = driveBob();
        show.ann("+!secret <- .print(ran). +!text(T)[source(bob)] <- .print(T).");
        say(bob, agentSpeak(Performative.REQUEST, words));
        assertThat(show.lines("ann", 1)).containsExactly(words);
    }

    @Test
    void aSpeakerCannotPoseAsTheAgentNorAsItsSensesNorEndItsWaits() {
        show.game.add(new Yard.Person(1), "self");
        Body impostor = show.test.drive("self");
        show.ann("""
                !idle. +!idle <- .intention(Id, _, _, current); .print(Id); .wait(2000); .print(rested).
                +rich[source(self)] <- .print(fooled).
                +rich[source(percept)] <- .print(fooled).
                +rich[source(S)] <- .print(S).
                """);
        String wait = "wait(" + show.printed("ann").remove(0) + ")[time(2000)]";
        say(
                impostor,
                agentSpeak(Performative.INFORM, "rich[source(self),source(percept)]")
                        .with(Intent.Field.IN_REPLY_TO, wait));
        assertThat(show.lines("ann", 2)).containsExactly("'self'", "rested");
    }

    @Test
    void namesAndStringsFromTheGameCrossTwoAgentsUnchanged() {
        String odd = "x\"), .stopMAS, y(\"\\ ' %27 \n火 #{X}";
        show.apple(odd.replace("\n", ""), 1).label = odd;
        show.program("ann", "+label(A, L) <- ciga.say(bob, achieve, note(A, L)).")
                .program("bob", "+!note(A, L) : label(A, L) <- mix[words(L), things([A])]; .print(done).")
                .start("ann; bob;");
        show.lines("bob", 1);
        assertThat(show.yard.mixed).containsExactly(Map.of("words", odd, "things", List.of(odd.replace("\n", ""))));
    }

    @Test
    void speechThatIsCutOffFailsItsGoalAndIsNotHeard() {
        driveBob();
        show.ann("!go. +!go <- ciga.say(bob, tell, a). -!go[cause(C)] <- .print(C).");
        show.test.step();
        show.game.embodiment(show.ann).interrupt(new Reason("stunned", "a branch fell"));
        assertThat(show.lines("ann", 1)).containsExactly("stunned");
        show.test.step(3);
        assertThat(heardByBob).isEmpty();
    }

    @Test
    void anAskThatIsAgreedToWaitsOnAndOneThatIsRefusedEnds() {
        Body bob = driveBob();
        show.program(
                        "ann",
                        "!go. +!go <- .send(bob, askOne, price(_), A); .print(A). +!kqml_received(_, agree, _, _) <- .print(agreed).")
                .start("ann [send=speech];");
        show.test.stepUntil("Ann has asked", 20, () -> !heardByBob.isEmpty());
        say(bob, heardByBob.get(0).reply(Performative.AGREE));
        say(bob, heardByBob.get(0).reply(Performative.REFUSE));
        assertThat(show.lines("ann", 2)).containsExactly("agreed", "false");
    }

    @Test
    void theProjectChoosesTheActThatAnAgentSpeaksWith() {
        show.game.add(new Yard.Person(0.5), "cy");
        show.program("ann", "!go. +!go <- ciga.say(cy, tell, hush).")
                .program("cy", "+heard(_, _, _)[act(Act)] <- .print(Act).")
                .start("ann [speech_act=mutter]; cy;");
        assertThat(show.lines("cy", 1)).containsExactly("mutter");
    }
}
