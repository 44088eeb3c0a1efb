package org.ciga.jade;

import static org.assertj.core.api.Assertions.assertThat;

import jade.core.AID;
import jade.core.Agent;
import jade.lang.acl.ACLMessage;
import jade.lang.acl.MessageTemplate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Image;
import org.ciga.ontology.None;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Intent.Field;
import org.ciga.protocol.Performative;
import org.junit.jupiter.api.Test;

class SpeechTest extends YardFixture {
    private static final Term WALK = Yard.SCHEMA
            .concept("Walk")
            .term(Map.of(
                    "destination",
                    new Vec3(0.1, 2, 3),
                    "haste",
                    0.3,
                    "companion",
                    None.NONE,
                    "sketch",
                    Image.ofRgb(1, 2, new int[] {1, 2})));

    /** Adds a person with a plain Java mind, who says these things and keeps what is heard. */
    private List<Intent> stranger(String id, double x, Intent... says) {
        List<Intent> heard = new CopyOnWriteArrayList<>();
        person(id, x);
        test.embody(id, me -> {
            me.onMessage(message -> heard.add(message.intent()));
            for (Intent intent : says) {
                me.act(Instruction.of("Say").intent(intent));
            }
        });
        return heard;
    }

    @Test
    void whatAnAgentSendsToItselfArrivesUnspoken() {
        List<ACLMessage> overheard = listener("bob", 1, true);
        agent("ann", 0, me -> {
            me.addBehaviour(receiving(message -> log.add(message.getContent())));
            me.send(message(ACLMessage.INFORM, "a note", me.getAID()));
            me.send(message(ACLMessage.CFP, "for both", me.addressOf("ann"), me.addressOf("bob")));
        });
        test.stepUntil("bob hears", () -> !overheard.isEmpty());

        assertThat(log).containsExactly("a note", "for both");
        assertThat(overheard).map(ACLMessage::getContent).containsExactly("for both");
    }

    @Test
    void everyFieldAndPerformativeComesToTheQueueAndGoesOutAgainUnchanged() {
        List<ACLMessage> queued = new ArrayList<>();
        agent(
                "ann",
                0,
                me -> me.addBehaviour(receiving(message -> {
                    queued.add(message);
                    me.body().act(me.spoken(message));
                })));
        Intent full = Intent.of(Performative.CFP).to("ann", "bob").content(WALK);
        for (Field field : Field.values()) {
            full = full.with(field, field == Field.REPLY_BY ? "20300102T030405006Z" : "my " + field);
        }
        List<Intent> said =
                new ArrayList<>(List.of(full, full.with(Field.REPLY_BY, "+soon").to()));
        for (Performative performative : Performative.values()) {
            said.add(Intent.of(performative).to("ann"));
        }

        List<Intent> echoed = stranger("bob", 1, said.toArray(Intent[]::new));
        test.stepUntil("all is echoed", 300, () -> echoed.size() == said.size());

        assertThat(echoed).isEqualTo(said);
        ACLMessage first = queued.get(0);
        assertThat(first.getPerformative()).isEqualTo(ACLMessage.CFP);
        assertThat(first.getSender()).isEqualTo(new AID("bob", AID.ISLOCALNAME));
        assertThat(List.of(
                        first.getConversationId(),
                        first.getReplyWith(),
                        first.getInReplyTo(),
                        first.getProtocol(),
                        first.getLanguage(),
                        first.getEncoding(),
                        first.getOntology()))
                .containsExactly(
                        "my CONVERSATION_ID",
                        "my REPLY_WITH",
                        "my IN_REPLY_TO",
                        "my PROTOCOL",
                        "my LANGUAGE",
                        "my ENCODING",
                        "my ONTOLOGY");
        assertThat(first.getReplyByDate()).isEqualTo(Date.from(Instant.parse("2030-01-02T03:04:05.006Z")));
        assertThat(Speech.termOf(first, Yard.SCHEMA)).contains(WALK);
        assertThat(Speech.actOf(first)).contains("Say");
    }

    @Test
    void aWallStopsSpeechEvenToAPlainAidButNotAShout() {
        List<ACLMessage> beyond = listener("bob", 11, false);
        agent("ann", 9, me -> me.send(message(ACLMessage.INFORM, "psst", new AID("bob", AID.ISLOCALNAME))));
        person("cy", 9);
        embody("cy", new EmbodiedAgent() {
            @Override
            protected void setup(Body me) {
                send(message(ACLMessage.INFORM, "ahoy", new AID("bob", AID.ISLOCALNAME)));
            }

            @Override
            protected Instruction speechAct(ACLMessage message) {
                return Instruction.of("Shout");
            }
        });

        test.step(10);

        assertThat(beyond).map(ACLMessage::getContent).containsExactly("ahoy");
    }

