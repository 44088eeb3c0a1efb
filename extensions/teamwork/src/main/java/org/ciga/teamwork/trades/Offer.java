package org.ciga.teamwork.trades;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.concurrent.CompletionStage;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.internal.Talk;
import org.jspecify.annotations.Nullable;

/** A trade that another member proposes. Answer it once, now or before its deadline. Safe for any thread. */
public final class Offer {
    private final Trades trades;
    private final Message proposal;
    private @Nullable Performative answer;
    private String why = "";

    Offer(Trades trades, Message proposal) {
        this.trades = trades;
        this.proposal = proposal;
    }

    /** The member that proposes it. */
    public String from() {
        return proposal.sender();
    }

    /** What this member would get. */
    public Goods offered() {
        return goods("offered");
    }

    /** What this member would give. */
    public Goods asked() {
        return goods("asked");
    }

    private Goods goods(String way) {
        return new Goods(
                Talk.texts(proposal.content(), team(way + "Items")),
                proposal.content().integer(team(way + "Money")),
                Talk.texts(proposal.content(), team(way + "Topics")));
    }

    /** Agrees, and does this member's part. */
    public CompletionStage<TradeResult> accept() {
        synchronized (trades.team) {
            answer(Performative.ACCEPT_PROPOSAL, "agreed");
            double left = proposal.content().number(Talk.CLOSES_AT) - trades.team.time();
            CompletionStage<TradeResult> outcome = trades.sign(
                            proposal.conversation(), from(), asked(), offered(), left)
                    .result
                    .minimalCompletionStage();
            outcome.thenAccept(result -> {
                if (result.status() == TradeResult.Status.FAILED) {
                    answer = Performative.FAILURE;
                    why = result.code();
                    repeatAnswer();
                }
            });
            return outcome;
        }
    }

    /** Says no, which spares the other the wait. */
    public void refuse() {
        synchronized (trades.team) {
            answer(Performative.REJECT_PROPOSAL, "no deal");
        }
    }

    private void answer(Performative performative, String words) {
        if (answer != null) {
            throw new IllegalStateException("this offer has been answered");
        }
        answer = performative;
        why = words;
        repeatAnswer();
    }

    void repeatAnswer() {
        if (answer != null) {
            trades.channel.reply(proposal, answer, Talk.remark(trades.channel, why));
        }
    }
}
