package org.ciga.teamwork.votes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Invitations;
import org.ciga.teamwork.internal.Talk;

/**
 * One member's part in Borda votes. There is no teller: every member passes on the ballots that it has heard, and
 * counts for itself, so a vote outlives the member that called it. For threads, see {@link Team}.
 */
public final class Votes {
    private final Team team;
    private final Channel channel;
    private final Consumer<Poll> onPoll;
    private final Invitations<Poll> others;
    private final Map<String, Poll> own = new HashMap<>();

    /**
     * Takes part in the team's votes.
     *
     * @param onPoll is called once for each vote that this member calls, or hears of in time
     * @throws IllegalStateException if this member takes part already
     */
    public static Votes join(Team team, Consumer<Poll> onPoll) {
        return new Votes(team, onPoll);
    }

    private Votes(Team team, Consumer<Poll> onPoll) {
        this.team = team;
        this.onPoll = Objects.requireNonNull(onPoll);
        synchronized (team) {
            channel = team.channel("ciga-vote");
            others = new Invitations<>(team, channel);
            channel.on(Performative.REQUEST, Boxes.BOX, this::receive);
            channel.on(Performative.INFORM, Boxes.BOX, this::receive);
        }
    }

    /**
     * Calls a vote, and returns this member's count. A member counts when it has every ballot, or after so many seconds.
     *
     * @param options from 1 to 64, in the order that breaks ties
     * @throws IllegalArgumentException if an option comes twice, or the deadline is not within an hour
     */
    public CompletionStage<Decision> call(String question, List<String> options, double seconds) {
        synchronized (team) {
            Boxes.check(question, options);
            double closesAt = team.time() + Talk.deadline(seconds);
            String id = channel.newConversation();
            Poll poll = new Poll(team, channel, id, Boxes.pack(channel, question, options, closesAt, Map.of()));
            own.put(id, poll);
            team.after(seconds + team.retry(), () -> own.remove(id));
            poll.open();
            poll.share();
            onPoll.accept(poll);
            return poll.decision();
        }
    }

    private void receive(Message message) {
        Map<String, List<Integer>> ballots;
        try {
            ballots = Boxes.unpack(message.content(), team.members());
        } catch (IllegalArgumentException senseless) {
            channel.ignore(message, String.valueOf(senseless.getMessage()));
            return;
        }
        Poll known = own.getOrDefault(message.conversation(), others.find(message));
        if (known == null) {
            join(message, ballots);
        } else if (known.isOf(message)) {
            known.take(ballots);
        } else {
            channel.ignore(message, "its options are not those of the poll");
        }
    }

    private void join(Message message, Map<String, List<Integer>> ballots) {
        Poll poll = new Poll(team, channel, message.conversation(), message.content());
        if (others.admit(message, poll)) {
            poll.open();
            poll.take(ballots);
            onPoll.accept(poll);
        }
    }
}
