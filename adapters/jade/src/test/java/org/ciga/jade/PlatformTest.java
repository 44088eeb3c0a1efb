package org.ciga.jade;

import static org.assertj.core.api.Assertions.assertThat;

import jade.core.AID;
import jade.core.Agent;
import jade.core.AgentContainer;
import jade.lang.acl.ACLMessage;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlatformTest {

    @Test
    void agentsThatComeAndGoAtOnceLeaveTheContainersTableWhole() throws Exception {
        try (JadePlatform jade = JadePlatform.start()) {
            Agent clerk = new Agent();
            jade.container().acceptNewAgent("clerk", clerk).start();
            AgentContainer kernel = CigaService.of(clerk).orElseThrow().container();
            AID[] before = kernel.agentNames();

            Stream.of("a", "b")
                    .map(name -> CompletableFuture.runAsync(
                            () -> comeAndGo(kernel, new AID(name, AID.ISLOCALNAME)), task -> new Thread(task).start()))
                    .toList()
                    .forEach(CompletableFuture::join);

            assertThat(kernel.agentNames()).containsExactlyInAnyOrder(before);
        }
    }

    private static void comeAndGo(AgentContainer kernel, AID name) {
        Agent agent = new Agent();
        for (int i = 0; i < 20_000; i++) {
            kernel.addLocalAgent(name, agent);
            kernel.removeLocalAgent(name);
        }
    }

    @Test
    void aPlatformThatStartsAsSoonAsTheLastHasClosedDeliversMail() throws Exception {
        for (int i = 0; i < 20; i++) {
            try (JadePlatform jade = JadePlatform.start()) {
                CompletableFuture<ACLMessage> mail = new CompletableFuture<>();
                Agent clerk = new Agent();
                clerk.addBehaviour(YardFixture.once(
                        () -> clerk.send(YardFixture.message(ACLMessage.INFORM, "to self", clerk.getAID()))));
                clerk.addBehaviour(YardFixture.receiving(mail::complete));
                jade.container().acceptNewAgent("clerk", clerk).start();

                assertThat(mail.get().getContent()).isEqualTo("to self");
            }
        }
    }
}
