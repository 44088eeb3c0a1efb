package org.ciga.teamwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.teamwork.trades.Goods;
import org.ciga.teamwork.trades.Offer;
import org.ciga.teamwork.trades.TradeResult;
import org.ciga.teamwork.trades.TradeResult.Status;
import org.ciga.teamwork.trades.Trades;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TradesTest {
    private static final Goods AXE = Goods.items("bob-axe");

    /** A trade that was offered. Each carries a topic of its own, which shows whether it was made. */
    private record Offered(
            String topic, String from, String to, Goods give, Goods get, CompletableFuture<TradeResult> end) {}

    private static TradeResult annOffersBob(Camp camp, Goods give, Goods get) {
        return camp.finish(
                camp.each(team -> Trades.join(team, Offer::accept)).get("ann").offer("bob", give, get, 2));
    }

    private static void assertNothingMoved(Camp camp) {
        assertThat(camp.site.moneyOf("ann")).isEqualTo(Campsite.PURSE);
        assertThat(camp.site.toolsOf("ann")).containsExactly("ann-axe", "ann-pan");
    }

    @Test
    void aTradeThatAPartyCannotHonourMovesNothing() {
        for (Goods beyondBob : List.of(Goods.money(101), Goods.items("cat-axe"), Goods.information("gold"))) {
            try (Camp camp = Camp.losing(0)) {
                assertThat(annOffersBob(camp, Goods.items("ann-axe"), beyondBob.and(AXE))
                                .status())
                        .isEqualTo(Status.REFUSED);
                assertNothingMoved(camp);
            }
        }
        try (Camp camp = Camp.losing(0)) {
            assertThat(annOffersBob(camp, Goods.money(101), AXE)).isEqualTo(new TradeResult(Status.FAILED, "no-money"));
            assertNothingMoved(camp);
        }
    }

    @Test
    void withNoCommunicationAnOfferExpires() {
        try (Camp camp = Camp.losing(1)) {
            assertThat(annOffersBob(camp, Goods.money(5), AXE).status()).isEqualTo(Status.EXPIRED);
            assertNothingMoved(camp);
        }
    }

    @Test
    void anOfferEndsAsSoonAsThePartnerDiesAndTheDeadLearnNothing() {
        try (Camp camp = Camp.losing(0)) {
            Map<String, Trades> trades = camp.each(team -> Trades.join(team, offer -> {}));
            CompletionStage<TradeResult> anns = trades.get("ann").offer("bob", Goods.money(5), AXE, 60);
            CompletionStage<TradeResult> bobs = trades.get("bob").offer("ann", AXE, Goods.money(9), 60);
            camp.test.step(3);
            camp.kill("bob");
            assertThat(camp.finish(anns)).isEqualTo(new TradeResult(Status.FAILED, "partner-gone"));
            assertThat(bobs.toCompletableFuture()).isCompletedExceptionally();
            assertNothingMoved(camp);
        }
    }

    @Test
    void bothLearnOfATradeThoughTheAcceptanceIsLost() {
        try (Camp camp = Camp.losing(0)) {
            List<Offer> offers = new ArrayList<>();
            Map<String, Trades> trades = camp.each(team -> Trades.join(team, offers::add));
            camp.site.exchanges.range(1000);
            CompletionStage<TradeResult> anns = trades.get("ann").offer("bob", Goods.money(5), Goods.NOTHING, 9);
            camp.test.step(10);
            camp.site.camper("bob").x = 500;
            assertThat(offers).hasSize(1);
            assertThat(camp.finish(offers.get(0).accept()).isDone()).isTrue();
            assertThat(camp.finish(anns).isDone()).isTrue();
            assertThat(camp.site.moneyOf("bob")).isEqualTo(105);
        }
    }

    @Test
    void anOfferThatCannotBeMetFailsForBothBeforeItsDeadline() {
        try (Camp camp = Camp.losing(0)) {
            List<TradeResult> results = new CopyOnWriteArrayList<>();
            Map<String, Trades> trades =
                    camp.each(team -> Trades.join(team, offer -> offer.accept().thenAccept(results::add)));
            trades.get("ann").offer("bob", Goods.money(999), Goods.NOTHING, 600).thenAccept(results::add);
            camp.test.step(50);
            assertThat(results).hasSize(2);
        }
    }

    @ParameterizedTest
    @MethodSource("org.ciga.teamwork.Camp#seeds")
    void moneyAndItemsAreConservedAndBothPartiesKnowWhatHappened(long seed) {
        try (Camp camp = Camp.stormy(seed)) {
            List<String> made = market(camp);
            if (camp.loss <= 0.5) {
                assertThat(made).hasSizeGreaterThan(3);
            }
        }
    }

    @Test
    void aSeedMakesTheSameTradesInThisProcessAndOverTcp() {
        try (Camp here = new Camp(0.3, 5, "Crackle", false);
                Camp remote = new Camp(0.3, 5, "Crackle", true)) {
            assertThat(market(remote)).isNotEmpty().isEqualTo(market(here));
            assertThat(remote.site.moneyOfTheDead).isEqualTo(here.site.moneyOfTheDead);
        }
    }

    /** Trades at random, checks the books in every tick, and returns the trades that were made. */
    private static List<String> market(Camp camp) {
        Map<String, CompletableFuture<TradeResult>> accepted = new ConcurrentHashMap<>();
        Map<String, Trades> trades = camp.each(team -> Trades.join(team, offer -> {
            if (offer.asked().money() > 30) {
                offer.refuse();
            } else {
                assertThat(accepted.put(
                                offer.offered().topics().get(0), offer.accept().toCompletableFuture()))
                        .isNull();
            }
        }));
        Books books = new Books(camp);
        List<Offered> offered = new ArrayList<>();
        for (int tick = 0; tick < 190; tick++) {
            if (tick < 150) {
                offered.add(offerAnything(camp, trades, "topic" + tick));
            }
            camp.stepAtRisk();
            for (Offered trade : offered) {
                if (isDone(trade.end) || isDone(accepted.get(trade.topic))) {
                    books.enter(trade);
                }
            }
            books.check();
        }
        for (Offered trade : offered) {
            boolean isMade = books.made.contains(trade.topic);
            assertThat(trade.end).isDone();
            assertThat(isDone(trade.end)).isEqualTo(isMade);
            assertThat(isDone(accepted.get(trade.topic))).isEqualTo(isMade);
            assertThat(trades.get(trade.to).recall(trade.topic))
                    .isEqualTo(isMade ? Optional.of("secret " + trade.topic) : Optional.empty());
        }
        return List.copyOf(books.made);
    }

    private static Offered offerAnything(Camp camp, Map<String, Trades> trades, String topic) {
        String from = camp.any(camp.alive);
        String to = camp.anyBut(from);
        trades.get(from).know(topic, "secret " + topic);
        Goods give = someOf(camp, from).and(Goods.information(topic));
        Goods get = camp.alive.contains(to) ? someOf(camp, to) : Goods.NOTHING;
        return new Offered(
                topic,
                from,
                to,
                give,
                get,
                trades.get(from).offer(to, give, get, 3).toCompletableFuture());
    }

    private static Goods someOf(Camp camp, String member) {
        List<String> tools = camp.site.toolsOf(member).stream()
                .filter(tool -> camp.random.nextInt(3) == 0)
                .toList();
        return new Goods(tools, camp.random.nextInt(40), List.of());
    }

    private static boolean isDone(CompletableFuture<TradeResult> end) {
        return end != null
                && end.isDone()
                && !end.isCompletedExceptionally()
                && end.join().isDone();
    }

    /** What each should have, going by the results that the minds were given, and by nothing of the game's. */
    private static final class Books {
        final Set<String> made = new TreeSet<>();
        private final Camp camp;
        private final Map<String, Long> money = new TreeMap<>();
        private final Map<String, Map<String, Integer>> tools = new TreeMap<>();

        Books(Camp camp) {
            this.camp = camp;
            for (String member : Camp.MEMBERS) {
                money.put(member, Campsite.PURSE);
                tools.put(member, new TreeMap<>(Map.of(member + "-axe", 1, member + "-pan", 1)));
            }
        }

        void enter(Offered trade) {
            if (made.add(trade.topic)) {
                move(trade.give, trade.from, trade.to);
                move(trade.get, trade.to, trade.from);
            }
        }

        private void move(Goods goods, String from, String to) {
            money.merge(from, -goods.money(), Long::sum);
            money.merge(to, goods.money(), Long::sum);
            for (String tool : goods.items()) {
                tools.get(from).merge(tool, -1, Integer::sum);
                tools.get(to).merge(tool, 1, Integer::sum);
            }
        }

        void check() {
            long total = camp.site.moneyOfTheDead;
            for (String member : camp.alive) {
                total += camp.site.moneyOf(member);
                assertThat(camp.site.moneyOf(member)).isNotNegative().isEqualTo(money.get(member));
                tools.get(member).values().removeIf(count -> count == 0);
                assertThat(tools.get(member).values()).allMatch(count -> count == 1);
                assertThat(camp.site.toolsOf(member))
                        .hasSizeLessThanOrEqualTo(4)
                        .containsExactlyInAnyOrderElementsOf(tools.get(member).keySet());
            }
            assertThat(total).isEqualTo(Campsite.PURSE * Camp.MEMBERS.size());
        }
    }
}
