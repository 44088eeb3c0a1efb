package org.ciga.teamwork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.Layer;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.auctions.Auctions;
import org.ciga.teamwork.goals.Goals;
import org.ciga.teamwork.trades.Trades;
import org.ciga.teamwork.votes.Votes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What Ann makes of messages that no protocol would send. */
class NonsenseTest {
    private final Camp camp = Camp.losing(0);
    private final Team ann = camp.teams.get("ann");
    private final Layer bob = camp.teams.get("bob").layer();
    private final List<Object> invitations = new ArrayList<>();
    private final Goals goals = Goals.join(ann, Map.of("wood", "ann"), (goal, giver) -> invitations.add(goal));
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final PrintStream err = System.err;
    private int conversations;

    @BeforeEach
    void listen() {
        Trades.join(ann, invitations::add);
        Auctions.join(ann, invitations::add);
        Votes.join(ann, invitations::add);
        System.setErr(new PrintStream(log, true, UTF_8));
    }

    @AfterEach
    void close() {
        System.setErr(err);
        camp.close();
    }

    private Intent intent(String protocol, Performative performative, String content, Map<String, ?> values) {
        return Intent.of(performative)
                .to("ann")
                .with(Intent.Field.PROTOCOL, "ciga-" + protocol)
                .with(Intent.Field.CONVERSATION_ID, "c" + conversations++)
                .content(Campsite.SCHEMA.concept(content).partialTerm(values));
    }

    private Intent offer(double closesAt) {
        return intent(
                "trade",
                Performative.PROPOSE,
                "TradeOffer",
                Map.of("closesAt", closesAt, "offeredMoney", 1, "askedMoney", 0));
    }

    private Intent box(List<String> voters, List<String> rankings) {
        return intent(
                "vote",
                Performative.REQUEST,
                "BallotBox",
                Map.of(
                        "closesAt",
                        99,
                        "pollQuestion",
                        "q",
                        "pollOptions",
                        List.of("x", "y"),
                        "pollVoters",
                        voters,
                        "pollRankings",
                        rankings));
    }

    private Intent news(List<String> owners, long version) {
        return intent(
                "goals",
                Performative.INFORM,
                "GoalNews",
                Map.of("openGoals", List.of("wood"), "goalOwners", owners, "goalVersions", List.of(version)));
    }

    private String logOf(Layer sender, Intent intent) {
        log.reset();
        sender.act(Instruction.of("Transmit").intent(intent));
        camp.test.step();
        return log.toString(UTF_8);
    }

    @Test
    void whatIsMalformedIsLoggedOnceAndChangesNothing() {
        assertThat(logOf(bob, offer(99).content("hello")))
                .contains(
                        "'ann' ignored a ciga-trade message from 'bob': the protocol has no PROPOSE with such content");
        assertThat(logOf(bob, offer(99).content("hello"))).isEmpty();
        assertThat(logOf(bob, offer(1e300))).contains("deadline is too far away");
        assertThat(logOf(bob, offer(99).with(Intent.Field.CONVERSATION_ID, "c".repeat(999))))
                .contains("too long");
        assertThat(logOf(bob, intent("auction", Performative.CFP, "AuctionCall", Map.of())))
                .contains("it lacks");
        assertThat(logOf(bob, box(List.of("bob"), List.of("1 1")))).contains("rank each option once");
        assertThat(logOf(bob, box(List.of("zed"), List.of("1 0")))).contains("not the members'");
        assertThat(logOf(bob, news(List.of("zed"), 1))).contains("a member and a version");
        assertThat(logOf(bob, news(List.of("bob"), Long.MAX_VALUE))).contains("too high");
        assertThat(invitations).isEmpty();
        assertThat(goals.mine()).containsExactly("wood");
    }

    @Test
    void aStrangerIsNotListenedTo() {
        camp.test.game().add(new Campsite.Camper("zed"), "zed");
        assertThat(logOf(camp.test.drive("zed"), offer(99))).contains("from 'zed': it is no member of the team");
        assertThat(invitations).isEmpty();
    }

    @Test
    void oneMemberCanKeepOnlySoManyConversationsOpen() {
        for (int i = 0; i < 300; i++) {
            bob.act(Instruction.of("Transmit").intent(offer(2)));
            camp.test.step(i % 30 == 29 ? 1 : 0);
        }
        assertThat(invitations).hasSize(256);
        assertThat(log.toString(UTF_8)).containsOnlyOnce("too many conversations open");
        camp.test.step(40);
        assertThat(logOf(bob, offer(99))).isEmpty();
        assertThat(invitations).hasSize(257);
    }
}
