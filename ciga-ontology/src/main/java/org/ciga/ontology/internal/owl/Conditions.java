package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;
import org.ciga.ontology.internal.syntax.ConditionParser;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;

/** Writes the definitions of classes, and what references must refer to, as text in the condition language. */
final class Conditions {
    private final Graph graph;
    private final Classes classes;
    private final Attributes attributes;
    private final ValueSpaces spaces;
    private final Report report;

    Conditions(Graph graph, Classes classes, Attributes attributes, ValueSpaces spaces, Report report) {
        this.graph = graph;
        this.classes = classes;
        this.attributes = attributes;
        this.spaces = spaces;
        this.report = report;
    }

    /** Several definitions of one class are each enough, as in OWL. */
    Optional<String> definition(String iri) {
        List<String> texts = classes.definitions(iri).stream()
                .flatMap(axiom -> (axiom.source().predicate().equals("ciga:condition")
                                ? written(iri, axiom)
                                : translated(axiom))
                        .stream())
                .sorted()
                .toList();
        if (texts.size() > 1) {
            return Optional.of(texts.stream().collect(Collectors.joining(") or (", "(", ")")));
        }
        return texts.stream().findFirst();
    }

    String referent(Narrowing attribute) {
        List<String> named = attribute.referents().stream()
                .flatMap(
                        axiom -> axiom.expression() instanceof OwlExpression.Named name && classes.contains(name.node())
                                ? Stream.of(name.node().text())
                                : Stream.of())
                .distinct()
                .sorted()
                .toList();
        List<Expression> parts = new ArrayList<>();
        classes.hierarchy().mostSpecific(named).forEach(iri -> parts.add(nameOf(iri)));
        attribute.referents().stream()
                .filter(axiom -> !(axiom.expression() instanceof OwlExpression.Named))
                .flatMap(axiom -> translated(axiom).stream())
                .sorted()
                .forEach(text -> parts.add(ConditionParser.parse(text)));
        return ConditionPrinter.print(Expression.and(parts));
    }

    /** Adds the parents that the text leaves unsaid, so that "size > 1" under Fire means a large fire. */
    private Optional<String> written(String iri, Axiom axiom) {
        Triple source = axiom.source();
        String text = source.object().text().strip();
        try {
            if (!source.object().isLiteral() || text.isEmpty()) {
                throw new IllegalArgumentException("there is no text of a condition");
            }
            Expression parsed = ConditionParser.parse(text);

            List<Expression> unsaid = classes.parents(iri).stream()
                    .filter(parent -> !classes.demands(axiom.expression(), parent)
                            && !classes.hierarchy().isA(parent, iri))
                    .filter(parent -> !parent.equals(classes.root(iri).iri()) && isStated(iri, parent))
                    .map(this::nameOf)
                    .toList();
            return Optional.of(
                    unsaid.isEmpty()
                            ? text
                            : ConditionPrinter.print(Expression.and(List.of(Expression.and(unsaid), parsed))));
        } catch (IllegalArgumentException e) {
            report.error(source.location(), "in '" + graph.describe(source) + "', " + e.getMessage());
            return Optional.empty();
        }
    }

    private boolean isStated(String iri, String parent) {
        return graph.about(Node.iri(iri), "rdfs:subClassOf").stream()
                .anyMatch(triple -> triple.object().equals(Node.iri(parent)));
    }

    private Optional<String> translated(Axiom axiom) {
        try {
            String text = ConditionPrinter.print(translate(axiom.expression()));
            // Parsed only to hold it to the language's limits.
            ConditionParser.parse(text);
            return Optional.of(text);
        } catch (NotUnderstood | IllegalArgumentException e) {
            report.ignored(graph, axiom.source(), String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private Expression translate(OwlExpression expression) {
        if (expression instanceof OwlExpression.Named named && classes.contains(named.node())) {
            return nameOf(named.node().text());
        }
        if (expression instanceof OwlExpression.Named named
                && (named.isEverything() || named.node().is("owl:Nothing"))) {
            return new Expression.Constant(named.isEverything());
        }
        if (expression instanceof OwlExpression.Junction junction) {
            return Expression.join(
                    junction.all(),
                    junction.operands().stream()
                            .map(this::translate)
                            .sorted(ConditionPrinter.CANONICAL_ORDER)
                            .toList());
        }
        if (expression instanceof OwlExpression.Complement complement) {
            return new Expression.Not(translate(complement.operand()));
        }
        if (expression instanceof OwlExpression.Restriction restriction) {
            return new RestrictionTranslator(classes, spaces, attributes.usesOf(restriction.property()))
                    .translate(restriction);
        }
        throw new NotUnderstood(
                expression instanceof OwlExpression.Unsupported unsupported
                        ? unsupported.why()
                        : "a condition cannot name individuals or datatypes in place of a class");
    }

    private Expression nameOf(String iri) {
        return new Expression.Named(classes.term(iri).name(), 0);
    }
}
