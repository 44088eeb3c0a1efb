package org.ciga.teamwork.auctions;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.ciga.ontology.Term;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Invitations;
import org.ciga.teamwork.internal.Talk;

/**
 * One member's part in auctions of one round. The auctioneer alone decides, once, among the bids that reach it, so
 * there are never two winners. Of equal bids, the member whose id sorts first wins. For threads, see {@link Team}.
 */
public final class Auctions {
    static final String CALL = team("AuctionCall");
    private static final String PRICE = team("AuctionPrice");
    private static final String AMOUNT = team("auctionAmount");

    private final Team team;
    private final Channel channel;
    private final Consumer<CallForBids> onCall;
    private final Invitations<CallForBids> calls;
    private final Map<String, Bidding> held = new HashMap<>();

    /**
     * Takes part in the team's auctions.
     *
     * @param onCall is called once for each auction of another member's that this one hears of in time
     * @throws IllegalStateException if this member takes part already
     */
    public static Auctions join(Team team, Consumer<CallForBids> onCall) {
        return new Auctions(team, onCall);
    }

    private Auctions(Team team, Consumer<CallForBids> onCall) {
        this.team = team;
        this.onCall = Objects.requireNonNull(onCall);
        synchronized (team) {
            channel = team.channel("ciga-auction");
            calls = new Invitations<>(team, channel);
            channel.on(Performative.CFP, CALL, this::consider);
            channel.on(
                    Performative.PROPOSE,
                    PRICE,
                    bid -> held(bid)
                            .ifPresent(bidding ->
                                    bidding.takeBid(bid.sender(), bid.content().integer(AMOUNT))));
            channel.on(
                    Performative.REFUSE,
                    Talk.REMARK,
                    none -> held(none).ifPresent(bidding -> bidding.takeAnswer(none.sender())));
            channel.on(
                    Performative.ACCEPT_PROPOSAL,
                    PRICE,
                    won -> learn(won, BidResult.Status.WON, won.content().integer(AMOUNT)));
            channel.on(Performative.REJECT_PROPOSAL, Talk.REMARK, lost -> learn(lost, BidResult.Status.LOST, 0));
        }
    }

    /**
     * Holds an auction among the other members. It closes after so many seconds, or once all that are not presumed dead
     * have answered. The result is empty if no bid met the reserve.
     *
     * @throws IllegalArgumentException if the deadline is not within an hour
     */
    public CompletionStage<Optional<Sale>> hold(Auction auction, double seconds) {
        synchronized (team) {
            String id = channel.newConversation();
            Bidding bidding = new Bidding(team, channel, id, auction, Talk.deadline(seconds));
            held.put(id, bidding);
            team.after(2 * seconds + team.retry(), () -> held.remove(id));
            bidding.callTheSilent();
            return bidding.result.minimalCompletionStage();
        }
    }

    static Term price(Channel channel, long amount) {
        return channel.term(PRICE, Map.of(AMOUNT, amount));
    }

    private Optional<Bidding> held(Message answer) {
        return Optional.ofNullable(held.get(answer.conversation()));
    }

    private void consider(Message message) {
        CallForBids known = calls.findOpenedBySender(message);
        if (known != null) {
            known.repeatAnswer();
        } else if (message.content().text(team("auctionLot")).length() > Talk.LONGEST_NAME) {
            channel.ignore(message, "its lot is too long");
        } else {
            CallForBids call = new CallForBids(team, channel, message);
            if (calls.admit(message, call)) {
                onCall.accept(call);
            }
        }
    }

    private void learn(Message verdict, BidResult.Status status, long price) {
        CallForBids call = calls.findOpenedBySender(verdict);
        if (call != null) {
            call.learn(status, price);
        }
    }
}
