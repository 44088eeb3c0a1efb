package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.ciga.teamwork.blackboard.Arbiter;
import org.ciga.teamwork.blackboard.Blackboard;
import org.ciga.teamwork.blackboard.KnowledgeSource;
import org.ciga.teamwork.blackboard.Pen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BlackboardProcessTest {
    private static final List<String> MEMBERS = List.of("ann", "bob");

    private static final class Finder implements KnowledgeSource {
        @Override
        public boolean isReady(Blackboard board) {
            return true;
        }

        @Override
        public void contribute(Blackboard board, Pen pen) {
            pen.offer("well");
            pen.claim("ann", "well");
        }
    }

    private static Team join(Body me) {
        return Team.builder(me, MEMBERS).speakingBy("Crackle").join();
    }

    /** Ann's mind, which takes the game's port. */
    public static void main(String[] args) throws Exception {
        try (CognitiveInterface ciga = CognitiveInterface.connect("127.0.0.1", Integer.parseInt(args[0]))) {
            ciga.embody("ann", me -> new Arbiter(Blackboard.join(join(me)), List.of(new Finder())).run());
            ciga.awaitClose();
        }
    }

    @Test
    @Timeout(120)
    void theOfferOfAKilledProcessStaysAndItsClaimIsTakenUp() throws Exception {
        Campsite site = new Campsite(0.3, 1);
        List<String> log = new CopyOnWriteArrayList<>();
        try (PhysicalInterface game = site.builder
                        .clock(Clock.lockStep("ann", "bob"))
                        .limits(limits -> limits.gracePeriod(Duration.ZERO))
                        .listen(0)
                        .build();
                CognitiveInterface minds = CognitiveInterface.connect(game.endpoint())) {
            site.populate(game, MEMBERS);
            minds.embody("bob", me -> Volunteer.start(join(me), change -> log.add(change.toString())));
            Process ann = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            BlackboardProcessTest.class.getName(),
                            String.valueOf(game.address().getPort()))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                step(game, 150);
                assertThat(log).containsExactly("From Finder: anyone may aim at well", "From Finder: ann aims at well");
                log.clear();
                ann.destroyForcibly().waitFor();
                step(game, 150);
                assertThat(log)
                        .containsExactly(
                                "Lapsed Finder: ann aims at well, since ann is silent",
                                "From Volunteer: bob aims at well");
            } finally {
                ann.destroyForcibly();
            }
        }
    }

    private static void step(PhysicalInterface game, int ticks) {
        for (int i = 0; i < ticks; i++) {
            game.update(0.1);
        }
    }
}
