package org.ciga.teamwork.goals;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.ciga.cognitive.Registration;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Talk;

/**
 * One member's share of the team's goals, which are names of up to 256 characters. A goal passes whole: its giver keeps
 * no duty, and hears no report.
 *
 * <p>Until it is achieved, a goal has an owner at every moment. It has two while word of a new owner is on its way. The
 * goals of a member that is presumed dead are taken up by the rest, so a member that hears no one ends up with them
 * all. For threads, see {@link Team}.
 */
public final class Goals {
    private static final String CONVERSATION = "goals";

    private final Team team;
    private final Channel channel;
    private final Ledger ledger;
    private final Handovers handovers;
    private final List<BiConsumer<String, Change>> listeners = new CopyOnWriteArrayList<>();

    /** How a goal has come or gone. */
    public enum Change {
        /** Another member has handed it over. */
        RECEIVED,
        /** Its owner is presumed dead. */
        TAKEN_UP,
        /** Another member has it now, or has achieved it. */
        LOST
    }

    /**
     * Takes part in the team's goals.
     *
     * @param shares each goal with its first owner; every member must be given the same
     * @param takes says, of a goal and the member that wants to hand it over, whether this member takes it
     * @throws IllegalArgumentException if an owner is no member, or there are over 10,000 goals
     * @throws IllegalStateException if this member takes part already
     */
    public static Goals join(Team team, Map<String, String> shares, BiPredicate<String, String> takes) {
        return new Goals(team, shares, takes);
    }

    private Goals(Team team, Map<String, String> shares, BiPredicate<String, String> takes) {
        this.team = team;
        synchronized (team) {
            ledger = new Ledger(team, this::tell);
            new TreeMap<>(shares).forEach((goal, owner) -> {
                Talk.require(
                        team.members().contains(owner), "the owner of " + goal + ", '" + owner + "', is no member");
                ledger.write(goal, new Claim(owner, 0));
            });
            channel = team.channel("ciga-goals");
            handovers = new Handovers(team, channel, ledger, Objects.requireNonNull(takes));
            channel.on(Performative.REQUEST, News.HANDOVER, handovers::consider);
            channel.on(Performative.INFORM, News.NEWS, this::learn);
            channel.on(Performative.AGREE, News.NEWS, this::learn);
            channel.on(Performative.REFUSE, News.NEWS, refusal -> {
                learn(refusal);
                handovers.refused(refusal);
            });
            team.every(team.heartbeat(), this::beat);
        }
    }

    private void beat() {
        ledger.review(List.copyOf(ledger.goals()));
        if (team.members().size() > 1) {
            channel.sendLatest(
                    CONVERSATION, () -> News.write(channel, ledger.nextPage(), ledger::get, ledger.keepers.toTell()));
        }
    }

    /** The goals that this member is to achieve, in the order in which it got them. */
    public List<String> mine() {
        synchronized (team) {
            return List.copyOf(ledger.mine);
        }
    }

    /** All the goals that this member does not know to be achieved. */
    public List<String> open() {
        synchronized (team) {
            return ledger.goals().stream()
                    .filter(goal -> !ledger.get(goal).isAchieved())
                    .toList();
        }
    }

    /** Who owns a goal, as last heard; empty if it is achieved, or unknown. */
    public Optional<String> ownerOf(String goal) {
        synchronized (team) {
            return Optional.ofNullable(ledger.find(goal))
                    .filter(claim -> !claim.isAchieved())
                    .map(Claim::owner);
        }
    }

    /** Calls the listener as a goal becomes this member's or stops being so, other than by add and achieve. */
    public Registration onChange(BiConsumer<String, Change> listener) {
        listeners.add(Objects.requireNonNull(listener));
        return () -> listeners.remove(listener);
    }

    /**
     * Makes a new goal, which this member owns. It dies with this member until another has heard of it.
     *
     * @return false, having done nothing, if this member knows of the goal already
     * @throws IllegalArgumentException if it would be the 10,001st
     */
    public boolean add(String goal) {
        synchronized (team) {
            boolean isNew = ledger.find(goal) == null;
            if (isNew) {
                ledger.write(goal, new Claim(team.id(), 1));
                announce(goal);
            }
            return isNew;
        }
    }

    /**
     * Notes that a goal has been achieved, by whoever, and tells the others.
     *
     * @throws IllegalArgumentException if this member knows of no such goal
     */
    public void achieve(String goal) {
        synchronized (team) {
            if (!ledger.get(goal).isAchieved()) {
                ledger.write(goal, Claim.ACHIEVED);
                announce(goal);
                handovers.gone(goal);
            }
        }
    }

    /**
     * Asks a member to take a goal, for up to so many seconds. This member owns it until it hears that the other does.
     * A goal that is no longer this member's is {@code OVERTAKEN} at once.
     *
     * @throws IllegalArgumentException if the goal is unknown, the taker is not another member, or the deadline is not
     *     within an hour
     */
    public CompletionStage<HandoverResult> handOver(String goal, String taker, double seconds) {
        synchronized (team) {
            Talk.requireOtherMember(team, taker);
            return handovers.ask(goal, taker, Talk.deadline(seconds)).minimalCompletionStage();
        }
    }

    private void announce(String goal) {

        if (team.members().size() > 1) {
            channel.send(Performative.INFORM, CONVERSATION, News.write(channel, List.of(goal), ledger::get, Map.of()));
        }
    }

    private void learn(Message message) {
        Map<String, Claim> news;
        try {
            news = News.read(message.content(), team.members());
            ledger.keepers.learn(News.keepers(message.content(), team.members()));
            news.forEach(ledger::merge);
        } catch (IllegalArgumentException senseless) {
            channel.ignore(message, String.valueOf(senseless.getMessage()));
            return;
        }
        ledger.review(news.keySet());
    }

    private void tell(String goal, Change change) {
        listeners.forEach(listener -> listener.accept(goal, change));
        if (change == Change.LOST) {
            handovers.gone(goal);
        }
    }
}
