package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.leakcheck.LeakCheck;
import org.ciga.physical.counting.Counter;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.Test;

class ClosingTest {
    /** Closes both sides in mid-action, with a client that has stopped reading, and waits for every thread to end. */
    static final class ClosingProcess {
        private ClosingProcess() {}

        public static void main(String[] args) throws Exception {
            LeakCheck.start();
            try (RunningTown town = new RunningTown(Link.BINARY, Town.game(), "a", "b", "c");
                    CognitiveInterface local = Link.IN_PROCESS.connect(town.game);
                    RawClient deaf = RawClient.holding(town.game, "c")) {
                ActionHandle handle =
                        town.start(town.embody("a"), Instruction.of("Dance").with("seconds", 1e9));
                local.embody(
                        "b", body -> body.act("Dance", Map.of("seconds", 1e9)).await());
                town.runUntil(() -> {
                    town.person("a").animation =
                            "x".repeat(50_000) + town.game.time().tick();
                    return town.game.counters().get(Counter.UNSENT_FRAMES) > 0
                            && town.game.time().tick() > 200;
                });

                deaf.send("{'type':'act','body':'c','id':'m','action':'Wait'}");
                town.game.close();
                System.out.println(
                        handle.await().status() + " " + local.awaitClose().code());
                // Any other would keep a program from exiting.
                System.out.println(Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> !thread.isDaemon())
                        .map(Thread::getName)
                        .toList());
            }
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().startsWith("ciga-")) {
                    thread.join();
                }
            }
            LeakCheck.verify();
        }
    }

    @Test
    void closingEndsEveryActionThreadAndBufferThoughAClientHasStoppedReading() throws Exception {
        try (Jvm both = new Jvm(ClosingProcess.class)) {
            assertThat(both.readLine()).isEqualTo("ABORTED game-closed");
            assertThat(both.readLine()).isEqualTo("[main]");
            both.finish();
        }
    }
}
