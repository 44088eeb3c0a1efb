package org.ciga.examples.fire.story;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the story went. Advice is a request to put the fire out, and a warning is word that there is one.
 *
 * @param left who reached the exit
 */
public record Summary(
        boolean extinguished,
        @Nullable String by,
        @Nullable String tool,
        boolean adviceSent,
        boolean adviceHeard,
        long ticks,
        boolean warningSent,
        boolean warningHeard,
        List<String> left) {

    String inWords() {
        String ending = extinguished ? by + " put the fire out with the " + tool : "no one put a fire out";
        return "After " + ticks + " ticks, " + ending
                + (left.isEmpty() ? "" : ", and " + String.join(" and ", left) + " got away") + "."
                + speech("Advice", adviceSent, adviceHeard)
                + speech("A warning", warningSent, warningHeard);
    }

    private static String speech(String what, boolean sent, boolean heard) {
        return sent ? " " + what + " was given, " + (heard ? "and heard." : "but not heard.") : "";
    }
}
