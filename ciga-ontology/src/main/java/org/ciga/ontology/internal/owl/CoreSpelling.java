package org.ciga.ontology.internal.owl;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.naming.IriParts;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.Document;
import org.ciga.ontology.internal.rdf.Iris;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** Catches a mistyped term of the core vocabulary, which to OWL would just be one more term. */
final class CoreSpelling {
    private static final Pattern NEAR_MISS = Pattern.compile("(?i:urn:ciga:core)[#/:]+[A-Za-z]");

    private CoreSpelling() {}

    static void check(Document core, Graph graph, Report report) {
        Set<String> terms = core.triples().stream()
                .map(triple -> triple.subject().key())
                .filter(Iris::isCore)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Set<String> reported = new HashSet<>();
        for (Triple triple : graph.all()) {
            Node object = triple.object();
            for (String key : List.of(triple.subject().key(), triple.predicate(), object.key(), object.datatype())) {
                if (Iris.isCore(key) && !terms.contains(key) && reported.add(key)) {
                    report.error(
                            triple.location(),
                            "the core vocabulary has no " + Spelling.quote(key) + Spelling.hint(key, terms));
                } else if (NEAR_MISS.matcher(key).lookingAt() && reported.add(IriParts.namespace(key))) {
                    report.error(
                            triple.location(),
                            Spelling.quote(key) + " is not in the core vocabulary, whose IRIs begin with "
                                    + Core.NAMESPACE);
                }
            }
        }
    }
}
