package org.ciga.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Stream;

/** Seeds and dictionaries for the parsers of text. */
final class Texts {
    /** Numbers at the edges of Java's types, and past them. */
    static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "-0.0",
            "0.1",
            "65537",
            "2147483647",
            "2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "9223372036854775808",
            "3.5e38",
            "1e-46",
            "1e308",
            "1e309",
            "1e-9999",
            "1e9999",
            "1e999999999",
            "1e-999999999",
            "1e2147483648");

    private Texts() {}

    static List<byte[]> bytes(Stream<String> texts) {
        return texts.distinct().map(text -> text.getBytes(UTF_8)).toList();
    }
}
