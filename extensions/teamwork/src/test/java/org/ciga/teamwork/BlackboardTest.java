package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ciga.cognitive.Body;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.blackboard.Arbiter;
import org.ciga.teamwork.blackboard.Blackboard;
import org.ciga.teamwork.blackboard.BoardChange;
import org.ciga.teamwork.blackboard.Entry;
import org.ciga.teamwork.blackboard.KnowledgeSource;
import org.ciga.teamwork.blackboard.Pen;
import org.ciga.teamwork.blackboard.Strategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BlackboardTest {

    private record Hand(String name, Consumer<Pen> writing) implements KnowledgeSource {
        @Override
        public boolean isReady(Blackboard board) {
            return true;
        }

        @Override
        public void contribute(Blackboard board, Pen pen) {
            writing.accept(pen);
        }
    }

    private static void write(Blackboard board, Consumer<Pen> writing) {
        new Arbiter(board, List.of(new Hand("Hand", writing))).run();
    }

    private static List<BoardChange> logOf(Blackboard board) {
        List<BoardChange> log = new CopyOnWriteArrayList<>();
        board.onChange(log::add);
        return log;
    }

    @Test
    void volunteersOverTcpShareOutTheOffersAndTakeUpADeadMembersClaim() {
        try (Camp camp = new Camp(0, 1, "Transmit", true)) {
            List<BoardChange> log = new CopyOnWriteArrayList<>();
            Map<String, Blackboard> boards = camp.each(team -> Volunteer.start(team, log::add));
            write(boards.get("ann"), pen -> List.of("well", "wood").forEach(pen::offer));
            camp.test.step(30);
            Blackboard eves = boards.get("eve");
            assertThat(eves.entries())
                    .extracting(Entry::toString)
                    .containsExactly(
                            "Hand: anyone may aim at well",
                            "Hand: anyone may aim at wood",
                            "Volunteer: ann aims at well",
                            "Volunteer: bob aims at wood");
            assertThat(log)
                    .extracting(BoardChange::toString)
                    .contains("Rejected Volunteer: bob aims at well, since ann aims at well");

            camp.kill("ann");
            camp.test.stepUntil(
                    "the well is claimed again", () -> eves.claimOf("cat").isPresent());
            assertThat(eves.claimOf("cat").orElseThrow().target()).isEqualTo("well");
            assertThat(log)
                    .extracting(BoardChange::toString)
                    .contains("Lapsed Volunteer: ann aims at well, since ann is silent");
        }
    }

    @Test
    void aStrategyOrdersTheSourcesAndMayLetALaterClaimWin() {
        Strategy urgentFirst = new Strategy() {
            @Override
            public List<KnowledgeSource> order(List<KnowledgeSource> sources, Blackboard board) {
                return sources.stream()
                        .sorted(Comparator.comparing(KnowledgeSource::name))
                        .toList();
            }

            @Override
            public int compare(Entry one, Entry other) {
                return Boolean.compare(
                        other.source().equals("Alarm"), one.source().equals("Alarm"));
            }
        };
        try (Camp camp = Camp.losing(0)) {
            Map<String, Blackboard> boards = camp.each(team -> Blackboard.join(team, urgentFirst));
            write(boards.get("ann"), pen -> pen.claim("ann", "well"));
            camp.test.step(5);
            List<BoardChange> log = logOf(boards.get("bob"));
            Arbiter arbiter = new Arbiter(
                    boards.get("bob"),
                    List.of(
                            new Hand("Whim", pen -> pen.claim("bob", "wood")),
                            new Hand("Alarm", pen -> pen.claim("bob", "well"))));
            for (int round = 0; round < 5; round++) {
                arbiter.run();
                camp.test.step();
            }

            assertThat(boards.get("ann").entries())
                    .extracting(Entry::toString)
                    .containsExactly("Alarm: bob aims at well");
            assertThat(log)
                    .extracting(BoardChange::toString)
                    .containsExactly(
                            "Rejected Hand: ann aims at well, since bob aims at well",
                            "From Alarm: bob aims at well",
                            "Rejected Whim: bob aims at wood, since bob aims at well");
        }
    }

    @Test
    void aBodysNextMindKeepsItsEntriesThoughItPostsBeforeItHasHeardOfThem() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Blackboard> boards = camp.each(Blackboard::join);
            write(boards.get("ann"), pen -> List.of("well", "wood").forEach(pen::offer));
            camp.test.step(3);
            ((Body) camp.teams.get("ann").layer()).release();
            camp.test.step(3);
            camp.test.embody("ann", me -> {
                Blackboard board = Blackboard.join(Team.join(me, Camp.MEMBERS));
                boards.put("ann", board);
                write(board, pen -> pen.offer("ford"));
            });
            camp.test.step(15);
            assertThat(boards.values())
                    .allSatisfy(board -> assertThat(board.entries())
                            .extracting(Entry::target)
                            .containsExactly("well", "wood", "ford"));
        }
    }

    @Test
    void copiesDoNotPileUpBehindSlowSpeech() {
        try (Camp camp = new Camp(0, 1, "Say", false)) {
            Map<String, Blackboard> boards = camp.each(Blackboard::join);
            for (int i = 0; i < 50; i++) {
                String target = "place" + i;
                write(boards.get("ann"), pen -> pen.offer(target));
                camp.test.step();
            }
            camp.test.step(12);
            assertThat(boards.get("bob").entries()).hasSize(50);
        }
    }

    @Test
    void aFullBoardOfTheLongestTextsGetsThroughASocket() {
        try (Camp camp = new Camp(0, 1, "Transmit", true)) {
            Map<String, Blackboard> boards = camp.each(Blackboard::join);
            boards.forEach((member, board) -> new Arbiter(
                            board,
                            List.of(new Hand(
                                    "語".repeat(100),
                                    pen -> IntStream.range(0, board.capacity())
                                            .mapToObj(i -> member + (1000 + i) + "語".repeat(93))
                                            .forEach(text -> pen.claim(text, text)))))
                    .run());
            camp.test.step(2);
            write(
                    boards.get("ann"),
                    pen -> pen.erase(boards.get("ann").entries().get(0)));
            camp.test.step(2);
            assertThat(boards.get("eve").entries().size()).isEqualTo(5 * 51 - 1);
        }
    }

    @Test
    void limitsAreStatedAndAMalformedCopyIsIgnored() {
        try (Camp camp = Camp.losing(0)) {
            Blackboard board = Blackboard.join(camp.teams.get("ann"));
            Channel bob = camp.teams.get("bob").channel("ciga-blackboard");
            bob.send(Performative.INFORM, "blackboard", bob.term("BoardCopy", Map.of("pageAuthors", List.of("bob"))));
            camp.test.step(3);
            assertThat(board.entries()).isEmpty();

            List<Pen> kept = new ArrayList<>();
            write(board, kept::add);
            assertThatThrownBy(() -> kept.get(0).offer("late")).hasMessage("the turn of Hand is over");
            assertThatThrownBy(() -> write(board, pen -> pen.offer("x".repeat(101))))
                    .hasMessageContaining("1 to 100");
            assertThatThrownBy(() -> write(board, pen -> IntStream.range(0, 999).forEach(i -> pen.offer("t" + i))))
                    .hasMessageContaining("has 51 entries");
            assertThat(board.entries()).hasSize(board.capacity());
        }
    }

    /** Members post, erase and die at random. Each entry differs from all before, since it bears its time. */
    @ParameterizedTest
    @MethodSource("org.ciga.teamwork.Camp#seeds")
    void atAnyLossNoCopyHoldsAConflictOrRegainsAnEntryAndThoseThatHearEachOtherAgree(long seed) {
        try (Camp camp = Camp.stormy(seed)) {
            Map<String, Blackboard> boards = camp.each(Blackboard::join);
            Map<String, Set<Entry>> everHeld = new HashMap<>();
            Map<String, List<Entry>> lastHeld = new HashMap<>();
            Runnable check = () -> camp.alive.forEach(member -> {
                List<Entry> now = boards.get(member).entries();
                Set<Entry> seen = everHeld.computeIfAbsent(member, key -> new HashSet<>());
                for (Entry entry : now) {
                    assertThat(seen.add(entry) || lastHeld.get(member).contains(entry))
                            .as("%s is not back", entry)
                            .isTrue();
                }
                lastHeld.put(member, now);
                List<Entry> claims = now.stream().filter(Entry::isClaim).toList();
                assertThat(claims).extracting(Entry::target).doesNotHaveDuplicates();
                assertThat(claims).extracting(Entry::subject).doesNotHaveDuplicates();
            });
            for (int tick = 0; tick < 100; tick++) {
                scribble(camp, boards);
                camp.stepAtRisk();
                check.run();
            }
            assertThat(everHeld.values()).anyMatch(held -> held.size() > 3);

            camp.test.stepUntil("the dead have no claims, and the living agree", () -> {
                check.run();
                Set<List<Entry>> copies = new HashSet<>();
                camp.alive.forEach(member -> copies.add(boards.get(member).entries()));
                return (camp.loss == 1 || copies.size() == 1)
                        && copies.stream()
                                .flatMap(List::stream)
                                .noneMatch(entry -> entry.isClaim() && !camp.alive.contains(entry.author()));
            });
        }
    }

    private static void scribble(Camp camp, Map<String, Blackboard> boards) {
        String member = camp.any(camp.alive);
        Blackboard board = boards.get(member);
        String target = "place" + camp.random.nextInt(6);
        write(board, pen -> {
            switch (camp.random.nextInt(board.entries().isEmpty() ? 2 : 3)) {
                case 0 -> pen.offer(target);
                case 1 -> pen.claim(member, target);
                default -> pen.erase(camp.any(board.entries()));
            }
        });
    }
}
