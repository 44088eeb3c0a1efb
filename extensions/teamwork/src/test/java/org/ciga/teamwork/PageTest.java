package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ciga.cognitive.Body;
import org.ciga.teamwork.auctions.Auction;
import org.ciga.teamwork.auctions.Auctions;
import org.ciga.teamwork.auctions.Sale;
import org.ciga.teamwork.goals.Goals;
import org.ciga.teamwork.goals.HandoverResult;
import org.ciga.teamwork.trades.Goods;
import org.ciga.teamwork.trades.TradeResult;
import org.ciga.teamwork.trades.Trades;
import org.ciga.teamwork.votes.Decision;
import org.ciga.teamwork.votes.Votes;
import org.ciga.testing.Playtest;
import org.junit.jupiter.api.Test;

/** Runs the code of the teamwork page. */
class PageTest {
    private final List<Object> outcomes = new ArrayList<>();

    private void camper(Body me) throws InterruptedException {
        Team team = Team.join(me, List.of("ann", "bob", "cat"));

        Trades trades = Trades.join(team, offer -> {
            if (offer.offered().money() >= 5) {
                offer.accept();
            } else {
                offer.refuse();
            }
        });
        Goals goals = Goals.join(team, Map.of("wood", "ann", "water", "bob"), (goal, giver) -> true);
        Auctions auctions = Auctions.join(team, call -> call.bid(me.id().equals("bob") ? 7 : 4));
        Votes votes = Votes.join(team, poll -> poll.rank(List.of("lake", "hill")));
        trades.know("ford", "by the willow");

        if (me.id().equals("ann")) {
            Goods wanted = Goods.items("bob-axe").and(Goods.information("ford"));
            TradeResult trade = team.await(trades.offer("bob", Goods.money(5), wanted, 3));
            HandoverResult handover = team.await(goals.handOver("wood", "cat", 3));
            Optional<Sale> sale = team.await(auctions.hold(Auction.vickrey("ann-pan"), 3));
            Decision site = team.await(votes.call("Where?", List.of("hill", "lake"), 3));
            outcomes.addAll(List.of(trade.status(), handover, sale, site.winner()));
        }
    }

    @Test
    void aScriptTradesHandsOverSellsAndCallsAVote() {
        Campsite site = new Campsite(0.2, 1);
        try (Playtest test = Playtest.start(site.builder)) {
            site.populate(test.game(), Peddler.MEMBERS);
            Peddler.MEMBERS.forEach(member -> test.embody(member, this::camper));
            test.stepUntil("Ann is done", () -> !outcomes.isEmpty());
            assertThat(outcomes)
                    .containsExactly(
                            TradeResult.Status.DONE, HandoverResult.TAKEN, Optional.of(new Sale("bob", 4)), "lake");
            assertThat(site.toolsOf("ann")).contains("bob-axe");
            assertThat(site.moneyOf("bob")).isEqualTo(105);
        }
    }
}
