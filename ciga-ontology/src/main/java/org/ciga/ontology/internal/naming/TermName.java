package org.ciga.ontology.internal.naming;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The names of one class or property.
 *
 * @param name the one to show: the short name; {@code prefix:shortName} where another term shares it; or {@code
 *     shortName (id)} where another term of the same namespace does
 */
public record TermName(String name, String prefix, String iri) {
    public String shortName() {
        return name.startsWith(prefix + ":") ? name.substring(prefix.length() + 1) : name;
    }

    public String prefixed() {
        return prefix + ":" + shortName();
    }

    /** Returns the ways to call it that another term may share: its label and its id, each bare and prefixed. */
    Set<String> aliases() {
        String id = IriParts.shortName(iri);
        String shortName = shortName();
        String suffix = " (" + id + ")";
        String label =
                shortName.endsWith(suffix) ? shortName.substring(0, shortName.length() - suffix.length()) : shortName;
        return new HashSet<>(List.of(label, prefix + ":" + label, id, prefix + ":" + id));
    }
}
