package org.ciga.teamwork.auctions;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.ciga.ontology.Term;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Talk;
import org.jspecify.annotations.Nullable;

/** Another member's call for bids. Answer it once, now or before its deadline. Safe for any thread. */
public final class CallForBids {
    private final Team team;
    private final Channel channel;
    private final Message call;
    private final Auction auction;
    private @Nullable Runnable answer;
    private @Nullable CompletableFuture<BidResult> result;

    CallForBids(Team team, Channel channel, Message call) {
        this.team = team;
        this.channel = channel;
        this.call = call;
        Term rules = call.content();
        auction = new Auction(
                rules.text(team("auctionLot")),
                rules.flag(team("secondPrice")),
                rules.flag(team("lowestWins")),
                rules.integer(team("reservePrice")));
    }

    /** The member that holds the auction. */
    public String auctioneer() {
        return call.sender();
    }

    /** The lot and the rules. */
    public Auction auction() {
        return auction;
    }

    /** Bids. If no word has come by the deadline, it asks for as long again as was left when it bid. */
    public CompletionStage<BidResult> bid(long amount) {
        synchronized (team) {
            answer(Performative.PROPOSE, Auctions.price(channel, Talk.amount("a bid", amount)));
            CompletableFuture<BidResult> promise = team.promise();
            result = promise;
            double left = Math.max(0, call.content().number(Talk.CLOSES_AT) - team.time());
            team.after(left, () -> Talk.repeatUntil(team, promise, this::repeatAnswer));
            team.after(2 * left + team.retry(), () -> learn(BidResult.Status.UNKNOWN, 0));
            return promise.minimalCompletionStage();
        }
    }

    /** Makes no bid, which spares the auctioneer the wait. */
    public void refuse() {
        synchronized (team) {
            answer(Performative.REFUSE, Talk.remark(channel, "no bid"));
        }
    }

    private void answer(Performative performative, Term content) {
        if (answer != null) {
            throw new IllegalStateException("this call has been answered");
        }
        answer = () -> channel.reply(call, performative, content);
        repeatAnswer();
    }

    void repeatAnswer() {
        if (answer != null) {
            answer.run();
        }
    }

    void learn(BidResult.Status status, long price) {
        if (result != null) {
            result.complete(new BidResult(status, price));
        }
    }
}
