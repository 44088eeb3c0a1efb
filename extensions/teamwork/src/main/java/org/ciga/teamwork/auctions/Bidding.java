package org.ciga.teamwork.auctions;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.Registration;
import org.ciga.ontology.Term;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Talk;
import org.jspecify.annotations.Nullable;

/** One auction, as its auctioneer runs it. It decides once, and from then on repeats that. Guarded by the team. */
final class Bidding {
    final CompletableFuture<Optional<Sale>> result;
    private final Team team;
    private final Channel channel;
    private final String id;
    private final Auction auction;
    private final Term call;
    private final Registration calling;
    private final NavigableMap<String, Long> bids = new TreeMap<>();
    private final Set<String> answered = new HashSet<>();
    private boolean isClosed;
    private @Nullable Sale sale;

    Bidding(Team team, Channel channel, String id, Auction auction, double seconds) {
        this.team = team;
        this.channel = channel;
        this.id = id;
        this.auction = auction;
        call = channel.term(
                Auctions.CALL,
                Map.of(
                        team("auctionLot"), auction.lot(),
                        team("secondPrice"), auction.isVickrey(),
                        team("lowestWins"), auction.isReverse(),
                        team("reservePrice"), auction.reserve(),
                        team("closesAt"), team.time() + seconds));
        result = team.promise();
        answered.add(team.id());
        team.after(seconds, this::close);
        calling = team.every(team.retry(), () -> {
            closeIfAllHaveAnswered();
            if (!isClosed) {
                callTheSilent();
            }
        });
    }

    void callTheSilent() {
        String[] silent = team.members().stream()
                .filter(member -> !answered.contains(member))
                .toArray(String[]::new);
        if (silent.length > 0) {
            channel.send(Performative.CFP, id, call, silent);
        }
    }

    /** A member's first answer is the one that counts. */
    void takeBid(String bidder, long amount) {
        if (isClosed) {
            announce(List.of(bidder));
        } else if (!answered.contains(bidder)) {
            bids.put(bidder, amount);
            takeAnswer(bidder);
        }
    }

    void takeAnswer(String member) {
        answered.add(member);
        closeIfAllHaveAnswered();
    }

    private void closeIfAllHaveAnswered() {
        if (answered.containsAll(team.living())) {
            close();
        }
    }

    private void close() {
        if (!isClosed) {
            isClosed = true;
            calling.close();
            sale = decide();
            announce(List.copyOf(bids.keySet()));
            result.complete(Optional.ofNullable(sale));
        }
    }

    /** The sort is stable, so of equal bids the first by id wins. */
    private @Nullable Sale decide() {
        Comparator<Long> bestFirst = auction.isReverse() ? Comparator.naturalOrder() : Comparator.reverseOrder();
        List<Map.Entry<String, Long>> ranked = bids.entrySet().stream()
                .filter(bid -> auction.allows(bid.getValue()))
                .sorted(Map.Entry.comparingByValue(bestFirst))
                .toList();
        if (ranked.isEmpty()) {
            return null;
        }
        int setsPrice = auction.isVickrey() ? 1 : 0;
        return new Sale(
                ranked.get(0).getKey(),
                setsPrice < ranked.size() ? ranked.get(setsPrice).getValue() : auction.reserve());
    }

    private void announce(List<String> bidders) {
        String winner = sale == null ? null : sale.winner();
        String[] losers =
                bidders.stream().filter(bidder -> !bidder.equals(winner)).toArray(String[]::new);
        if (sale != null && losers.length < bidders.size()) {
            channel.send(Performative.ACCEPT_PROPOSAL, id, Auctions.price(channel, sale.price()), sale.winner());
        }
        if (losers.length > 0) {
            channel.send(Performative.REJECT_PROPOSAL, id, Talk.remark(channel, "the bid did not win"), losers);
        }
    }
}
