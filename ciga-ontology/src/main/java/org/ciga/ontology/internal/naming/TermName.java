package org.ciga.ontology.internal.naming;

/**
 * The names of one class or property.
 *
 * @param name the one to show: the short name, or {@code prefix:shortName} where another term shares it
 */
public record TermName(String name, String prefix, String iri) {
    public String shortName() {
        return name.startsWith(prefix + ":") ? name.substring(prefix.length() + 1) : name;
    }

    public String prefixed() {
        return prefix + ":" + shortName();
    }
}
