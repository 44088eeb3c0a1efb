package org.ciga.teamwork.goals;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiPredicate;
import org.ciga.ontology.Term;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Invitations;
import org.ciga.teamwork.internal.Talk;

/** Both ends of passing a goal on. The taker starts at once, and the giver stops when it hears. Guarded by the team. */
final class Handovers {
    private record Asked(String goal, String taker, CompletableFuture<HandoverResult> result) {}

    private final Team team;
    private final Channel channel;
    private final Ledger ledger;
    private final BiPredicate<String, String> takes;
    private final Map<String, Asked> asked = new LinkedHashMap<>();

    /** Whether each request was agreed to. */
    private final Invitations<AtomicBoolean> answered;

    Handovers(Team team, Channel channel, Ledger ledger, BiPredicate<String, String> takes) {
        this.team = team;
        this.channel = channel;
        this.ledger = ledger;
        this.takes = takes;
        answered = new Invitations<>(team, channel);
    }

    CompletableFuture<HandoverResult> ask(String goal, String taker, double seconds) {
        Claim claim = ledger.get(goal);
        if (!ledger.mine.contains(goal)) {
            return CompletableFuture.completedFuture(HandoverResult.OVERTAKEN);
        }
        if (!claim.owner().equals(team.id())) {
            ledger.write(goal, claim.passTo(team.id()));
        }
        Term request = channel.term(
                News.HANDOVER,
                Map.of(
                        team("handedGoal"),
                        goal,
                        team("handedVersion"),
                        ledger.get(goal).version(),
                        team("closesAt"),
                        team.time() + seconds));
        String id = channel.newConversation();
        CompletableFuture<HandoverResult> result = team.promise();
        asked.put(id, new Asked(goal, taker, result));
        Runnable send = () -> channel.send(Performative.REQUEST, id, request, taker);
        send.run();
        team.after(seconds, () -> result.complete(HandoverResult.UNANSWERED));
        Talk.repeatUntil(team, result, send);
        Talk.whenOver(result, () -> asked.remove(id));
        return result;
    }

    void consider(Message request) {
        String goal = request.content().text(team("handedGoal"));
        Claim givers = new Claim(request.sender(), request.content().integer(team("handedVersion")));
        try {
            News.version(givers.version());
            ledger.merge(goal, givers);
        } catch (IllegalArgumentException senseless) {
            channel.ignore(request, String.valueOf(senseless.getMessage()));
            return;
        }
        AtomicBoolean isAgreed = answered.findOpenedBySender(request);
        if (isAgreed == null) {
            isAgreed = new AtomicBoolean();
            if (!answered.admit(request, isAgreed)) {
                return;
            }
            if (ledger.get(goal).equals(givers) && takes.test(goal, request.sender())) {
                isAgreed.set(true);
                ledger.merge(goal, givers.passTo(team.id()));
            }
        }
        channel.reply(
                request,
                isAgreed.get() ? Performative.AGREE : Performative.REFUSE,
                News.write(channel, List.of(goal), ledger::get, Map.of()));
        ledger.review(List.of(goal));
    }

    void refused(Message refusal) {
        Asked request = asked.get(refusal.conversation());
        if (request != null && request.taker.equals(refusal.sender())) {
            request.result.complete(HandoverResult.REFUSED);
        }
    }

    /** Ends the requests for a goal that this member no longer has. */
    void gone(String goal) {
        String owner = ledger.get(goal).owner();
        for (Asked request : List.copyOf(asked.values())) {
            if (request.goal.equals(goal)) {
                request.result.complete(request.taker.equals(owner) ? HandoverResult.TAKEN : HandoverResult.OVERTAKEN);
            }
        }
    }
}