    @Test
    void aMessageToSeveralIsSaidOnceAndOnlyThoseWhoChooseToOverhearIt() {
        List<ACLMessage> bob = listener("bob", 1, true);
        List<Intent> cy = stranger("cy", 2);
        List<ACLMessage> nosy = listener("di", 3, true);
        List<ACLMessage> polite = listener("ed", 3, false);
        agent(
                "ann",
                0,
                me -> me.addBehaviour(new Steps(new Sleep(0.1), once(() -> {
                    me.send(message(ACLMessage.INFORM, "you two", new AID("cy", AID.ISLOCALNAME), me.addressOf("bob")));
                    me.send(message(ACLMessage.INFORM, "all", me.addressOfAll()));
                }))));

        test.step(25);

        assertThat(cy).map(Intent::receivers).containsExactly(List.of("cy", "bob"), List.of());
        assertThat(bob).hasSize(2).noneMatch(Speech.OVERHEARD::match);
        assertThat(nosy).map(Speech.OVERHEARD::match).containsExactly(true, false);
        assertThat(polite).map(ACLMessage::getContent).containsExactly("all");
    }

    @Test
    void anAgentWithNoBodyGetsItsMailFromJade() throws Exception {
        CompletableFuture<ACLMessage> mail = new CompletableFuture<>();
        Agent clerk = new Agent();
        clerk.addBehaviour(receiving(mail::complete));
        jade.container().acceptNewAgent("clerk", clerk).start();
        List<Intent> bob = stranger("bob", 1);

        agent("ann", 0, me -> me.send(message(ACLMessage.INFORM, "noted", clerk.getAID(), me.addressOf("bob"))));

        assertThat(mail.get()).matches(MessageTemplate.not(Speech.HEARD)::match);
        test.step(10);
        assertThat(bob).containsExactly(Intent.of(Performative.INFORM).to("bob").content("noted"));
    }

    @Test
    void namesAndTextStayData() {
        List<String> ids = List.of("ams", "DF", "x@y", "%C", " pad ", "Twin", "twin", "all", "(é\"");
        String lookalike = "{\"class\":\"Walk\",\"attributes\":{}} \") :sender (agent-identifier :name ams)";
        for (String id : ids) {
            agent(
                    id,
                    1,
                    me -> me.addBehaviour(receiving(message -> {
                        ACLMessage reply = message.createReply();
                        reply.setContent(message.getContent());
                        me.send(reply);
                    })));
        }
        List<ACLMessage> replies = new ArrayList<>();
        EmbodiedAgent ann = agent("ann", 0, me -> {
            ids.forEach(id -> me.send(message(ACLMessage.INFORM, lookalike, me.addressOf(id))));
            me.addBehaviour(receiving(replies::add));
        });

        test.step(80);

        assertThat(replies)
                .map(reply -> Speech.bodyOf(reply.getSender()).orElseThrow())
                .isEqualTo(ids);
        assertThat(replies).allSatisfy(reply -> {
            assertThat(reply.getSender()).isNotIn(ann.getAMS(), ann.getDefaultDF());
            assertThat(reply.getContent()).isEqualTo(lookalike);
            assertThat(Speech.termOf(reply, Yard.SCHEMA)).isEmpty();
        });
    }

    @Test
    void textThatReplacesATermIsText() {
        ACLMessage message = new ACLMessage(ACLMessage.INFORM);
        Speech.setTerm(message, WALK);
        message.setContent("never mind");

        assertThat(Speech.termOf(message, Yard.SCHEMA)).isEmpty();
    }

    @Test
    void whatCannotBeSaidComesBackAsAFailureFromTheAms() {
        List<ACLMessage> bounced = new ArrayList<>();
        person("ann", 0);
        EmbodiedAgent ann = embody("ann", new EmbodiedAgent() {
            @Override
            protected void setup(Body me) {
                ACLMessage bytes = message(ACLMessage.INFORM, null, addressOf("bob"));
                bytes.setByteSequenceContent(new byte[] {1});
                bytes.setReplyWith("r1");
                send(bytes);
                send(message(ACLMessage.UNKNOWN, "what?", addressOf("bob")));
                send(message(ACLMessage.INFORM, "la la", addressOf("bob")));
                addBehaviour(receiving(bounced::add));
            }

            @Override
            protected Instruction speechAct(ACLMessage message) {
                return Instruction.of("Sing");
            }
        });

        test.step();

        assertThat(bounced)
                .allMatch(failure -> failure.getPerformative() == ACLMessage.FAILURE)
                .allMatch(failure -> failure.getSender().equals(ann.getAMS()))
                .satisfiesExactly(
                        failure -> assertThat(failure.getInReplyTo() + failure.getContent())
                                .contains("r1", "not bytes"),
                        failure -> assertThat(failure.getContent()).contains("no FIPA performative"),
                        failure -> assertThat(failure.getContent()).contains("Sing"));
    }

    @Test
    void aTermReadsAsItDoesOnTheWire() {
        ACLMessage message = new ACLMessage(ACLMessage.REQUEST);
        Speech.setTerm(message, Yard.SCHEMA.concept("Pick").term(Map.of("target", "cox")));

        assertThat(message.getContent()).isEqualTo("{\"class\":\"Pick\",\"attributes\":{\"target\":\"cox\"}}");
    }
}
