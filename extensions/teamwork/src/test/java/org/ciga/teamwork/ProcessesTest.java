package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ProcessesTest {
    private static Process peddlers(PhysicalInterface game, String... bodies) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Peddler.class.getName(),
                String.valueOf(game.address().getPort())));
        command.addAll(List.of(bodies));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    @Test
    @Timeout(120)
    void theBooksBalanceAndEveryChoreIsDoneThoughAProcessIsKilled() throws Exception {
        Campsite site = new Campsite(0.3, 1);
        AtomicInteger sold = new AtomicInteger();
        site.inventory.onTransfer((tool, from, to) -> sold.addAndGet(from == null ? 0 : 1));
        try (PhysicalInterface game = site.builder
                .clock(Clock.lockStep("ann", "bob", "cat"))
                .limits(limits -> limits.gracePeriod(Duration.ZERO))
                .listen(0)
                .build()) {
            site.populate(game, Peddler.MEMBERS);
            Process survivors = peddlers(game, "ann", "bob");
            Process victim = peddlers(game, "cat");
            try {
                for (int tick = 0; tick < 1000 && site.choresDone.size() < Peddler.CHORES; tick++) {
                    game.update(0.1);
                    if (tick == 80) {
                        assertThat(site.choresDone).isEmpty();
                        victim.destroyForcibly().waitFor();
                    }
                    assertThat(Peddler.MEMBERS.stream().mapToLong(site::moneyOf).sum())
                            .isEqualTo(3 * Campsite.PURSE);
                    assertThat(Peddler.MEMBERS.stream().flatMap(member -> site.toolsOf(member).stream()))
                            .hasSize(6)
                            .doesNotHaveDuplicates();
                }
                assertThat(site.choresDone).hasSize(Peddler.CHORES);
                assertThat(sold).hasValueGreaterThan(10);
            } finally {
                survivors.destroyForcibly();
                victim.destroyForcibly();
            }
        }
    }
}
