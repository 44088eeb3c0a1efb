package org.ciga.examples.rovers.mind;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.auctions.Auction;
import org.ciga.teamwork.auctions.Auctions;
import org.ciga.teamwork.auctions.CallForBids;
import org.ciga.teamwork.auctions.Sale;
import org.ciga.teamwork.goals.Goals;
import org.ciga.teamwork.goals.HandoverResult;

/** Auctions a rover's rocks, one at a time, to whoever they would burden less, and bids for the others' rocks. */
final class Dealer {
    private static final double DEADLINE = 1;

    private final Team team;
    private final Goals goals;
    private final Route route;
    private final Driver driver;
    private final Function<String, Optional<Route.Stop>> stops;
    private final Consumer<String> diary;
    private final Auctions auctions;
    private final Set<String> offered = new HashSet<>();
    private boolean isSelling;

    Dealer(
            Team team,
            Goals goals,
            Route route,
            Driver driver,
            Function<String, Optional<Route.Stop>> stops,
            Consumer<String> diary) {
        this.team = team;
        this.goals = goals;
        this.route = route;
        this.driver = driver;
        this.stops = stops;
        this.diary = diary;
        auctions = Auctions.join(team, this::bid);
    }

    /** The team is done when its last rover is, so a second weighs more on a rover that has much to do. */
    private static long burden(double seconds) {
        return Math.round(Math.pow(seconds, 4));
    }

    private void bid(CallForBids call) {
        double now = route.seconds();
        stops.apply(call.auction().lot())
                .map(stop -> Math.max(0, burden(now + route.secondsAddedBy(stop)) - burden(now)))
                .filter(call.auction()::allows)
                .ifPresentOrElse(call::bid, call::refuse);
    }

    /** Offers the rock that is most out of its way, of those that it has not offered lately. */
    void sell() {
        if (isSelling || team.living().size() == 1) {
            return;
        }
        IntStream.range(0, route.stops().size())
                .boxed()
                .filter(index -> !offered.contains(rockAt(index)) && !driver.isDrilling(rockAt(index)))
                .max(Comparator.comparingDouble(route::secondsSavedWithout))
                .ifPresentOrElse(this::auction, offered::clear);
    }

    private String rockAt(int index) {
        return route.stops().get(index).rock();
    }

    private void auction(int index) {
        String rock = rockAt(index);
        double now = route.seconds();
        long relief = burden(now) - burden(Math.max(0, now - route.secondsSavedWithout(index)));
        offered.add(rock);
        isSelling = true;
        auctions.hold(Auction.firstPrice(rock).lowestUpTo(relief), DEADLINE).thenAccept(sale -> {
            isSelling = false;
            sale.filter(any -> !driver.isDrilling(rock)).ifPresent(won -> handOver(rock, won));
        });
    }

    private void handOver(String rock, Sale sale) {
        isSelling = true;
        goals.handOver(rock, sale.winner(), DEADLINE).thenAccept(end -> {
            isSelling = false;
            if (end == HandoverResult.TAKEN) {
                diary.accept("hands " + rock + " over to " + sale.winner());
                sell();
            }
        });
    }
}
