package org.ciga.protocol;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Makes text from a game or another mind, such as an id or a reason, safe to log or print. Safe for any thread. */
public final class Printable {
    /** Controls but the tab, line and paragraph separators, lone surrogates, and what reverses the direction of text. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\t]]");

    private Printable() {}

    /** The text as one line that cannot steer a terminal. Each character that could is escaped as JSON does it. */
    public static String line(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }
}
