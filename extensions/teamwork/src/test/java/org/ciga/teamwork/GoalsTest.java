package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.teamwork.goals.Goals;
import org.ciga.teamwork.goals.HandoverResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GoalsTest {
    private static Map<String, Goals> share(Camp camp, int count) {
        Map<String, String> shares = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            shares.put("g" + i, Camp.MEMBERS.get(i % Camp.MEMBERS.size()));
        }
        return camp.each(
                team -> Goals.join(team, shares, (goal, giver) -> !team.id().equals("eve")));
    }

    private static List<String> heldBy(Collection<String> members, Map<String, Goals> goals) {
        return members.stream()
                .flatMap(member -> goals.get(member).mine().stream())
                .toList();
    }

    @Test
    void aGoalIsTakenRefusedOrOvertaken() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Goals> goals = share(camp, 1);
            Goals ann = goals.get("ann");
            assertThat(camp.finish(ann.handOver("g0", "eve", 2))).isEqualTo(HandoverResult.REFUSED);
            assertThat(camp.finish(ann.handOver("g0", "bob", 2))).isEqualTo(HandoverResult.TAKEN);
            assertThat(camp.finish(ann.handOver("g0", "cat", 2))).isEqualTo(HandoverResult.OVERTAKEN);
            assertThat(heldBy(camp.alive, goals)).containsExactly("g0");
            assertThat(ann.ownerOf("g0")).contains("bob");
        }
    }

    @Test
    void aGoalHasTwoOwnersUntilTheGiverHears() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Goals> goals = share(camp, 1);
            CompletionStage<HandoverResult> asked = goals.get("ann").handOver("g0", "bob", 1);
            camp.test.step();
            camp.site.camper("ann").x = 500;
            assertThat(camp.finish(asked)).isEqualTo(HandoverResult.UNANSWERED);
            assertThat(heldBy(List.of("ann", "bob"), goals)).containsExactly("g0", "g0");
            camp.site.camper("ann").x = 0;
            camp.test.step(12);
            assertThat(goals.get("ann").mine()).isEmpty();
        }
    }

    @Test
    void aGoalIsTakenUpFromAMemberThatDiedJustAfterTakingIt() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Goals> goals = share(camp, 1);
            camp.finish(goals.get("ann").handOver("g0", "bob", 1));
            camp.kill("bob");
            camp.test.step(60);
            assertThat(heldBy(camp.alive, goals)).containsExactly("g0");
        }
    }

    @Test
    void membersThatHearOnlyOfEachOtherDoNotOutbidWithoutEnd() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Goals> goals = share(camp, 30);
            camp.site.camper("ann").x = -90;
            camp.site.camper("bob").x = 90;
            camp.test.step(100);
            AtomicInteger changes = new AtomicInteger();
            goals.values().forEach(each -> each.onChange((goal, change) -> changes.incrementAndGet()));
            camp.test.step(100);
            assertThat(changes).hasValue(0);
            assertThat(Set.copyOf(heldBy(camp.alive, goals))).hasSize(30);
        }
    }

    @Test
    void newGoalsSpreadThoughTheyFillSeveralMessages() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Goals> goals = share(camp, 0);
            camp.site.camper("ann").x = 500;
            for (int i = 0; i < 300; i++) {
                assertThat(goals.get("ann").add("new" + i)).isTrue();
                camp.test.step(i % 30 == 29 ? 1 : 0);
            }
            camp.site.camper("ann").x = 0;
            camp.test.step(35);
            assertThat(goals.get("bob").open()).hasSize(300);
            assertThat(goals.get("bob").add("new0")).isFalse();
        }
    }

    private static Map<String, String> choresOf(String owner) {
        Map<String, String> shares = new TreeMap<>();
        IntStream.range(0, 20).forEach(i -> shares.put("chore" + i, owner));
        return shares;
    }

    @Test
    void aDeadMembersGoalsAreTakenUpThoughSomeMembersTakeNoPartInGoals() {
        try (Camp camp = Camp.losing(0)) {
            Goals.join(camp.teams.get("ann"), choresOf("ann"), (goal, giver) -> true);
            Goals bobs = Goals.join(camp.teams.get("bob"), choresOf("ann"), (goal, giver) -> true);
            camp.kill("ann");
            camp.test.step(300);
            assertThat(bobs.mine().size()).isEqualTo(20);
        }
    }

    @Test
    void twoOwnersBecomeOneWhenWordGetsThroughByWayOfOthers() {
        try (Camp camp = Camp.losing(0)) {
            // The radio's range is 100, so all hear all but Ann and Eve.
            camp.site.camper("ann").x = -80;
            camp.site.camper("eve").x = 80;
            Map<String, Goals> goals = camp.each(team -> Goals.join(team, choresOf("ann"), (goal, giver) -> true));
            camp.test.step(600);
            assertThat(goals.values().stream().flatMap(own -> own.mine().stream()))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void addingManyGoalsCostsTheMindNoActionOfItsOwn() {
        try (Camp camp = Camp.losing(0)) {
            Team ann = camp.teams.get("ann");
            Goals goals = Goals.join(ann, Map.of(), (goal, giver) -> true);
            IntStream.range(0, 300).forEach(i -> goals.add("chore" + i));
            ActionHandle work = ann.layer().act("Work", Map.of("chore", "chore0"));
            assertThat(camp.test.finish(work).cause()).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("org.ciga.teamwork.Camp#seeds")
    void noGoalIsEverWithoutAnOwnerAndTheLivingAchieveThemAll(long seed) {
        try (Camp camp = Camp.stormy(seed)) {
            Map<String, Goals> goals = share(camp, 20);
            Set<String> open = new TreeSet<>(goals.get("ann").open());
            List<CompletionStage<HandoverResult>> asked = new ArrayList<>();
            for (int tick = 0; tick < 150; tick++) {
                String giver = camp.any(camp.alive);
                List<String> its = goals.get(giver).mine();
                if (!its.isEmpty()) {
                    asked.add(goals.get(giver).handOver(camp.any(its), camp.anyBut(giver), 2));
                }
                camp.stepAtRisk();
                // The dead keep what they had, until someone takes it up.
                assertThat(heldBy(Camp.MEMBERS, goals)).containsAll(open);
            }
            camp.test.step(120);
            assertThat(asked).allMatch(stage -> stage.toCompletableFuture().isDone());
            if (camp.loss == 0) {
                assertThat(heldBy(camp.alive, goals)).containsExactlyInAnyOrderElementsOf(open);
            }
            camp.test.stepUntil("all are achieved", 1000, () -> {
                camp.alive.stream()
                        .map(goals::get)
                        .forEach(own -> own.mine().forEach(goal -> {
                            own.achieve(goal);
                            open.remove(goal);
                        }));
                return open.isEmpty();
            });
        }
    }
}
