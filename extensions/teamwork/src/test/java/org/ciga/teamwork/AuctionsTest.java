package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import org.ciga.teamwork.auctions.Auction;
import org.ciga.teamwork.auctions.Auctions;
import org.ciga.teamwork.auctions.BidResult;
import org.ciga.teamwork.auctions.Sale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AuctionsTest {
    private final Map<String, CompletableFuture<BidResult>> results = new ConcurrentHashMap<>();

    private Map<String, Auctions> bidding(Camp camp, Map<String, Integer> bids) {
        return camp.each(team -> Auctions.join(team, call -> {
            if (bids.containsKey(team.id())) {
                CompletionStage<BidResult> result = call.bid(bids.get(team.id()));
                assertThat(results.put(team.id() + " " + call.auction().lot(), result.toCompletableFuture()))
                        .isNull();
            } else {
                call.refuse();
            }
        }));
    }

    @Test
    void theRulesSetTheWinnerAndThePrice() {
        try (Camp camp = Camp.losing(0)) {
            Auctions ann = bidding(camp, Map.of("bob", 5, "cat", 9, "dan", 7)).get("ann");
            assertThat(camp.finish(ann.hold(Auction.firstPrice("a"), 60))).contains(new Sale("cat", 9));
            assertThat(camp.finish(ann.hold(Auction.vickrey("b"), 60))).contains(new Sale("cat", 7));
            assertThat(camp.finish(ann.hold(Auction.vickrey("c").atLeast(8), 60)))
                    .contains(new Sale("cat", 8));
            assertThat(camp.finish(ann.hold(Auction.vickrey("d").atLeast(10), 60)))
                    .isEmpty();
            assertThat(camp.finish(ann.hold(Auction.firstPrice("e").lowestUpTo(8), 60)))
                    .contains(new Sale("bob", 5));
            assertThat(camp.finish(ann.hold(Auction.vickrey("f").lowestUpTo(8), 60)))
                    .contains(new Sale("bob", 7));
            assertThat(camp.test.game().time().seconds())
                    .as("each closes once all have answered")
                    .isLessThan(2);
            assertThat(results.get("cat b")).isCompletedWithValue(new BidResult(BidResult.Status.WON, 7));
            assertThat(results.get("dan b")).isCompletedWithValue(new BidResult(BidResult.Status.LOST, 0));
        }
    }

    @Test
    void aTieGoesToTheFirstByIdAtTheDeadlineIfOneIsSilent() {
        try (Camp camp = Camp.losing(0)) {
            Auctions ann = bidding(camp, Map.of("dan", 7, "cat", 7, "bob", 99)).get("ann");
            camp.kill("bob");
            CompletableFuture<Optional<Sale>> sale =
                    ann.hold(Auction.vickrey("a"), 2).toCompletableFuture();
            assertThat(camp.test.stepUntil("it closes", sale::isDone)).isEqualTo(20);
            assertThat(sale.join()).contains(new Sale("cat", 7));
        }
    }

    @Test
    void aBidderWhoseAuctioneerDiesKnowsThatItDoesNotKnow() {
        try (Camp camp = Camp.losing(0)) {
            bidding(camp, Map.of("bob", 1)).get("ann").hold(Auction.firstPrice("a"), 2);
            camp.test.step();
            camp.kill("ann");
            assertThat(camp.finish(results.get("bob a")).status()).isEqualTo(BidResult.Status.UNKNOWN);
        }
    }

    @Test
    void anAuctionClosesWhenTheLastSilentMemberIsPresumedDead() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Auctions> auctions = camp.each(team -> Auctions.join(team, call -> call.bid(3)));
            camp.kill("eve");
            CompletableFuture<?> sale =
                    auctions.get("ann").hold(Auction.firstPrice("pan"), 600).toCompletableFuture();
            camp.test.step(200);
            assertThat(camp.teams.get("ann").living()).doesNotContain("eve");
            assertThat(sale).isDone();
        }
    }

    @ParameterizedTest
    @MethodSource("org.ciga.teamwork.Camp#seeds")
    void noBidderIsToldWhatTheAuctioneerDidNotDecide(long seed) {
        try (Camp camp = Camp.stormy(seed)) {
            Map<String, Integer> bids = Map.of("ann", 3, "bob", 5, "cat", 5, "dan", 8, "eve", 1);
            Map<String, Auctions> auctions = bidding(camp, bids);
            List<CompletableFuture<Optional<Sale>>> sales = new ArrayList<>();
            for (int tick = 0; tick < 150; tick++) {
                if (tick < 100 && tick % 4 == 0) {
                    sales.add(auctions.get(camp.any(camp.alive))
                            .hold(Auction.vickrey(String.valueOf(sales.size())), 2)
                            .toCompletableFuture());
                }
                camp.stepAtRisk();
            }
            assertThat(sales).allMatch(CompletableFuture::isDone);
            assertThat(results.values()).allMatch(CompletableFuture::isDone);
            results.values().removeIf(CompletableFuture::isCompletedExceptionally);
            results.forEach((key, result) -> {
                String bidder = key.split(" ", 2)[0];
                Optional<Sale> its = sales.get(Integer.parseInt(key.split(" ", 2)[1]))
                        .exceptionally(auctioneerDied -> Optional.empty())
                        .join()
                        .filter(sale -> sale.winner().equals(bidder));
                if (result.join().status() != BidResult.Status.UNKNOWN) {
                    assertThat(result.join().isWon()).isEqualTo(its.isPresent());
                    assertThat(result.join().price())
                            .isEqualTo(its.map(Sale::price).orElse(0L))
                            .isLessThanOrEqualTo(bids.get(bidder));
                }
            });
            if (camp.loss <= 0.5) {
                assertThat(results.values()).anyMatch(result -> result.join().isWon());
            }
        }
    }
}
