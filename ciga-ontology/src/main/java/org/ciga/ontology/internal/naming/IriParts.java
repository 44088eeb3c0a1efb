package org.ciga.ontology.internal.naming;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/** Takes IRIs apart. */
public final class IriParts {
    private IriParts() {}

    public static String namespace(String iri) {
        // A separator at the very end does not count, so that a short name is never empty.
        int last = iri.length() - 2;
        int cut = iri.lastIndexOf('#', last);
        if (cut < 0) {
            cut = Math.max(iri.lastIndexOf('/', last), iri.lastIndexOf(':', last));
        }
        return iri.substring(0, cut + 1);
    }

    public static String shortName(String iri) {
        return iri.substring(namespace(iri).length());
    }

    /** Undoes percent-escapes, unless they spell no text. */
    public static String unescaped(String part) {
        try {
            String text = URLDecoder.decode(part.replace("+", "%2B"), StandardCharsets.UTF_8);
            return text.contains("\uFFFD") ? part : text;
        } catch (IllegalArgumentException e) {
            return part;
        }
    }
}
