package org.ciga.ontology.internal.owl;

import java.util.List;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** A class expression or a data range, as OWL states it. */
sealed interface OwlExpression {
    record Named(Node node) implements OwlExpression {
        @Override
        public boolean isEverything() {
            return node.is("owl:Thing") || node.is("rdfs:Literal") || node.is("rdfs:Resource");
        }
    }

    /** An intersection if {@code all} must hold, else a union. */
    record Junction(boolean all, List<OwlExpression> operands) implements OwlExpression {}

    record Complement(OwlExpression operand) implements OwlExpression {}

    record OneOf(List<Node> members) implements OwlExpression {}

    record Faceted(OwlExpression base, List<Triple> facets) implements OwlExpression {}

    /** For {@code hasValue} the filler lists that one value; for a plain cardinality it is {@code owl:Thing}. */
    record Restriction(String property, Quantifier quantifier, int count, OwlExpression filler)
            implements OwlExpression {}

    /** What cannot be read. It keeps its place, so that the parts around it still count where they can. */
    record Unsupported(String why) implements OwlExpression {}

    enum Quantifier {
        ONLY,
        SOME,
        VALUE,
        MIN,
        MAX,
        EXACTLY
    }

    default boolean isEverything() {
        return false;
    }

    /** Returns the parts that must all hold: those of an intersection, or else the expression itself. */
    default List<OwlExpression> conjuncts() {
        return this instanceof Junction junction && junction.all()
                ? junction.operands().stream()
                        .flatMap(operand -> operand.conjuncts().stream())
                        .toList()
                : List.of(this);
    }
}
