package org.ciga.ontology.internal.rdf;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends IRIs. Editors save a pasted web address as it is, with its spaces and brackets bare. */
final class Addresses {
    private static final Pattern IPV6_HOST = Pattern.compile("\\w+://\\[[\\p{XDigit}:.]+]");
    private static final Pattern ILLEGAL = Pattern.compile("[\\p{Z}\\p{Cc}\"<>\\\\^`{|}\\[\\]#]|%(?!\\p{XDigit}{2})");
    private static final HexFormat ESCAPES = HexFormat.of().withPrefix("%").withUpperCase();

    private Addresses() {}

    /** Returns the address with a percent-escape for each character that cannot stand where it does. */
    static String escaped(String address) {
        String text = address.strip();
        Matcher host = IPV6_HOST.matcher(text);
        int afterHost = host.lookingAt() ? host.end() : 0;
        int fragment = text.indexOf('#');
        return ILLEGAL.matcher(text)
                .replaceAll(found -> found.start() < afterHost || found.start() == fragment
                        ? found.group()
                        : ESCAPES.formatHex(found.group().getBytes(StandardCharsets.UTF_8)));
    }
}
