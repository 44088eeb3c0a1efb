package org.ciga.tools;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prints lines in which text from an ontology or a file's name stays text: it cannot steer the terminal. */
final class Output {
    /** Controls, line and paragraph separators, lone surrogates, and what reverses the direction of text. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private final PrintWriter out;

    Output(PrintWriter out) {
        this.out = out;
    }

    void line(String text) {
        out.println(UNSAFE.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        "\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)))));
    }

    /** Prints one line. The escapes are JSON's too, so a reader gets the text as it was. */
    void json(Object value) {
        try {
            line(new JsonMapper().writeValueAsString(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    void warnings(Iterable<String> warnings) {
        warnings.forEach(warning -> line("warning: " + warning));
    }

    static String count(long number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }
}
