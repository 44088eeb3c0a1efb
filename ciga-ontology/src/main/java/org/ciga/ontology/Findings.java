package org.ciga.ontology;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The differences found so far in one part of a schema. */
final class Findings {
    /** Whom a difference breaks. */
    enum Breaks {
        NOBODY,
        GAMES,
        MINDS,
        BOTH,
        /** A mind may meet what it was not written for, yet all that it asks for is there, so it is let in. */
        UNWARY_MINDS,
        GAMES_AND_UNWARY_MINDS
    }

    record Finding(Breaks breaks, String text) {
        boolean keepsMindsOut() {
            return breaks == Breaks.MINDS || breaks == Breaks.BOTH;
        }

        Difference difference() {
            return new Difference(
                    text,
                    breaks != Breaks.NOBODY && breaks != Breaks.GAMES,
                    breaks == Breaks.GAMES || breaks == Breaks.BOTH || breaks == Breaks.GAMES_AND_UNWARY_MINDS);
        }
    }

    private final List<Finding> found = new ArrayList<>();

    void add(Breaks breaks, String text) {
        found.add(new Finding(breaks, text));
    }

    /** Adds a finding for each name that is among {@code these} and not among {@code those}. */
    void addEachOnlyIn(Collection<String> these, Collection<String> those, Breaks breaks, UnaryOperator<String> text) {
        Set<String> others = new HashSet<>(those);
        these.stream().filter(name -> !others.contains(name)).forEach(name -> add(breaks, text.apply(name)));
    }

    /** Adds what was found in a part, each with the subject that its text goes on from. */
    void addAll(String subject, Collection<Finding> inPart) {
        inPart.forEach(finding -> add(finding.breaks(), subject + " " + finding.text()));
    }

    List<Finding> list() {
        return found;
    }
}
