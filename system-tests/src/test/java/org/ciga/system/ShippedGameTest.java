package org.ciga.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.sensing.Sensors;
import org.ciga.testing.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedGameTest {
    /** All that is left once Jena and the OWL API are excluded. */
    private static final Pattern SHIPPED =
            Pattern.compile("(test-)?classes|(ciga|netty|jackson|slf4j|jspecify)-.*\\.jar");

    @Test
    void aGameAndAMindRunFromASchemaFileWithNoOwlParser(@TempDir Path folder) throws Exception {
        Path schema = Files.writeString(folder.resolve("town.schema.json"), Town.SCHEMA.toJson());
        Path owl = Path.of(Town.class.getResource("/town.ttl").toURI());
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> SHIPPED.matcher(new File(entry).getName()).matches())
                .collect(Collectors.joining(File.pathSeparator));

        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath,
                        Shipped.class.getName(),
                        schema.toString(),
                        owl.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(game.getInputStream().readAllBytes(), UTF_8))
                .containsSubsequence("SUCCEEDED at x = 3.0", "OWL parsers", "ciga compile", "Schema.read");
        assertThat(game.waitFor()).isZero();
    }

    /** Runs in a JVM of its own. */
    static final class Shipped {
        private Shipped() {}

        public static void main(String[] args) {
            double[] walker = {0};
            PhysicalBuilder builder = PhysicalInterface.builder(Schema.read(Path.of(args[0])))
                    .allowPartial()
                    .bridge(
                            double[].class,
                            "Person",
                            b -> b.position((x, out) -> out.set(x[0], 0, 0)).sensors(Sensors.sight(5)))
                    .action(
                            "MoveTo",
                            call -> Actions.instant(
                                    () -> walker[0] = call.vector("destination").x()))
                    .listen(0);
            try (Playtest test =
                    Playtest.builder(builder).link(Link.BINARY::connect).start()) {
                test.game().add(walker, "a");
                Body body = test.embody("a", Shipped::walk);
                test.stepUntil("the mind is done", () -> !body.isActive());
            }
            try {
                Ontologies.load(Path.of(args[1]));
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }

        private static void walk(Body me) throws InterruptedException {
            var end = me.act("MoveTo", Map.of("destination", new Vec3(3, 0, 0))).await();
            System.out.println(
                    end.status() + " at x = " + me.view().self().position().x());
            me.release();
        }
    }
}
