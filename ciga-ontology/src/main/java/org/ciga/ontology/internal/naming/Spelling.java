package org.ciga.ontology.internal.naming;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** Words for messages about names that may be mistyped. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 120;
    private static final char FIRST_ACCENT = 0x300;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Z}&&[^ ]]");

    private Spelling() {}

    /** Returns {@code "; did you mean 'X'?"}, or nothing if no candidate is near. */
    public static String hint(String typed, Collection<String> candidates) {
        if (typed.length() > LONGEST_QUOTE) {
            return "";
        }
        String hint = "";
        int toBeat = Math.min(3, Math.max(1, (typed.length() + 1) / 3)) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - typed.length()) < toBeat) {
                int edits = edits(typed.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (edits < toBeat && edits < candidate.length()) {
                    toBeat = edits;
                    hint = "; did you mean " + quote(candidate) + "?";
                }
            }
        }
        return hint;
    }

    /** Returns the one Unicode form, NFC, in which names are kept, as an accent can be typed in two ways. */
    public static String composed(String name) {
        for (int i = 0; i < name.length(); i++) {
            // Nothing before the combining accents changes, and most names are looked up without allocating.
            if (name.charAt(i) >= FIRST_ACCENT) {
                return Normalizer.normalize(name, Normalizer.Form.NFC);
            }
        }
        return name;
    }

    /** Spells out control characters and odd spaces, so that a message shows them and a terminal does not obey them. */
    public static String visible(String text) {
        return INVISIBLE
                .matcher(text.replace('\n', ' '))
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }

    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    /** Cuts text that came from outside, so that a message stays small. */
    public static String shorten(String text) {
        return shorten(text, LONGEST_QUOTE);
    }

    public static String shorten(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest)) + "...";
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
