package org.ciga.examples.fire.story;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.ciga.examples.fire.contract.Ontology;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.jspecify.annotations.Nullable;

/** Counts what happens, as the world or the minds report it. Safe for any thread. */
public final class Tally {
    private final Set<String> left = new TreeSet<>();
    private @Nullable String by;
    private @Nullable String tool;
    private boolean adviceSent;
    private boolean adviceHeard;
    private boolean warningSent;
    private boolean warningHeard;

    public synchronized void said(Intent intent) {
        adviceSent |= isAdvice(intent);
        warningSent |= isWarning(intent);
    }

    public synchronized void heard(Intent intent) {
        adviceHeard |= isAdvice(intent);
        warningHeard |= isWarning(intent);
    }

    public synchronized void putOut(String body, String with) {
        by = body;
        tool = with;
    }

    public synchronized void left(String body) {
        left.add(body);
    }

    public synchronized Summary summary(long ticks) {
        return new Summary(
                by != null, by, tool, adviceSent, adviceHeard, ticks, warningSent, warningHeard, List.copyOf(left));
    }

    private static boolean isAdvice(Intent intent) {
        return intent.performative() == Performative.REQUEST && isAbout(intent, Ontology.EXTINGUISH);
    }

    private static boolean isWarning(Intent intent) {
        return intent.performative() == Performative.INFORM && isAbout(intent, Ontology.FIRE);
    }

    private static boolean isAbout(Intent intent, String className) {
        return intent.term().map(term -> term.isA(className)).orElse(false);
    }
}
