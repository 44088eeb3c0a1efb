package org.ciga.ontology;

import java.util.HashSet;
import java.util.Set;
import org.ciga.ontology.internal.declared.SchemaDeclaration;
import org.ciga.ontology.internal.owl.Draft;
import org.ciga.ontology.internal.owl.Report;
import org.ciga.ontology.internal.rdf.Location;

/** Turns a draft into a schema, in the steps that need its conditions compiled. */
final class Completion {
    private Completion() {}

    static Schema of(Draft draft) {
        Schema withoutAffordances = link(draft);
        Report report = draft.report();
        ConditionSlips slips = new ConditionSlips(withoutAffordances, report);
        withoutAffordances
                .concepts()
                .forEach(concept -> slips.checkDefinition(concept, draft.originOf(concept.name())));
        AffordanceSpread spread = new AffordanceSpread(withoutAffordances, draft.offers(), slips, report);
        if (!report.errors().isEmpty()) {
            throw new OntologyException(report.errors());
        }
        return Schema.link(draft.schema()
                .withWarnings(report.warnings())
                .withClasses(withoutAffordances.concepts().stream()
                        .map(concept -> concept.declared().withAffordances(spread.reaching(concept)))
                        .toList()));
    }

    /** A foreign file was not written for us, so a definition of its that we cannot use is dropped, and is no error. */
    private static Schema link(Draft draft) {
        Report report = draft.report();
        SchemaDeclaration declared = draft.schema();
        while (true) {
            Set<String> dropped = new HashSet<>();
            Schema schema = new Schema(declared, (concept, fault) -> {
                Location location = draft.originOf(concept.name()).location();
                if (report.isForeign(location)
                        && concept.declared().definition().isPresent()) {
                    dropped.add(concept.name());
                    report.remark(concept.iri(), "definition", location, fault + "; it is ignored");
                } else {
                    report.error(location, fault);
                }
            });
            if (dropped.isEmpty()) {
                return schema;
            }
            declared = declared.withClasses(declared.classes().stream()
                    .map(type -> dropped.contains(type.term().name()) ? type.withoutDefinition() : type)
                    .toList());
        }
    }
}
