package org.ciga.benchmarks.chaos;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ciga.protocol.MessagePercept;

/** The messages that reached one body in the game, and those that reached its mind. No two say the same. */
final class Hearsay {
    final List<String> atBody = new ArrayList<>();
    final List<String> atMind = new ArrayList<>();

    static String gist(MessagePercept message) {
        String text = message.intent().text().orElse("");
        return message.sender() + " " + text.strip() + " " + text.length();
    }

    long lost() {
        return missing(atBody, atMind);
    }

    /** Those that the mind got, and its body never heard. */
    long unheard() {
        return missing(atMind, atBody);
    }

    long twice() {
        return atMind.size() - atMind.stream().distinct().count();
    }

    boolean isOutOfOrder() {
        return lost() + unheard() + twice() == 0 && !atMind.equals(atBody);
    }

    private static long missing(List<String> wanted, List<String> from) {
        Set<String> present = new HashSet<>(from);
        return wanted.stream().filter(message -> !present.contains(message)).count();
    }
}
