package org.ciga.ontology;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.ClassDeclaration.Afforded;
import org.ciga.ontology.internal.declared.Heritage;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.owl.Draft;
import org.ciga.ontology.internal.owl.Report;
import org.ciga.ontology.internal.syntax.ConditionParser;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;

/** Spreads each {@code ciga:affords} axiom to the classes that inherit it, or whose members could come to meet it. */
final class AffordanceSpread {
    private record Axiom(Concept owner, String action, Condition when, Condition ownerAndWhen) {}

    private final Schema schema;
    private final Map<String, List<Axiom>> byAnchor = new HashMap<>();
    private final List<Axiom> unanchored = new ArrayList<>();
    private final Heritage<List<Axiom>> candidates;

    AffordanceSpread(Schema schema, List<Draft.Offer> offers, ConditionSlips slips, Report report) {
        this.schema = schema;
        Anchors anchors = new Anchors(schema);
        for (Draft.Offer offer : offers) {
            compile(offer, slips, report)
                    .ifPresent(axiom -> anchors.of(axiom.ownerAndWhen().expression())
                            .ifPresentOrElse(
                                    found -> found.forEach(
                                            anchor -> byAnchor.computeIfAbsent(anchor.name(), any -> new ArrayList<>())
                                                    .add(axiom)),
                                    () -> unanchored.add(axiom)));
        }
        candidates = new Heritage<>(schema.hierarchy(), byAnchor.keySet().stream(), (name, above) -> anchoredAt(above))
                .limited(
                        schema.concepts().stream().map(Concept::name).toList(),
                        "affordances",
                        anchor -> byAnchor.getOrDefault(anchor, List.of()).size());
    }

    List<Afforded> reaching(Concept type) {
        // Compiled here, as a condition would keep a check for every class that it was ever tried on.
        CheckCompiler compiler = new CheckCompiler(schema.links().definitions(), type);
        Set<Afforded> possible = new HashSet<>();
        for (Axiom axiom : candidates.of(type.name())) {
            Check check = compiler.compile(axiom.ownerAndWhen().expression());
            if (check.equals(Check.TRUE)) {
                possible.add(new Afforded(axiom.action(), "true"));
            } else if (!check.equals(Check.FALSE)) {
                Condition rest = type.isA(axiom.owner()) ? axiom.when() : axiom.ownerAndWhen();
                possible.add(new Afforded(axiom.action(), rest.text()));
            }
        }
        return possible.stream()
                .filter(afforded -> afforded.condition().equals("true")
                        || !possible.contains(new Afforded(afforded.action(), "true")))
                .sorted(Comparator.comparing(Afforded::action).thenComparing(Afforded::condition))
                .toList();
    }

    private List<Axiom> anchoredAt(List<String> anchors) {
        return Stream.concat(
                        unanchored.stream(),
                        anchors.stream().flatMap(anchor -> byAnchor.getOrDefault(anchor, List.of()).stream()))
                .distinct()
                .toList();
    }

    private Optional<Axiom> compile(Draft.Offer offer, ConditionSlips slips, Report report) {
        Concept owner = schema.concept(offer.owner());
        String role = "in the condition " + Spelling.quote(offer.when()) + " under which " + owner + " affords "
                + offer.action();
        try {
            Condition when = schema.condition(offer.when());
            Expression both =
                    Expression.and(List.of(owner.condition().expression(), ConditionParser.parse(offer.when())));
            Condition ownerAndWhen = schema.condition(ConditionPrinter.print(both));
            if (!when.expression().equals(Expression.Constant.TRUE)) {
                slips.checkAffordance(owner, ownerAndWhen.expression(), role, offer.location());
            }
            return Optional.of(new Axiom(owner, offer.action(), when, ownerAndWhen));
        } catch (IllegalArgumentException e) {
            report.error(offer.location(), role + ", " + e.getMessage());
            return Optional.empty();
        }
    }
}
