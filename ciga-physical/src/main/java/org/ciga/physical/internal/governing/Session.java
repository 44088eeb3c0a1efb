package org.ciga.physical.internal.governing;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.ciga.physical.internal.counting.Tally;
import org.ciga.physical.internal.limiting.LinkMemory;
import org.ciga.physical.internal.limiting.Quotas;
import org.ciga.physical.internal.observing.FrameCopies;
import org.ciga.physical.internal.scheduling.Inbox;
import org.ciga.physical.internal.scheduling.TimeUpdates;
import org.ciga.physical.internal.sensing.Feed;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/** The game's side of one link: who holds what through it, and the way to the game thread and back. */
final class Session {
    /** With this many commands waiting for the game thread, or commands of this {@link Weight}, the link is not read. */
    private static final int MAX_WAITING = 8192;

    private static final int MAX_WAITING_WEIGHT = 4 << 20;

    final LinkToMind link;
    final Quotas quotas;
    final LinkMemory memory;

    /** What its token allows. Links that gave the same token have the same one. */
    final Grant grant;

    private final Inbox inbox;
    private final byte[] key;

    /** The attempt that the game thread has yet to hear of; 0 for none. */
    private final AtomicLong resumedIn = new AtomicLong();

    /** By body id, from the claim on. Guarded by the directory, as are the next two. */
    private final Map<String, Holding> claimed = new LinkedHashMap<>();

    private int spawned;

    /** The ids of bodies that it has let go of, whose last words the game thread has yet to send. */
    final List<String> leaving = new ArrayList<>();

    /** The same for bodies that other links have taken over from it. */
    final Set<String> fenced = new HashSet<>();

    /** Confined to the game thread, as are the next eight. */
    final Feed feed;

    final Inbox.Lane lane;
    final Tally tally;
    final TimeUpdates timeUpdates;
    /** How many of its bodies have missed a turn, and ended none since. */
    int lateBodies;

    /** What is to follow the next frame of a link that has been resumed. */
    private ToMind.@Nullable Current caughtUp;

    private long newsWeight;
    private long newsSince;
    private boolean overfull;

    /** Confined to the game thread, but for what it says. */
    final FrameCopies copies;

    volatile boolean closed;

    private int waiting;
    private long waitingWeight;
    private boolean paused;
    private int answersOwed;

    Session(LinkToMind link, String key, Governor governor, Quotas quotas, Grant grant) {
        this.key = key.getBytes(StandardCharsets.UTF_8);
        timeUpdates = new TimeUpdates(link::nanoTime);
        this.quotas = quotas;
        this.grant = grant;
        memory = new LinkMemory(quotas.linkMemory());
        lane = new Inbox.Lane(quotas.requestShare());
        this.link = link;
        inbox = governor.inbox;
        tally = governor.tally;
        copies = new FrameCopies(governor.world, governor.directory.nextLinkNumber());
        feed = new Feed(link, governor.world.store(), tally, copies::sent);
    }

    boolean hasKey(String given) {
        return MessageDigest.isEqual(key, given.getBytes(StandardCharsets.UTF_8));
    }

    @Nullable
    Holding claimOf(String body) {
        return claimed.get(body);
    }

    List<Holding> claims() {
        return List.copyOf(claimed.values());
    }

    int spawned() {
        return spawned;
    }

    void claim(Holding holding) {
        claimed.put(holding.id, holding);
        count(holding, 1);
    }

    /** Harmless if it has been done. */
    void unclaim(Holding holding) {
        if (claimed.remove(holding.id, holding)) {
            count(holding, -1);
        }
    }

    private void count(Holding holding, int more) {
        grant.count(more);
        spawned += holding.despawn == null ? 0 : more;
        memory.setBodies(claimed.size());
    }

    /** Whether one body's news fits in this update's frames. If not, the link closes, so that nothing is lost unnoticed. */
    boolean takesNews(long weight) {
        if (newsSince != inbox.drains()) {
            newsSince = inbox.drains();
            newsWeight = 0;
        }
        if (!overfull && newsWeight > 0 && newsWeight + weight > Limits.UNSENT_NEWS) {
            overfull = true;
            link.send(new ToMind.Refused(
                    null,
                    "too-much-news",
                    "the events and messages for this link's bodies took over " + Limits.UNSENT_NEWS
                            + " bytes in one update"));
            link.close();
        }
        newsWeight += weight;
        return !overfull;
    }

    /** However often a link is resumed between two updates, the game thread catches it up once. */
    void resumed(long attempt, Runnable catchUp) {
        if (resumedIn.getAndSet(attempt) == 0) {
            command(() -> {
                caughtUp = new ToMind.Current(resumedIn.getAndSet(0));
                catchUp.run();
            });
        }
    }

    void sendIfCaughtUp() {
        if (caughtUp != null) {
            link.send(caughtUp);
            caughtUp = null;
        }
    }

    /** Has the game thread run a command that keeps no more than a few ids. */
    void command(Runnable command) {
        command(0, command);
    }

    synchronized void command(long weight, Runnable command) {
        waiting++;
        waitingWeight += weight;
        if ((waiting >= MAX_WAITING || waitingWeight >= MAX_WAITING_WEIGHT) && !paused) {
            paused = true;
            link.setReading(false);
        }
        inbox.add(lane, () -> {
            taken(weight);
            command.run();
        });
    }

    /** For the attaching of a body that has been claimed. There are only so many of those, so none stops the link. */
    void commandUncounted(Runnable command) {
        inbox.add(lane, command);
    }

    private synchronized void taken(long weight) {
        waiting--;
        waitingWeight -= weight;
        if (waiting < MAX_WAITING / 2 && waitingWeight < MAX_WAITING_WEIGHT / 2 && paused) {
            paused = false;
            link.setReading(true);
        }
    }

    /** Has the game thread run a command that sends an answer. Later answers wait behind it, to keep their order. */
    synchronized void commandWithAnswer(long weight, Runnable command) {
        answersOwed++;
        command(weight, () -> {
            command.run();
            synchronized (this) {
                answersOwed--;
            }
        });
    }

    /** A mind that has only stopped sending, as a pipe into a socket does, still gets what it has asked for. */
    void whenAnswered(Runnable closing) {
        synchronized (this) {
            if (waiting > 0 || owesAnswers()) {
                command(closing);
                return;
            }
        }
        closing.run();
    }

    synchronized boolean owesAnswers() {
        return answersOwed > 0;
    }

    synchronized void answer(ToMind answer) {
        if (owesAnswers()) {
            commandWithAnswer(Weight.ofNotice(answer), () -> link.send(answer));
        } else {
            link.send(answer);
        }
    }

    @Override
    public String toString() {
        return link.toString();
    }
}
