package org.ciga.pekko;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs in a network namespace of its own, with the game on a bridge and each node in another namespace. The oldest node is
 * cut off from the others, but not from the game.
 */
final class Partition {
    private static final String GAME = "192.0.2.9";
    private static final List<String> HOSTS = List.of("192.0.2.1", "192.0.2.2", "192.0.2.3");
    private static final String CUT_OFF = HOSTS.get(0);

    private final Map<String, Process> nodes = new TreeMap<>();

    private Partition() {}

    public static void main(String[] args) throws Exception {
        Partition partition = new Partition();
        try {
            partition.play();
        } finally {
            partition.nodes.values().forEach(Process::destroyForcibly);
        }
    }

    static List<String> java(Class<?> main) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
    }

    private void play() throws Exception {
        ip("", "link set lo up", "link add hub type bridge", "addr add " + GAME + "/24 dev hub", "link set hub up");
        try (Mill mill = new Mill(
                24,
                game -> game.listen(GAME, 0)
                        .allowAnyone()
                        .limits(limits -> limits.gracePeriod(Duration.ofMinutes(5))))) {
            for (String host : HOSTS) {
                start(host, mill.port());
            }
            mill.runUntilGrindingOn(HOSTS.toArray(new String[0]));

            long cutAt = mill.game.time().tick();
            for (String other : HOSTS.subList(1, 3)) {
                loseAllSent(CUT_OFF, other);
                loseAllSent(other, CUT_OFF);
            }
            mill.runUntilGrindingOn(HOSTS.get(1), HOSTS.get(2));
            mill.runUntil(() -> !nodes.get(CUT_OFF).isAlive());

            assertThat(new String(nodes.get(CUT_OFF).getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .isEqualToIgnoringNewLines("node-downed");
            mill.assertEachSackWasBegunOnceAndInOrder();
            assertThat(mill.begun.values())
                    .as("the cut-off node went on acting")
                    .anyMatch(sacks ->
                            sacks.stream().anyMatch(sack -> sack.node().equals(CUT_OFF) && sack.tick() > cutAt + 20));
            System.out.println("released: " + mill.released);
        }
    }

    /** The node's shell waits for its link to be plugged in. */
    private void start(String host, int gamePort) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("unshare", "--net", "sh", "-c", "echo; read -r _; exec \"$@\"", "sh"));
        command.addAll(java(NodeProcess.class));
        command.addAll(List.of(host, CUT_OFF, GAME, String.valueOf(gamePort)));
        Process node = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        nodes.put(host, node);
        assertThat(node.getInputStream().read()).isEqualTo('\n');
        String plug = "plug" + nodes.size();
        ip(
                "",
                "link add " + plug + " type veth peer name eth netns " + node.pid(),
                "link set " + plug + " master hub up");
        ip(host, "link set lo up", "addr add " + host + "/24 dev eth", "link set eth up");
        node.getOutputStream().write('\n');
        node.getOutputStream().flush();
    }

    /** Packets go to a hardware address that no one has, so neither end is told. */
    private void loseAllSent(String from, String to) throws Exception {
        ip(from, "neigh replace " + to + " lladdr 02:00:00:00:00:01 dev eth nud permanent");
    }

    private void ip(String host, String... commands) throws IOException, InterruptedException {
        for (String words : commands) {
            String within = host.isEmpty()
                    ? ""
                    : "nsenter --net --target " + nodes.get(host).pid() + " ";
            assertThat(new ProcessBuilder((within + "ip " + words).split(" "))
                            .inheritIO()
                            .start()
                            .waitFor())
                    .as(words)
                    .isZero();
        }
    }
}
