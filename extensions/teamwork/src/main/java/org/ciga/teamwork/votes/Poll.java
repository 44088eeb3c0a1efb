package org.ciga.teamwork.votes;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.ciga.cognitive.Registration;
import org.ciga.ontology.Term;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Talk;

/** A vote that has been called. Cast one ballot, now or before its deadline. Safe for any thread. */
public final class Poll {
    private final Team team;
    private final Channel channel;
    private final String id;
    private final String question;
    private final List<String> options;
    private final double closesAt;
    private final NavigableMap<String, List<Integer>> ballots = new TreeMap<>();
    private final CompletableFuture<Decision> decision = new CompletableFuture<>();
    private boolean isAsked;
    private boolean isClosed;
    private boolean hasVoted;

    Poll(Team team, Channel channel, String id, Term box) {
        this.team = team;
        this.channel = channel;
        this.id = id;
        question = box.text(team("pollQuestion"));
        options = Talk.texts(box, team("pollOptions"));
        closesAt = box.number(Talk.CLOSES_AT);
    }

    /** What is to be decided. */
    public String question() {
        return question;
    }

    /** What may be chosen, in the order that breaks ties. */
    public List<String> options() {
        return options;
    }

    /**
     * Votes, and returns this member's count.
     *
     * @param bestFirst each of the options, once
     */
    public CompletionStage<Decision> rank(List<String> bestFirst) {
        Talk.require(
                bestFirst.size() == options.size() && Set.copyOf(bestFirst).containsAll(options),
                "a ballot must rank each of " + options + " once, and " + bestFirst + " does not");
        return cast(bestFirst.stream().map(options::indexOf).toList());
    }

    /** Casts a blank ballot, so that no one waits for it, and returns this member's count. */
    public CompletionStage<Decision> abstain() {
        return cast(List.of());
    }

    private CompletionStage<Decision> cast(List<Integer> ballot) {
        synchronized (team) {
            if (hasVoted) {
                throw new IllegalStateException("this member has voted on " + question);
            }
            hasVoted = true;
            // A mind that had this body before may have voted already.
            if (!isClosed && ballots.putIfAbsent(team.id(), ballot) == null) {
                share();
                countIfComplete();
            }
            return decision();
        }
    }

    CompletionStage<Decision> decision() {
        CompletableFuture<Decision> promise = team.promise();
        Talk.whenOver(decision, () -> promise.complete(decision.join()));
        return promise.minimalCompletionStage();
    }

    /** Until the deadline, it asks while it lacks a ballot, and answers those that do. */
    void open() {
        Registration sharing = team.every(team.retry(), () -> {
            if (isAsked || !missing().isEmpty()) {
                share();
            }
        });
        team.after(closesAt - team.time(), () -> {
            isClosed = true;
            sharing.close();
            count();
        });
    }

    boolean isOf(Message message) {
        return options.equals(Talk.texts(message.content(), team("pollOptions")));
    }

    void take(Map<String, List<Integer>> heard) {
        heard.forEach(ballots::putIfAbsent);
        isAsked |= heard.size() < ballots.size();
        countIfComplete();
    }

    void share() {
        isAsked = false;
        channel.send(
                missing().isEmpty() ? Performative.INFORM : Performative.REQUEST,
                id,
                Boxes.pack(channel, question, options, closesAt, ballots));
    }

    private List<String> missing() {
        return team.members().stream()
                .filter(member -> !ballots.containsKey(member))
                .toList();
    }

    private void countIfComplete() {
        if (missing().isEmpty()) {
            count();
        }
    }

    private void count() {
        decision.complete(Decision.count(options, ballots.values(), missing()));
    }
}
