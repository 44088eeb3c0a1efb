package org.ciga.ontology.internal.rdf;

import java.util.Map;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.naming.IriParts;

/** Knows the IRIs of the standards and of the core vocabulary. */
public final class Iris {
    private static final Map<String, String> BUILT_IN_PREFIXES = Map.of(
            "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "rdf",
            "http://www.w3.org/2000/01/rdf-schema#", "rdfs",
            "http://www.w3.org/2002/07/owl#", "owl",
            "http://www.w3.org/2001/XMLSchema#", "xsd",
            "http://www.w3.org/2003/11/swrl#", "swrl");

    private Iris() {}

    /** Returns {@code owl:Class} and the like for terms of the standards and of the core; any other IRI as it is. */
    public static String key(String iri) {
        String namespace = IriParts.namespace(iri);
        String prefix = namespace.equals(Core.NAMESPACE) ? Core.PREFIX : BUILT_IN_PREFIXES.get(namespace);
        return prefix == null ? iri : prefix + ":" + IriParts.shortName(iri);
    }

    /** Tells whether a key is a term of RDF, OWL or a standard beside them. */
    public static boolean isStandard(String key) {
        return BUILT_IN_PREFIXES.containsValue(key.substring(0, Math.max(0, key.indexOf(':'))));
    }

    public static boolean isCore(String key) {
        return key.startsWith(Core.PREFIX + ":");
    }
}
