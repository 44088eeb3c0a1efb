package org.ciga.ontology.internal.owl;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Datatype;
import org.ciga.ontology.internal.declared.ValueSpace;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** Turns data ranges, and classes that stand for a set of choices, into the values that they allow. */
final class ValueSpaces {
    private final Classes classes;
    private final Individuals individuals;
    private final Map<String, ValueSpace> byClass = new HashMap<>();

    ValueSpaces(Classes classes, Individuals individuals) {
        this.classes = classes;
        this.individuals = individuals;
    }

    /** Returns what a range allows. For a class of objects that is any reference. */
    ValueSpace of(OwlExpression range) {
        if (range instanceof OwlExpression.Named named) {
            return classes.contains(named.node())
                    ? byClass.computeIfAbsent(named.node().text(), this::ofClass)
                    : Datatypes.space(named.node().key());
        }
        if (range instanceof OwlExpression.OneOf oneOf) {
            return ofMembers(oneOf.members());
        }
        if (range instanceof OwlExpression.Faceted faceted) {
            ValueSpace space = of(faceted.base());
            for (Triple facet : faceted.facets()) {
                space = Datatypes.restrict(space, facet);
            }
            return space;
        }
        if (range instanceof OwlExpression.Junction junction) {
            return junction.operands().stream()
                    .map(this::of)
                    .reduce(junction.all() ? ValueSpaces::intersect : ValueSpaces::unite)
                    .orElseThrow();
        }
        if (range instanceof OwlExpression.Unsupported unsupported) {
            throw new NotUnderstood(unsupported.why());
        }
        if (range instanceof OwlExpression.Complement complement
                && of(complement.operand()).type() != Datatype.REFERENCE) {
            throw new NotUnderstood("a range cannot be the complement of a set of values");
        }
        return ValueSpace.of(Datatype.REFERENCE);
    }

    /** Narrows the first space by the second. The first decides the width of numbers. */
    static ValueSpace intersect(ValueSpace base, ValueSpace narrower) {
        requireAlike(base, narrower);
        ValueSpace space = base.within(narrower.min(), narrower.max())
                .withLengthWithin(narrower.minLength(), narrower.maxLength());
        if (!narrower.choices().isEmpty()) {
            space = space.withChoices(
                    base.choices().isEmpty()
                            ? narrower.choices()
                            : base.choices().stream()
                                    .filter(Set.copyOf(narrower.choices())::contains)
                                    .toList());
        }
        if (space.isEmpty() || (space.choices().isEmpty() && !narrower.choices().isEmpty())) {
            throw new NotUnderstood("it leaves no value that the property's other limits allow");
        }
        return space;
    }

    static void requireAlike(ValueSpace base, ValueSpace other) {
        Datatype a = base.type();
        Datatype b = other.type();
        if (a != b && !(a.isNumber() && b.isNumber()) && !(a.isText() && b.isText())) {
            throw new NotUnderstood(("it mixes " + a + " values with " + b + " ones").toLowerCase(Locale.ROOT));
        }
    }

    private static ValueSpace unite(ValueSpace a, ValueSpace b) {
        requireAlike(a, b);
        if (!a.equals(b) && (a.choices().isEmpty() || b.choices().isEmpty())) {
            throw new NotUnderstood("a range can be a union only of classes or of enumerations");
        }
        return a.equals(b)
                ? a
                : a.withChoices(Stream.concat(a.choices().stream(), b.choices().stream())
                        .toList());
    }

    private ValueSpace ofClass(String iri) {
        List<Node> members = individuals.of(iri);
        return members.isEmpty() ? ValueSpace.of(Datatype.REFERENCE) : ofMembers(members);
    }

    private ValueSpace ofMembers(List<Node> members) {
        List<ValueSpace> types = members.stream()
                .map(Datatypes::typeOf)
                .distinct()
                .map(ValueSpace::of)
                .toList();
        types.forEach(type -> requireAlike(types.get(0), type));
        // A list such as (1 2.5) mixes integers with decimals, and must hold them all.
        ValueSpace widest = types.size() == 1 ? types.get(0) : ValueSpace.of(Datatype.DOUBLE);
        return widest.withChoices(members.stream()
                .map(member -> member.isIri() ? individuals.nameOf(member) : Datatypes.valueOf(member))
                .toList());
    }
}
