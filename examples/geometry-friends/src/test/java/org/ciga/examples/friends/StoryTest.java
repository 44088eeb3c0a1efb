package org.ciga.examples.friends;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(180)
class StoryTest {
    @TempDir
    Path folder;

    private Output play(String level) throws IOException {
        return Output.of(
                "--json",
                "--level",
                Files.writeString(folder.resolve("my.level"), level).toString());
    }

    @Test
    void onThePapersStageEachTakesALowDiamondAndBothTheHighOneAndEveryRunIsTheSame() {
        Output run = Output.of("--json");

        assertThat(run.counts()).containsExactly(3, 3, 1);
        assertThat(run.texts("posted"))
                .containsSubsequence(
                        "From InitKS: anyone may aim at diamond(616,88)",
                        "From CircleSubKS: circle aims at diamond(88,648)",
                        "From SquareSubKS: rectangle aims at diamond(1192,648)",
                        "From DecideCoopKS: coop aims at diamond(616,88)");
        assertThat(run.texts("taken")).endsWith("circle takes diamond(616,88), with a lift");
        assertThat(Output.of("--json").lines()).isEqualTo(run.lines());
    }

    @Test
    void withNoCooperationTheHighDiamondStaysAndTheMindsKnowThatTheyAreDone() {
        Output run = Output.of("--json", "--no-cooperation");

        assertThat(run.counts()).containsExactly(3, 2, 0);
        assertThat(run.texts("finished")).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"tunnel, 4, 0", "tower, 5, 0", "descent, 6, 0", "shelf, 5, 4"})
    void theOtherLevelsAreSolved(String level, int diamonds, int cooperative) {
        assertThat(Output.of("--json", "--level", level).counts()).containsExactly(diamonds, diamonds, cooperative);
    }

    @ParameterizedTest
    @CsvSource({"400, 1, 0", "300, 1, 1", "80, 0, 0"})
    void whetherADiamondNeedsBothFollowsFromItsHeight(int y, int collected, int cooperative) throws IOException {
        assertThat(play("circle 400 720\nrectangle 800 710\ndiamond 600 " + y).counts())
                .containsExactly(1, collected, cooperative);
    }

    @Test
    void aNearDiamondBeyondADropWaitsForTheFarOneThatOnlyTheRectangleGets() throws IOException {
        Output run = play("""
                circle 1180 720
                rectangle 760 350
                block 40 400 780 20
                block 40 40 400 295
                diamond 80 370
                diamond 880 720
                diamond 1180 400
                """);

        assertThat(run.counts()).containsExactly(3, 3, 0);
    }

    @Test
    void theCircleRollsOutFromUnderARectangleThatHasFallenOnIt() throws IOException {
        assertThat(play("circle 600 720\nrectangle 610 500\ndiamond 300 600").counts())
                .containsExactly(1, 1, 0);
    }

    @Test
    void noRouteLeadsThroughAGapJustTooLowForTheCircle() throws IOException {
        Output run = play("circle 400 720\nrectangle 100 710\nblock 600 40 300 642\ndiamond 1100 400");
        assertThat(run.texts("mapped")).containsExactly("The graphs lead to 0 of 1 diamonds");
    }

    @Test
    void noJumpStartsUnderACorner() {
        assertThat(Output.of("--json", "--level", "rooms", "--seed", "143").counts())
                .startsWith(5, 5);
    }

    @Test
    void whenBothWantOneDiamondTheArbiterRejectsOne() {
        assertThat(Output.of("--json", "--level", "tower").texts("rejected"))
                .contains(
                        "Rejected SquareSubKS: rectangle aims at diamond(100,720), since circle aims at diamond(100,720)");
    }

    @Test
    void aSweepCountsTheLevelsThatAreSolved() {
        Output run = Output.of("--json", "--sweep", "--seeds", "2", "--level", "scatter", "--seed", "2");

        assertThat(run.lines()).hasSize(3);
        assertThat(run.summary().get("solved").intValue()).isEqualTo(1);
        assertThat(run.summary().get("unsolved_seeds").toString()).isEqualTo("[3]");
    }

    @Test
    void wrongUseGetsAMessage() throws IOException {
        assertThat(play("circle 400 720\n\ndiamond 5").errors()).contains("my.level, line 3: write 'diamond X Y'");
        assertThat(Output.of("--level", "nowhere").errors()).contains("no level 'nowhere'", "tunnel");
        assertThat(Output.of("--sweep", "--seeds", "0").status()).isEqualTo(2);
        assertThat(Output.of("--sweep", "--seeds", "2", "--level", "tower").errors())
                .contains("takes --level rooms or scatter");
    }
}
