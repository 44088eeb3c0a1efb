package org.ciga.physical.internal.governing;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ciga.physical.internal.counting.Tally;
import org.ciga.physical.internal.sensing.Feed;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.ToMind;

/** The game's side of one link: who holds what through it, and the way to the game thread and back. */
final class Session {
    /** With this many commands waiting for the game thread, the link is not read. */
    private static final int MAX_WAITING = 8192;

    final LinkToMind link;
    private final Inbox inbox;

    /** By body id, from the claim on. Guarded by the directory. */
    final Map<String, Holding> claimed = new LinkedHashMap<>();

    /** Confined to the game thread, as are the next three. */
    final Feed feed;

    final Tally tally;
    final TimeUpdates timeUpdates = new TimeUpdates();
    boolean missedTurn;

    volatile boolean closed;

    private int waiting;
    private boolean paused;
    private int answersOwed;

    Session(LinkToMind link, Governor governor) {
        this.link = link;
        inbox = governor.inbox;
        tally = governor.tally;
        feed = new Feed(link, governor.world.store(), tally);
    }

    /** Has the game thread run a command. */
    synchronized void command(Runnable command) {
        if (++waiting >= MAX_WAITING && !paused) {
            paused = true;
            link.setReading(false);
        }
        inbox.add(() -> {
            taken();
            command.run();
        });
    }

    /** For the attaching of a body that has been claimed. There are only so many of those, so none stops the link. */
    void commandUncounted(Runnable command) {
        inbox.add(command);
    }

    private synchronized void taken() {
        if (--waiting < MAX_WAITING / 2 && paused) {
            paused = false;
            link.setReading(true);
        }
    }

    /** Has the game thread run a command that sends an answer. Later answers wait behind it, to keep their order. */
    synchronized void commandWithAnswer(Runnable command) {
        answersOwed++;
        command(() -> {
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
            commandWithAnswer(() -> link.send(answer));
        } else {
            link.send(answer);
        }
    }

    @Override
    public String toString() {
        return link.toString();
    }
}
