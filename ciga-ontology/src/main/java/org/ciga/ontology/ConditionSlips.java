package org.ciga.ontology;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.owl.Draft;
import org.ciga.ontology.internal.owl.Report;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;

/** Finds the conditions of an ontology that compile, but test an attribute that their class lacks or can never hold. */
final class ConditionSlips {
    /** Finding that nothing will do takes trying every class, so the search stops once there is plenty to mend. */
    private static final int MOST_SLIPS = 100;

    private final Schema schema;
    private final Report report;
    private final Anchors anchors;
    private int slips;

    ConditionSlips(Schema schema, Report report) {
        this.schema = schema;
        this.report = report;
        anchors = new Anchors(schema);
    }

    void checkDefinition(Concept defined, Draft.Origin origin) {
        Expression definition = defined.definition().map(Condition::expression).orElse(null);
        // A definition that did not compile stands as false, and has been reported.
        if (definition == null
                || (definition.equals(Expression.Constant.FALSE)
                        && !report.errors().isEmpty())
                || (defined.kind() == Concept.Kind.OTHER && !origin.written())
                || slips >= MOST_SLIPS) {
            return;
        }
        String role = "in the definition "
                + Spelling.quote(defined.definition().orElseThrow().text()) + " of " + defined;
        Optional<String> lack = lack(definition, List.of(), defined.kind());
        if (lack.isPresent() && origin.written()) {
            report.error(origin.location(), role + ", " + lack.get());
        } else if (lack.isPresent()) {
            // To OWL this is no fault: whatever had the attribute would belong to its domain as well.
            report.remark(defined.iri(), "lack", origin.location(), role + ", " + lack.get());
        } else if (!canHold(definition, defined)) {
            report.remark(defined.iri(), "unmet", origin.location(), role + ", " + neverHolds());
        }
    }

    void checkAffordance(Concept owner, Expression ownerAndWhen, String role, Location location) {
        if (slips < MOST_SLIPS) {
            Optional<String> lack = lack(ownerAndWhen, List.of(), owner.kind());
            if (lack.isPresent()) {
                report.error(location, role + ", " + lack.get());
            } else if (!canHold(ownerAndWhen, owner)) {
                report.warn(location, role + ", " + neverHolds());
            }
        }
    }

    private String neverHolds() {
        slips++;
        return "nothing can meet all that is asked; check its classes, and its values against their ranges";
    }

    /** The context is the classes that an enclosing {@code and} demands. */
    private Optional<String> lack(Expression expression, List<Expression> context, Concept.Kind kind) {
        Optional<String> attribute = Witnesses.attributeOf(expression);
        if (attribute.isPresent()) {
            return attribute
                    .filter(name -> !isHad(name, Expression.and(context), kind))
                    .map(name -> {
                        slips++;
                        String owner = context.isEmpty()
                                ? Schema.inWords(kind)
                                : ConditionPrinter.print(Expression.and(context));
                        return owner + " has no attribute '" + name + "', which belongs to "
                                + schema.links().usesOf(name).get(0).owner() + "; test another, or widen its domain";
                    });
        }
        List<Expression> inner = new ArrayList<>(context);
        if (expression instanceof Expression.Junction junction && junction.all()) {
            junction.operands().stream()
                    .filter(ConditionSlips::namesOnlyClasses)
                    .forEach(inner::add);
        }
        for (Expression operand : expression.operands()) {
            Optional<String> lack = lack(operand, inner, kind);
            if (lack.isPresent()) {
                return lack;
            }
        }
        return Optional.empty();
    }

    private static boolean namesOnlyClasses(Expression expression) {
        return expression instanceof Expression.Named
                || (expression instanceof Expression.Junction junction
                        && junction.operands().stream().allMatch(ConditionSlips::namesOnlyClasses));
    }

    private boolean isHad(String attribute, Expression context, Concept.Kind kind) {
        Predicate<Concept> hasIt = type -> isOf(kind, type)
                && type.declared().attributes().stream()
                        .anyMatch(own -> own.property().equals(attribute))
                && !new CheckCompiler(schema.links().definitions(), type)
                        .compile(context)
                        .equals(Check.FALSE);
        return hasIt.test(schema.links().usesOf(attribute).get(0).owner()) || anchors.anyClass(context, hasIt);
    }

    private boolean canHold(Expression condition, Concept about) {
        Witnesses witnesses = new Witnesses(schema, condition);
        return anchors.anyClass(
                condition, type -> isOf(about.kind(), type) && standsOnItsOwn(type) && witnesses.existIn(type));
    }

    /** A defined class passes its own class tests just by lying where its definition puts it, unless it is a union. */
    private static boolean standsOnItsOwn(Concept type) {
        return type.definition()
                .map(Condition::expression)
                .map(Definitions::isCovering)
                .orElse(true);
    }

    private static boolean isOf(Concept.Kind kind, Concept type) {
        return kind == Concept.Kind.OTHER || type.kind() == kind;
    }
}
