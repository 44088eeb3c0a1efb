package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each side in a process of its own, which is killed in mid-action. */
class KilledProcessTest {
    private static final Map<String, Double> FOR_EVER = Map.of("seconds", 1e9);

    /** A mind that starts an endless action. */
    static final class MindProcess {
        private MindProcess() {}

        public static void main(String[] args) throws Exception {
            CognitiveInterface.connect("localhost", Integer.parseInt(args[0]))
                    .embody("a")
                    .act("Wait", FOR_EVER)
                    .await();
        }
    }

    @Test
    void whenTheMindIsKilledItsActionIsAbortedOnceAndTheBodyIsFree() throws Exception {
        List<String> calls = new ArrayList<>();
        PhysicalBuilder builder = Town.bridges().action("Wait", call -> new Action() {
            @Override
            public Check checkPreconditions() {
                calls.add("started");
                return Check.pass();
            }

            @Override
            public Step body(double seconds) {
                return Step.running();
            }

            @Override
            public void onAborted(Cause cause) {
                calls.add("aborted: " + cause.code());
            }
        });
        try (PhysicalInterface game = builder.limits(
                        limits -> limits.linkTimeout(Duration.ofSeconds(2)).gracePeriod(Duration.ofMillis(100)))
                .listen(0)
                .build()) {
            game.add(new Town.Person(0, 0), "a");
            try (Jvm mind = new Jvm(MindProcess.class, game.address().getPort())) {
                while (calls.isEmpty()
                        && mind.isAlive()
                        && !Thread.currentThread().isInterrupted()) {
                    game.update(0.001);
                }
            }
            while (calls.size() == 1 && !Thread.currentThread().isInterrupted()) {
                game.update(0.001);
            }

            RawClient.holding(game, "a").close();
        }
        assertThat(calls).containsExactly("started", "aborted: link-lost");
    }

    @Test
    void whenTheGameIsKilledEveryPendingHandleEndsAsUnknown() throws Exception {
        try (Jvm game = new Jvm(TownProcess.class);
                CognitiveInterface mind = CognitiveInterface.connector()
                        .retryFor(Duration.ofMillis(200))
                        .connect("localhost", TownProcess.addressOf(game).getPort())) {
            Body body = mind.embody("a");
            ActionHandle running = body.act("Dance", FOR_EVER);
            ActionHandle queued = body.act("Dance", FOR_EVER);
            while (running.feedback().status() != ActionStatus.RUNNING) {
                body.next();
            }

            game.kill();

            assertThat(mind.awaitClose().code()).isEqualTo("link-lost");
            assertThat(running.await().status()).isEqualTo(ActionStatus.UNKNOWN);
            assertThat(queued.outcome().toCompletableFuture().get().status()).isEqualTo(ActionStatus.UNKNOWN);
            assertThat(body.act("Dance", FOR_EVER).await().status()).isEqualTo(ActionStatus.REJECTED);
        }
    }

    /** A mind whose program ends with its link still open. */
    static final class ForgetfulMindProcess {
        private ForgetfulMindProcess() {}

        public static void main(String[] args) throws Exception {
            CognitiveInterface.connect("localhost", Integer.parseInt(args[0])).embody("a");
        }
    }

    @Test
    void aMindWhoseProgramEndsLeavesNoGracePeriodToWaitOut() throws Exception {
        try (PhysicalInterface game = Town.game()
                        .limits(limits -> limits.gracePeriod(Duration.ofDays(1)))
                        .listen(0)
                        .build();
                RawClient watcher = RawClient.welcomed(game)) {
            game.add(new Town.Person(0, 0), "a");
            watcher.next("offered");
            try (Jvm mind = new Jvm(ForgetfulMindProcess.class, game.address().getPort())) {
                assertThat(watcher.next("offered").has("held")).isTrue();
                mind.finish();
            }
            assertThat(watcher.next("offered").has("held")).isFalse();
        }
    }

    @Test
    void whenTheGameIsKilledAndStartedAgainItsMindIsInANewWorld() throws Exception {
        try (Jvm game = new Jvm(TownProcess.class)) {
            int port = TownProcess.addressOf(game).getPort();
            try (CognitiveInterface mind = CognitiveInterface.connect("localhost", port)) {
                Body body = mind.embody("a");
                ActionHandle running = body.act("Dance", FOR_EVER);
                while (running.feedback().status() != ActionStatus.RUNNING) {
                    body.next();
                }

                game.kill();
                try (Jvm again = new Jvm(TownProcess.class, port)) {
                    assertThat(running.await().status()).isEqualTo(ActionStatus.UNKNOWN);
                    assertThat(body.next().isNewWorld()).isTrue();
                    assertThat(body.act("Wait", Map.of()).await().succeeded()).isTrue();
                    assertThat(TownProcess.addressOf(again).getPort()).isEqualTo(port);
                }
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aGameWhoseProcessIsStoppedForLongerThanAnyTimeOutDropsNoMind() throws Exception {
        Duration patience = Duration.ofSeconds(1);
        try (Jvm game = new Jvm(TownProcess.class, 0, patience.toMillis());
                CognitiveInterface mind = CognitiveInterface.connector()
                        .retryFor(patience)
                        .connect("localhost", TownProcess.addressOf(game).getPort());
                PhysicalInterface other = Town.game()
                        .limits(limits -> limits.linkTimeout(patience.multipliedBy(4)))
                        .listen(0)
                        .build();
                RawClient silent = new RawClient(other)) {
            Body body = mind.embody("a");
            game.signal("STOP");
            ActionHandle meanwhile = body.act(Instruction.of("Wait").deadline(0.5));

            // The other game takes four times as long to give up on a silent client.
            silent.send("{'type':'hello','protocol':1,'heartbeat':true}");
            silent.readToEnd();
            assertThat(mind.isOpen() && !mind.isConnected()).isTrue();

            game.signal("CONT");
            assertThat(meanwhile.await().succeeded()).isTrue();
        }
    }
}
