package org.ciga.examples.rovers;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ciga.examples.rovers.game.Mission;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoversTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--rovers 1",
                "--rovers 1 --vote --loss 1",
                "--rovers 16",
                "--loss 0.8 --unequal --vote --kill",
                "--loss 1 --kill --rovers 2",
                "--loss 1 --vote"
            })
    void everyRockIsDrilledOnceAndNoSoonerThanTheBound(String options) throws IOException {
        Run run = Run.of("--rocks 12 " + options);
        assertThat(run.figure("drilled")).isEqualTo(run.figure("rocks")).isEqualTo(12);
        assertThat(run.story()).filteredOn(line -> line.contains(" drills ")).hasSize(12);
        assertThat(run.figure("ticks")).isGreaterThanOrEqualTo(run.figure("lower_bound"));
    }

    @Test
    void forOneRockTheBoundIsMetButForTheTicksThatAreRoundedUp() throws IOException {
        Run run = Run.of("--rovers 1 --rocks 1");
        assertThat(run.figure("ticks") - run.figure("lower_bound")).isBetween(0L, 2L);
    }

    @Test
    void tradingBeatsSilenceWhichBeatsWorkingAlone() throws IOException {
        Run trading = Run.of("");
        Run silent = Run.of("--loss 1");
        assertThat(trading.story()).anyMatch(line -> line.contains(" hands "));
        assertThat(silent.story()).noneMatch(line -> line.contains(" hands "));
        assertThat(silent.figure("ticks"))
                .isStrictlyBetween(trading.figure("ticks"), Run.of("--rovers 1").figure("ticks"));
    }

    @Test
    void aSeedTellsOneStory() throws IOException {
        String options = "--rocks 15 --loss 0.4 --vote --kill --seed ";
        assertThat(Run.of(options + 3)).isEqualTo(Run.of(options + 3)).isNotEqualTo(Run.of(options + 4));
    }

    @Test
    void theAblerRoverEndsUpWithMoreRocks() throws IOException {
        assertThat(Run.of("--rovers 2 --rocks 20 --unequal").story())
                .filteredOn(line -> line.startsWith("rover1 drills"))
                .hasSizeGreaterThan(12);
    }

    @Test
    void theSiteThatWinsTheVoteComesFirst() throws IOException {
        List<String> story = Run.of("--rovers 1 --rocks 20 --vote").story();
        String site = story.get(0).replaceAll(".* the (\\S+) comes first", "$1");
        List<Boolean> isThere =
                story.stream().skip(1).map(line -> line.endsWith(site)).toList();
        assertThat(isThere.lastIndexOf(true) + 1)
                .isEqualTo(isThere.indexOf(false))
                .isGreaterThanOrEqualTo(5);
    }

    @Test
    void aSweepWritesEachRunAndAChart(@TempDir Path folder) throws Exception {
        Path out = folder.resolve("new folder");
        Run run = Run.of("--sweep --rovers 2 --rocks 10 --seeds 2 --out", out.toString());
        assertThat(run.figure("drilled")).isEqualTo(120);
        assertThat(run.err()).contains("#] 12/12");

        List<String> rows = Files.readAllLines(out.resolve("rovers-sweep.csv"));
        Run alone = Run.of("--rovers 2 --rocks 10 --loss 0.5 --seed 2");
        assertThat(rows)
                .hasSize(13)
                .contains("2,0.5,2,10,10," + alone.figure("ticks") + "," + alone.figure("messages") + ","
                        + alone.figure("lower_bound"));
        double first = Double.parseDouble(rows.get(1).split(",", -1)[5]);
        double second = Double.parseDouble(rows.get(2).split(",", -1)[5]);
        assertThat(run.lines().get(0).get("ticks").asDouble()).isEqualTo((first + second) / 2);
        assertThat(run.lines().get(0).get("deviation").asDouble())
                .isCloseTo(Math.abs(first - second) / Math.sqrt(2), within(1e-9));
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(out.resolve("rovers-sweep.svg").toFile())
                        .getElementsByTagName("circle")
                        .getLength())
                .isEqualTo(6);
    }

    @Test
    @Timeout(60)
    void mindsJoinAWorldOverTcp() throws Exception {
        Mission mission = new Mission(2, 6, false, false, 0.3, 1);
        try (Stage stage = new Stage(
                mission, game -> game.clock(Clock.lockStep(2)).listen(0).build())) {
            String options = "--connect 127.0.0.1:" + stage.ciga.address().getPort();
            CompletableFuture<Run> minds = CompletableFuture.supplyAsync(() -> {
                try {
                    return Run.of(options);
                } catch (IOException e) {
                    throw new AssertionError(e);
                }
            });
            while (!minds.isDone()) {
                stage.tick();
            }
            assertThat(minds.join().figure("drilled"))
                    .isEqualTo(stage.summary().drilled())
                    .isEqualTo(6);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--rovers 0|--rovers must be from 1 to 32, not 0",
                "--rocks -1|--rocks must be from 1 to 1000, not -1",
                "--loss 30|--loss must be from 0 to 1, not 30.0",
                "--loss NaN|--loss must be from 0 to 1, not NaN",
                "--rovers 1 --kill|--kill needs at least 2 rovers",
                "--seeds 5|--seeds goes with --sweep",
                "--sweep --loss 0.5|--sweep cannot go with --loss",
                "--sweep --serve|cannot go with --sweep",
                "--sweep --losses 0,2|--losses must be"
            })
    void wrongUseIsRefusedWithItsCause(String options, String complaint) throws IOException {
        Run run = Run.of(options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.lines()).isEmpty();
        assertThat(run.err()).contains(complaint).hasLineCount(1);
    }

    @Test
    void theGameKnowsNothingOfCigaAndTheMindNothingOfTheGame() {
        JavaClasses example = new ClassFileImporter().importPackagesOf(RoversCommand.class);
        noClasses()
                .that()
                .resideInAPackage("..rovers.game")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("..rovers.game", "java..", "org.jspecify..")
                .check(example);
        noClasses()
                .that()
                .resideInAPackage("..rovers.mind")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..game", "..bridge", "org.ciga.physical..", "org.ciga.radio")
                .check(example);
    }
}
