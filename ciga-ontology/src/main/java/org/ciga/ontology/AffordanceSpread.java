package org.ciga.ontology;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ciga.ontology.Condition.Truth;
import org.ciga.ontology.internal.declared.ClassDeclaration.Afforded;
import org.ciga.ontology.internal.declared.Draft;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.syntax.ConditionParser;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;

/** Spreads each {@code ciga:affords} axiom to the classes that inherit it, or whose members could come to meet it. */
final class AffordanceSpread {
    private record Axiom(
            Concept owner, String action, Condition when, Condition ownerAndWhen, Optional<Concept> within) {
        /** The class test comes first because it spares compiling every axiom for every class. */
        boolean mayApplyTo(Concept type) {
            return (within.isEmpty() || type.isA(within.get())) && ownerAndWhen.evaluate(type) != Truth.FALSE;
        }
    }

    private final List<Axiom> axioms = new ArrayList<>();

    AffordanceSpread(Schema schema, List<Draft.Offer> offers, List<String> errors) {
        for (Draft.Offer offer : offers) {
            Concept owner = schema.concept(offer.owner());
            try {
                Condition when = schema.condition(offer.when());
                Expression both =
                        Expression.and(List.of(owner.condition().expression(), ConditionParser.parse(offer.when())));
                axioms.add(new Axiom(
                        owner,
                        offer.action(),
                        when,
                        schema.condition(ConditionPrinter.print(both)),
                        schema.links().definitions().fixedAncestorOf(owner)));
            } catch (IllegalArgumentException e) {
                errors.add(offer.place() + ": in the condition " + Spelling.quote(offer.when()) + " under which "
                        + owner + " affords " + offer.action() + ", " + e.getMessage());
            }
        }
    }

    List<Afforded> reaching(Concept type) {
        List<Afforded> possible = axioms.stream()
                .filter(axiom -> axiom.mayApplyTo(type))
                .map(axiom -> new Afforded(axiom.action(), conditionFor(type, axiom)))
                .distinct()
                .sorted(Comparator.comparing(Afforded::action).thenComparing(Afforded::condition))
                .toList();
        return possible.stream()
                .filter(afforded -> afforded.condition().equals("true")
                        || !possible.contains(new Afforded(afforded.action(), "true")))
                .toList();
    }

    private static String conditionFor(Concept type, Axiom axiom) {
        if (axiom.ownerAndWhen().evaluate(type) == Truth.TRUE) {
            return "true";
        }
        return (type.isA(axiom.owner()) ? axiom.when() : axiom.ownerAndWhen()).text();
    }
}
