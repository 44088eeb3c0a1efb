package org.ciga.cognitive;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.protocol.MessagePercept;

/**
 * A {@link Type} of actions.
 *
 * @param <T> the generated interface
 */
public final class ActionType<T extends TypedAction> extends Type<T> {
    final Function<Term, T> wrap;

    /** For generated code. */
    public ActionType(String iri, Function<Term, T> wrap) {
        super(iri, null);
        this.wrap = wrap;
    }

    /** The term as this type, if it is one. It keeps its own class, which may lie below. */
    public Optional<T> from(Term term) {
        return Optional.of(term).filter(this::test).map(wrap);
    }

    /** The content of a message, if it is of this type. The sender may have left out any argument. */
    public Optional<T> from(MessagePercept message) {
        return message.intent().term().flatMap(this::from);
    }

    /**
     * The ways to do an action that an object affords now: the same arguments, in each afforded class of this type
     * that allows their values. {@link Layer#check(TypedAction)} then judges the objects that they name.
     */
    public List<T> affordedBy(TypedObject object, T action) {
        return object.untyped().affordances().stream()
                .filter(way -> way.isA(way.schema().concept(iri)))
                .flatMap(way -> withArguments(way, action).stream())
                .toList();
    }

    private Optional<T> withArguments(Concept way, T action) {
        try {
            return Optional.of(way.term(Field.valuesByIri(action.untyped()))).map(wrap);
        } catch (IllegalArgumentException needsOthers) {
            return Optional.empty();
        }
    }
}
