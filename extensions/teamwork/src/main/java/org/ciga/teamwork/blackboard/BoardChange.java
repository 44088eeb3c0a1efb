package org.ciga.teamwork.blackboard;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line of a blackboard's log. Immutable. */
public final class BoardChange {
    private final Kind kind;
    private final Entry entry;
    private final double time;
    private final @Nullable Entry rival;
    private final boolean isOwn;

    /** What became of an entry. */
    public enum Kind {
        /** It is on the board. */
        POSTED,
        /** A conflict kept it off the board, or put it off. */
        REJECTED,
        /** A knowledge source, or another member, took it off. */
        ERASED,
        /** It was a claim, and its author has been silent for too long. */
        LAPSED
    }

    BoardChange(Kind kind, Entry entry, double time, @Nullable Entry rival, boolean isOwn) {
        this.kind = kind;
        this.entry = entry;
        this.time = time;
        this.rival = rival;
        this.isOwn = isOwn;
    }

    /** What became of the entry. */
    public Kind kind() {
        return kind;
    }

    /** The entry that it is about. */
    public Entry entry() {
        return entry;
    }

    /** When this member made it or learnt of it, in seconds of game time. */
    public double time() {
        return time;
    }

    /** The entry that a rejected one lost to. */
    public Optional<Entry> rival() {
        return Optional.ofNullable(rival);
    }

    /** Whether this member did it, or had its entry rejected. Those of all members tell each change about once. */
    public boolean isOwn() {
        return isOwn;
    }

    /** A sentence for a person, such as {@code From Scout: ann aims at the well}. */
    @Override
    public String toString() {
        return switch (kind) {
            case POSTED -> "From " + entry;
            case REJECTED -> "Rejected " + entry + (rival == null ? "" : ", since " + rival.statement());
            case ERASED -> "Erased " + entry;
            case LAPSED -> "Lapsed " + entry + ", since " + entry.author() + " is silent";
        };
    }
}
