package org.ciga.examples.museum;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ciga.examples.options.Launcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class StoryTest {
    private static final Map<String, String> FORMS =
            Map.of("entrance", "Human", "chameleon", "Chameleon", "skeleton", "Human+SkeletalArm", "robot", "Robot");

    private final StringWriter err = new StringWriter();
    private final List<String> story = new ArrayList<>();

    @TempDir
    Path scratch;

    private int run(StringWriter out, String... options) {
        return Launcher.run(new MuseumCommand(), new PrintWriter(out), new PrintWriter(err), options);
    }

    /** The summary's forms. */
    private List<String> visit(String... options) throws IOException {
        StringWriter out = new StringWriter();
        assertThat(run(
                        out,
                        Stream.concat(Stream.of("--json"), Stream.of(options)).toArray(String[]::new)))
                .as(err.toString())
                .isZero();
        List<String> forms = new ArrayList<>();
        story.clear();
        for (String text : out.toString().lines().toList()) {
            JsonNode line = new ObjectMapper().readTree(text);
            story.add(line.path("who").asText() + " " + line.path("verb").asText() + " "
                    + line.path("text").asText());
            line.path("forms").forEach(form -> forms.add(form.asText()));
        }
        return forms;
    }

    private Path copyOfTheLibrary() throws Exception {
        Path stock = Path.of(getClass().getResource("/museum/forms").toURI());
        Path copy = scratch.resolve("my forms");
        try (Stream<Path> files = Files.walk(stock)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(stock.relativize(file).toString()));
            }
        }
        return copy;
    }

    @Test
    void theGuideTakesTheFormThatEachExhibitNeeds() throws IOException {
        assertThat(visit("--route", "entrance,chameleon,skeleton,robot"))
                .containsExactly("Human", "Chameleon", "Human+SkeletalArm", "Robot");
        assertThat(story)
                .containsSubsequence(
                        "curator chooses the display text",
                        "curator chooses the world hall",
                        "user is at the entrance",
                        "guide says \"Hello, and welcome to the science museum. Come in out of the rain. The exhibits are this way.\"",
                        "guide acts on crawl of Chameleon",
                        "guide acts on demonstrate of Human.SkeletalArm",
                        "guide acts on calibrate of Robot")
                .noneMatch(line -> line.contains("sorry"));
    }

    @Test
    void everyStopMayFollowEveryOtherAndItself() throws IOException {
        List<String> stops = List.of("robot", "skeleton", "entrance", "chameleon");
        List<String> route = "00102031121322330"
                .chars()
                .mapToObj(digit -> stops.get(digit - '0'))
                .toList();
        assertThat(visit("--seed", "2", "--route", String.join(",", route)))
                .isEqualTo(route.stream().map(FORMS::get).toList());
        assertThat(story).contains("curator chooses the world garden").noneMatch(line -> line.contains("sorry"));
    }

    @Test
    void theGuideGoesByCapabilitiesAndNotByNames() throws Exception {
        Path library = copyOfTheLibrary();
        Path lizard = library.resolve("Chameleon.bfd");
        Files.writeString(lizard, Files.readString(lizard).replace("\"Chameleon\"", "\"Lizard\""));
        Files.delete(library.resolve("Robot.bfd"));
        Files.writeString(library.resolve("Mast.bfd"), """
                <form name="Mast" group="mast">
                  <part file="bones/arm.bfed"/>
                  <capability name="calibrate"><pause seconds="1"/></capability>
                </form>""");

        assertThat(visit("--forms", library.toString(), "--world", "garden", "--route", "chameleon,robot,entrance"))
                .containsExactly("Lizard", "Lizard", "Human");
        assertThat(story)
                .contains("curator chooses the library own", "curator chooses the world garden")
                .noneMatch(line -> line.contains("Mast")) // for which no form has a place
                .containsOnlyOnce("guide says \"I am sorry, I cannot show you this.\"");
    }

    @Test
    void aMistakeInTheOptionsOrTheFormsIsNamed() throws Exception {
        assertThat(run(new StringWriter(), "--route", "entrance,shop")).isEqualTo(2);
        assertThat(err.toString()).contains("'shop' is not one of entrance, chameleon, skeleton, robot");

        Path library = copyOfTheLibrary();
        Files.writeString(library.resolve("robot/chest.shape"), "// a chest\nbox ffffff 0 1 0");
        assertThat(run(new StringWriter(), "--text", "--forms", library.toString()))
                .isEqualTo(1);
        assertThat(err.toString())
                .contains("robot/chest.bfed:2: the engine cannot load robot/chest.shape", "line 2 must be");

        Files.writeString(library.resolve("robot/chest.shape"), "");
        assertThat(run(new StringWriter(), "--text", "--forms", library.toString()))
                .isEqualTo(1);
        assertThat(err.toString()).contains("it has no solid");
    }

    @Test
    void theAgentsCanVisitAServedMuseum() throws Exception {
        PipedWriter served = new PipedWriter();
        try (BufferedReader lines = new BufferedReader(new PipedReader(served, 1 << 16))) {
            Thread world = new Thread(() -> Launcher.run(
                    new MuseumCommand(Stage.TICK_SECONDS / 3),
                    new PrintWriter(served),
                    new PrintWriter(err),
                    "--serve",
                    "--port",
                    "0",
                    "--text"));
            world.start();
            try {
                String address = lines.readLine().replace("listening on ", "");
                assertThat(visit("--connect", address, "--route", "entrance")).containsExactly("Human");
            } finally {
                world.interrupt();
                world.join();
            }
        }
    }
}
