package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.ciga.ontology.internal.declared.AttributeDeclaration;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.declared.Datatype;
import org.ciga.ontology.internal.declared.ValueSpace;
import org.ciga.ontology.internal.owl.OwlExpression.Quantifier;
import org.ciga.ontology.internal.owl.OwlExpression.Restriction;
import org.ciga.ontology.internal.owl.Properties.Property;
import org.ciga.ontology.internal.rdf.Triple;
import org.jspecify.annotations.Nullable;

/** One property on one class: its ranges, narrowed by each restriction that the class has or inherits. */
final class Narrowing {
    private final Property property;
    private final ValueSpaces spaces;
    private final boolean list;
    private final List<Axiom> referents = new ArrayList<>();
    private @Nullable ValueSpace space;
    private int minCount;
    private int maxCount;

    /** Takes restrictions from the most general class's down, and passes on each axiom that cannot be applied. */
    Narrowing(
            Property property,
            boolean impliedList,
            List<Axiom> restrictions,
            ValueSpaces spaces,
            BiConsumer<Triple, String> ignored) {
        this.property = property;
        this.spaces = spaces;
        list = property.list()
                || impliedList
                || restrictions.stream().anyMatch(axiom -> ((Restriction) axiom.expression()).count() > 1);
        maxCount = list && !property.functional() ? Core.MAX_SIZE : 1;
        property.ranges().forEach(range -> attempt(range, ignored, () -> narrow(range)));
        restrictions.forEach(axiom ->
                attempt(axiom, ignored, () -> restrict(axiom.source(), (Restriction) axiom.expression())));
    }

    Property property() {
        return property;
    }

    boolean isList() {
        return list;
    }

    /** Tells whether the ontology says what the values are. */
    boolean isTyped() {
        return space != null || property.refersToObjects() || !property.ranges().isEmpty();
    }

    ValueSpace space() {
        return space != null ? space : ValueSpace.of(property.refersToObjects() ? Datatype.REFERENCE : Datatype.TEXT);
    }

    /** Returns the class expressions that a referred object must all meet. */
    List<Axiom> referents() {
        return referents;
    }

    AttributeDeclaration declaration(String referent) {
        return new AttributeDeclaration(property.name(), space(), list, minCount, maxCount, referent);
    }

    private static void attempt(Axiom axiom, BiConsumer<Triple, String> ignored, Runnable step) {
        try {
            step.run();
        } catch (NotUnderstood e) {
            ignored.accept(axiom.source(), String.valueOf(e.getMessage()));
        }
    }

    private void restrict(Triple source, Restriction restriction) {
        Quantifier quantifier = restriction.quantifier();
        Axiom filler = new Axiom(source, restriction.filler());
        if (quantifier == Quantifier.ONLY) {
            narrow(filler);
            return;
        }
        if (quantifier != Quantifier.MAX && quantifier != Quantifier.VALUE) {
            count(Math.max(minCount, restriction.count()), maxCount);
        }
        // "Some value is a Fire" says what every value is only if there is just one, or nothing else gives the type.
        boolean coversTheOnlyValue = !list && quantifier != Quantifier.MAX && restriction.count() > 0;
        if (coversTheOnlyValue || (space == null && quantifier != Quantifier.VALUE)) {
            narrow(filler);
        } else if (!coversEveryValue(restriction.filler())) {
            throw new NotUnderstood("values are not counted by what they are; use 'only' and a plain cardinality");
        }
        if (quantifier == Quantifier.MAX || quantifier == Quantifier.EXACTLY) {
            count(minCount, Math.min(maxCount, restriction.count()));
        }
    }

    private void count(int least, int most) {
        if (least > most) {
            throw new NotUnderstood("it contradicts the property's other cardinalities");
        }
        minCount = least;
        maxCount = most;
    }

    private boolean coversEveryValue(OwlExpression filler) {
        if (filler.isEverything()) {
            return true;
        }
        return space().type() == Datatype.REFERENCE
                ? referents.stream().anyMatch(referent -> referent.expression().equals(filler))
                : ValueSpaces.intersect(space(), spaces.of(filler)).equals(space());
    }

    private void narrow(Axiom axiom) {
        for (OwlExpression part : axiom.expression().conjuncts()) {
            if (part.isEverything()) {
                continue;
            }
            if (part instanceof OwlExpression.Faceted faceted) {
                // The type holds even if a facet turns out to be one that is not read.
                narrow(new Axiom(axiom.source(), faceted.base()));
            }
            ValueSpace allowed = spaces.of(part);
            space = ValueSpaces.intersect(space == null ? ValueSpace.of(allowed.type()) : space, allowed);
            if (allowed.type() == Datatype.REFERENCE) {
                referents.add(new Axiom(axiom.source(), part));
            }
        }
    }
}
