package org.ciga.ontology;

import java.util.List;
import java.util.function.BiConsumer;
import org.ciga.ontology.internal.declared.AttributeDeclaration;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.declared.Datatype;
import org.ciga.ontology.internal.declared.PropertyDeclaration;
import org.ciga.ontology.internal.naming.Names;
import org.jspecify.annotations.Nullable;

/** Checks that a schema leaves the attributes of the core vocabulary as games and minds read them. */
final class CoreAttributes {
    private enum Rule {
        POSITION("position", Datatype.VECTOR, "one vector"),
        FACING("facing", Datatype.VECTOR, "one vector"),
        LOUDNESS("loudness", Datatype.FLOAT, "one float");

        final String name;
        final Datatype type;
        final String inWords;

        Rule(String name, Datatype type, String inWords) {
            this.name = name;
            this.type = type;
            this.inWords = inWords;
        }

        @Nullable
        String faultIn(Concept concept, @Nullable PropertyDeclaration property) {
            for (AttributeDeclaration attribute : concept.declared().attributes()) {
                if (property != null
                        && attribute.property().equals(property.term().name())) {
                    return attribute.list() || attribute.values().type() != type
                            ? "the ciga:" + name + " of " + concept + " must stay " + inWords
                            : null;
                }
            }
            return this == POSITION && concept.kind() == Concept.Kind.OBJECT
                    ? concept + " must have ciga:position, as every object class does; leave its domain as it is"
                    : null;
        }
    }

    private CoreAttributes() {}

    /** Reports the first class that breaks each rule, since those under it break it too. */
    static void check(
            List<Concept> concepts, Names<PropertyDeclaration> properties, BiConsumer<Concept, String> errors) {
        for (Rule rule : Rule.values()) {
            PropertyDeclaration property = properties.find(Core.NAMESPACE + rule.name);
            for (Concept concept : concepts) {
                String fault = rule.faultIn(concept, property);
                if (fault != null) {
                    errors.accept(concept, fault);
                    break;
                }
            }
        }
    }
}
