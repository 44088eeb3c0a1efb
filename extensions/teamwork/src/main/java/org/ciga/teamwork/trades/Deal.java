package org.ciga.teamwork.trades;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.ActionHandle;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.trades.TradeResult.Status;
import org.jspecify.annotations.Nullable;

/** This member's {@code Exchange}. Only the game's word ends it, never a message. Guarded by the team. */
final class Deal {
    final String partner;
    final CompletableFuture<TradeResult> result;
    private final Team team;
    private @Nullable ActionHandle act;
    private boolean isRefused;

    Deal(Team team, String partner) {
        this.team = team;
        this.partner = partner;
        result = team.promise();
    }

    static String exch(String name) {
        return "urn:ciga:exchange#" + name;
    }

    void holdOut(String id, Goods gives, List<String> texts, Goods gets, double seconds) {
        act = team.layer()
                .act(Instruction.of(exch("Exchange"))
                        .with(exch("partner"), partner)
                        .with(exch("deal"), id)
                        .with(exch("givesItems"), gives.items())
                        .with(exch("givesMoney"), gives.money())
                        .with(exch("givesTopics"), gives.topics())
                        .with(exch("givesTexts"), texts)
                        .with(exch("getsItems"), gets.items())
                        .with(exch("getsMoney"), gets.money())
                        .with(exch("getsTopics"), gets.topics())
                        .deadline(seconds));
        act.outcome().thenAccept(end -> {
            synchronized (team) {
                ended(end);
            }
        });
    }

    void withdraw() {
        isRefused = true;
        if (act != null) {
            act.abort();
        }
    }

    void end(Status status, String code) {
        result.complete(new TradeResult(status, code));
    }

    /** Had the exchange been made, its receipt would have come by now, and ended the deal. */
    private void ended(ActionPercept end) {
        String code = end.cause().map(Cause::code).orElse("");
        if (end.succeeded()) {
            end(Status.DONE, "");
        } else if (code.equals("deadline")) {
            end(Status.EXPIRED, "");
        } else if (end.status() == ActionStatus.FAILED || end.status() == ActionStatus.REJECTED) {
            end(Status.FAILED, code);
        } else {
            // A body that is being lost gets no receipt. Then this never runs, and the result is cancelled.
            team.after(0, () -> end(isRefused ? Status.REFUSED : Status.FAILED, isRefused ? "" : code));
        }
    }
}
