package org.ciga.teamwork.blackboard;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ciga.cognitive.Registration;
import org.ciga.ontology.Term;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.jspecify.annotations.Nullable;

/**
 * One member's copy of the team's blackboard. Read it at will, and write on it through an {@link Arbiter}.
 *
 * <p>A member sends its whole copy when it has changed it, and at each heartbeat, so news also travels by way of others.
 * Copies that hear each other come to agree. No copy holds two entries in conflict, nor again one that it has lost. The
 * claims of a member of whom there is no news for the team's patience lapse, and its offers stay. A mind that takes over a
 * body learns that body's entries from the others, and they stand. For threads, see {@link Team}.
 */
public final class Blackboard {
    // So that a copy fits in an intent, with texts of the greatest length.
    private static final int MOST_ENTRIES = 256;
    private static final int MOST_MEMBERS = 64;

    /** So that a body's next mind numbers its entries above those of the last. */
    private static final double SERIALS_A_SECOND = 1e7;

    final Team team;
    final Strategy strategy;
    private final Comparator<Entry> rank;
    private final Channel channel;
    private final Log log;
    private final Map<String, Page> pages = new TreeMap<>();
    private final Page own;
    private List<Entry> standing = List.of();
    private boolean hasNews;

    private Blackboard(Team team, Strategy strategy) {
        this.team = team;
        this.strategy = requireNonNull(strategy);
        rank = ((Comparator<Entry>) strategy::compare)
                .thenComparingDouble(Entry::time)
                .thenComparing(Entry::author);
        log = new Log(team);
        channel = team.channel("ciga-blackboard");
        team.members().forEach(member -> pages.put(member, new Page()));
        own = requireNonNull(pages.get(team.id()));
        own.startAfter((long) (team.time() * SERIALS_A_SECOND));
    }

    /** Joins the team's board, with the {@linkplain Strategy#firstCome default strategy}. */
    public static Blackboard join(Team team) {
        return join(team, Strategy.firstCome());
    }

    /**
     * Joins the team's board. Every member must give the same strategy.
     *
     * @throws IllegalArgumentException if the team has over 64 members
     * @throws IllegalStateException if this member has joined it already
     */
    public static Blackboard join(Team team, Strategy strategy) {
        if (team.members().size() > MOST_MEMBERS) {
            throw new IllegalArgumentException("a blackboard is for at most " + MOST_MEMBERS + " members, not "
                    + team.members().size());
        }
        synchronized (team) {
            Blackboard board = new Blackboard(team, strategy);
            board.channel.on(Performative.INFORM, Copies.CLASS, board::receive);
            team.every(team.heartbeat(), board::beat);
            return board;
        }
    }

    /** Every entry, in the strategy's order. The list does not change. */
    public List<Entry> entries() {
        synchronized (team) {
            return standing;
        }
    }

    /** The offers whose targets no one claims. */
    public List<Entry> open() {
        List<Entry> all = entries();
        return all.stream()
                .filter(offer -> all.stream()
                        .noneMatch(entry -> entry.isClaim() && entry.target().equals(offer.target())))
                .toList();
    }

    /** The first claim that has this subject. */
    public Optional<Entry> claimOf(String subject) {
        return entries().stream()
                .filter(entry -> subject.equals(entry.subject()))
                .findFirst();
    }

    /** How many of one member's entries may stand at a time: its share of 256. */
    public int capacity() {
        return MOST_ENTRIES / pages.size();
    }

    /** Calls the listener with each change to this copy, and each rejection, as it happens. */
    public Registration onChange(Consumer<BoardChange> listener) {
        return log.listen(listener);
    }

    boolean post(@Nullable String subject, String target, String source) {
        Entry entry = new Entry(subject, target, source, team.time(), team.id());
        if (standing.stream().anyMatch(entry::agreesWith)) {
            return true;
        }
        Optional<Entry> rival = standing.stream()
                .filter(other -> clash(entry, other) && rank.compare(other, entry) <= 0)
                .findFirst();
        if (rival.isPresent()) {
            log.reject(entry, rival.get());
            return false;
        }
        if (own.entries.size() >= capacity()) {
            throw new IllegalStateException(
                    "'" + team.id() + "' has " + capacity() + " entries on the board, which is the most; erase some");
        }
        own.add(entry);
        hasNews = true;
        settle(true);
        return true;
    }

    void erase(Entry entry) {
        if (standing.contains(entry)) {
            remove(entry);
            hasNews = true;
            settle(true);
        }
    }

    private void remove(Entry entry) {
        requireNonNull(pages.get(entry.author())).entries.values().remove(entry);
    }

    private boolean clash(Entry one, Entry other) {
        return strategy.conflict(one, other) || strategy.conflict(other, one);
    }

    /** Keeps the entries that have not lapsed and that none better contradicts or repeats, and logs the difference. */
    private void settle(boolean byOwnHand) {
        List<Entry> kept = new ArrayList<>();
        List<Entry> lapsed = new ArrayList<>();
        List<Entry> all = pages.values().stream()
                .flatMap(page -> page.entries.values().stream())
                .sorted(rank)
                .toList();
        for (Entry entry : all) {
            if (hasLapsed(entry)) {
                lapsed.add(entry);
                remove(entry);
            } else if (kept.stream().anyMatch(better -> better.agreesWith(entry) || clash(better, entry))) {
                remove(entry);
            } else {
                kept.add(entry);
            }
        }
        List<Entry> before = standing;
        standing = List.copyOf(kept);
        before.stream()
                .filter(old -> kept.stream().noneMatch(old::agreesWith))
                .forEach(old -> logLoss(old, lapsed.contains(old), byOwnHand));
        kept.stream()
                .filter(entry -> before.stream().noneMatch(entry::agreesWith))
                .forEach(entry -> log.add(BoardChange.Kind.POSTED, entry, byOwnHand));
    }

    private void logLoss(Entry lost, boolean hasLapsed, boolean byOwnHand) {
        if (hasLapsed) {
            log.add(BoardChange.Kind.LAPSED, lost, true);
            return;
        }
        standing.stream()
                .filter(rival -> clash(rival, lost) && rank.compare(rival, lost) < 0)
                .findFirst()
                .ifPresentOrElse(
                        rival -> log.reject(lost, rival), () -> log.add(BoardChange.Kind.ERASED, lost, byOwnHand));
    }

    private boolean hasLapsed(Entry entry) {
        return entry.isClaim()
                && !entry.author().equals(team.id())
                && team.time() - requireNonNull(pages.get(entry.author())).aliveAt > team.patience();
    }

    private void beat() {
        settle(false);
        hasNews = true;
        publish();
    }

    void publish() {
        if (hasNews && pages.size() > 1) {
            hasNews = false;
            channel.sendLatest("blackboard", this::copy);
        }
        log.flush();
    }

    private Term copy() {
        own.aliveAt = team.time();
        return channel.term(Copies.CLASS, Copies.write(pages));
    }

    private void receive(Message message) {
        Map<String, Page> copy;
        try {
            copy = Copies.read(message.content(), capacity());
        } catch (IllegalArgumentException malformed) {
            channel.ignore(message, String.valueOf(malformed.getMessage()));
            return;
        }
        if (!copy.keySet().equals(pages.keySet())) {
            channel.ignore(message, "its board is that of a team with other members");
            return;
        }
        boolean hasChanged = false;
        for (Map.Entry<String, Page> page : pages.entrySet()) {
            hasChanged |= page.getValue().merge(requireNonNull(copy.get(page.getKey())), capacity());
        }
        if (hasChanged) {
            settle(false);
            log.flush();
        }
    }
}
