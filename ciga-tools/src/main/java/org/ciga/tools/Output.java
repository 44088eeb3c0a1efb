package org.ciga.tools;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.ciga.protocol.Printable;

/** Prints lines in which text from an ontology or a file's name stays text: it cannot steer the terminal. */
final class Output {
    private final PrintWriter out;

    Output(PrintWriter out) {
        this.out = out;
    }

    void line(String text) {
        out.println(Printable.line(text));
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
