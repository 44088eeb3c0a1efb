package org.ciga.teamwork.internal;

import java.util.HashMap;
import java.util.Map;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.jspecify.annotations.Nullable;

/**
 * The conversations that other members have opened, so that a repeat is not taken for a new one. Each is kept past its
 * deadline, after which a repeat is known by that. Guarded by the team.
 */
public final class Invitations<T> {
    private static final int MOST_FROM_ONE_MEMBER = 256;

    private record Kept<T>(String sender, T state) {}

    private final Team team;
    private final Channel channel;
    private final Map<String, Kept<T>> byConversation = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    public Invitations(Team team, Channel channel) {
        this.team = team;
        this.channel = channel;
    }

    /** The conversation that a message belongs to, whoever opened it. */
    public @Nullable T find(Message message) {
        Kept<T> kept = byConversation.get(message.conversation());
        return kept == null ? null : kept.state;
    }

    /** The conversation that a message belongs to, if its sender opened it. */
    public @Nullable T findOpenedBySender(Message message) {
        Kept<T> kept = byConversation.get(message.conversation());
        return kept == null || !kept.sender.equals(message.sender()) ? null : kept.state;
    }

    /** Keeps a new conversation for twice the time that is left. Returns false if it is late, or not to be had. */
    public boolean admit(Message opening, T state) {
        double left = opening.content().number(Talk.CLOSES_AT) - team.time();
        String sender = opening.sender();
        if (left <= 0) {
            return false;
        }
        // Doubled, since in real time this mind's clock may lag the sender's.
        String fault = left > 2 * Talk.LONGEST_DEADLINE
                ? "its deadline is too far away"
                : counts.getOrDefault(sender, 0) >= MOST_FROM_ONE_MEMBER
                        ? "it has too many conversations open"
                        : find(opening) != null ? "its conversation is another member's" : null;
        if (fault != null) {
            channel.ignore(opening, fault);
            return false;
        }
        byConversation.put(opening.conversation(), new Kept<>(sender, state));
        counts.merge(sender, 1, Integer::sum);
        team.after(2 * left + team.retry(), () -> {
            byConversation.remove(opening.conversation());
            counts.merge(sender, -1, Integer::sum);
        });
        return true;
    }
}
