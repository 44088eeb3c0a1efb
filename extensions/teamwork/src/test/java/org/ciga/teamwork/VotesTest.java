package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.ciga.teamwork.votes.Decision;
import org.ciga.teamwork.votes.Poll;
import org.ciga.teamwork.votes.Votes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VotesTest {
    private static final List<String> OPTIONS = List.of("x", "y", "z");

    /** By question, and then by member. */
    private final Map<String, Map<String, Decision>> decisions = new ConcurrentHashMap<>();

    private Map<String, Votes> voting(Camp camp, BiFunction<String, String, List<String>> ballots) {
        return camp.each(team -> Votes.join(team, poll -> {
            List<String> ballot = ballots.apply(team.id(), poll.question());
            (ballot.isEmpty() ? poll.abstain() : poll.rank(ballot))
                    .thenAccept(decision -> decisions
                            .computeIfAbsent(poll.question(), any -> new ConcurrentHashMap<>())
                            .put(team.id(), decision));
        }));
    }

    /** A ballot for each member in turn, such as "xyz", or "-" to abstain. */
    private Votes ann(Camp camp, String... ballots) {
        return voting(camp, (member, question) -> {
                    String ballot = ballots[Camp.MEMBERS.indexOf(member)];
                    return ballot.equals("-") ? List.of() : List.of(ballot.split(""));
                })
                .get("ann");
    }

    @Test
    void theBordaWinnerNeedNotBeTheMajoritysFavourite() {
        try (Camp camp = Camp.losing(0)) {
            Decision decision =
                    camp.finish(ann(camp, "xyz", "xyz", "xyz", "yzx", "yzx").call("q", OPTIONS, 60));
            assertThat(decision).isEqualTo(new Decision("y", true, Map.of("x", 6, "y", 7, "z", 2), List.of()));
            assertThat(decisions.get("q").values()).hasSize(5).containsOnly(decision);
        }
    }

    @Test
    void aTieGoesToTheOptionThatIsListedFirst() {
        try (Camp camp = Camp.losing(0)) {
            Votes ann = ann(camp, "zyx", "yzx", "-", "-", "-");
            assertThat(camp.finish(ann.call("q", OPTIONS, 60)).winner()).isEqualTo("y");
            assertThat(camp.finish(ann.call("r", List.of("z", "y", "x"), 60)).winner())
                    .isEqualTo("z");
        }
    }

    @Test
    void aCountIsCertainExactlyWhenTheMissingCouldNotChangeIt() {
        try (Camp camp = Camp.losing(0)) {
            Votes ann = ann(camp, "xyz", "xyz", "xyz", "yxz", "-");
            camp.kill("eve");
            Decision tiedAtWorst = camp.finish(ann.call("q", OPTIONS, 1));
            assertThat(tiedAtWorst).isEqualTo(new Decision("x", true, Map.of("x", 7, "y", 5, "z", 0), List.of("eve")));
            Decision losesThatTie = camp.finish(ann.call("r", List.of("y", "x", "z"), 1));
            assertThat(losesThatTie.winner()).isEqualTo("x");
            assertThat(losesThatTie.isCertain()).isFalse();
        }
    }

    @Test
    void aVoteOutlivesItsCallerAndReachesThoseOutOfItsRange() {
        try (Camp camp = Camp.losing(0)) {
            Camp.MEMBERS.forEach(member -> camp.site.camper(member).x = 90.0 * Camp.MEMBERS.indexOf(member));
            ann(camp, "xyz", "xyz", "zyx", "zyx", "zxy").call("q", OPTIONS, 5);
            camp.test.step();
            camp.kill("ann");
            camp.test.step(20);
            assertThat(decisions.get("q").values())
                    .hasSize(4)
                    .allMatch(count -> count.missing().isEmpty());
        }
    }

    @Test
    void aPollOrABallotThatMakesNoSenseIsRefused() {
        try (Camp camp = Camp.losing(0)) {
            List<Poll> polls = new ArrayList<>();
            Votes votes = Votes.join(camp.teams.get("ann"), polls::add);
            assertThatIllegalArgumentException().isThrownBy(() -> votes.call("q", List.of("x", "x"), 1));
            assertThatIllegalArgumentException().isThrownBy(() -> votes.call("q", OPTIONS, Double.NaN));
            votes.call("q", OPTIONS, 1);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> polls.get(0).rank(List.of("x", "y", "y")))
                    .withMessage("a ballot must rank each of [x, y, z] once, and [x, y, y] does not");
        }
    }

    private static List<String> whim(String member, String question) {
        List<String> ballot = new ArrayList<>(OPTIONS);
        Collections.shuffle(ballot, new Random(7919L * (member + question).hashCode()));
        return ballot;
    }

    @ParameterizedTest
    @MethodSource("org.ciga.teamwork.Camp#seeds")
    void allWhoAreCertainHaveTheWinnerOfTheFullCount(long seed) {
        try (Camp camp = Camp.stormy(seed)) {
            Map<String, Votes> votes = voting(camp, VotesTest::whim);
            for (int tick = 0; tick < 120; tick++) {
                if (tick < 100 && tick % 5 == 0) {
                    votes.get(camp.any(camp.alive)).call(seed + "/" + tick, OPTIONS, 1.5);
                }
                camp.stepAtRisk();
            }
            decisions.forEach((question, counts) -> {
                String winner = Collections.min(
                        OPTIONS,
                        Comparator.comparing(option -> Camp.MEMBERS.stream()
                                .mapToInt(member -> whim(member, question).indexOf(option))
                                .sum()));
                assertThat(counts.values())
                        .allMatch(count -> !count.isCertain() || count.winner().equals(winner));
            });
            if (camp.loss == 0 || camp.loss == 1) {
                assertThat(decisions.values().stream()
                                .flatMap(counts -> counts.values().stream())
                                .anyMatch(Decision::isCertain))
                        .isEqualTo(camp.loss == 0);
            }
        }
    }
}
