package org.ciga.ontology.internal.naming;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An immutable table of terms by short name, prefixed name, id and IRI, in either Unicode form. */
public final class Names<T> {
    private static final int LONGEST_ADVICE = 400;

    private final List<T> terms;
    private final Function<T, TermName> nameOf;
    private final Map<String, T> byAnyName = new HashMap<>();
    private final Map<String, List<T>> shared = new HashMap<>();

    public Names(List<T> terms, Function<T, TermName> nameOf) {
        this.terms = List.copyOf(terms);
        this.nameOf = nameOf;
        for (T term : terms) {
            for (String alias : nameOf.apply(term).aliases()) {
                T first = byAnyName.putIfAbsent(alias, term);
                if (first != null) {
                    shared.computeIfAbsent(alias, any -> new ArrayList<>(List.of(first)))
                            .add(term);
                }
            }
        }
        byAnyName.keySet().removeAll(shared.keySet());
        for (T term : terms) {
            byAnyName.put(nameOf.apply(term).iri(), term);
            byAnyName.put(nameOf.apply(term).prefixed(), term);
        }
        terms.forEach(term -> byAnyName.put(nameOf.apply(term).name(), term));
    }

    public @Nullable T find(String name) {
        T term = byAnyName.get(name);
        return term != null ? term : byAnyName.get(Spelling.composed(name));
    }

    /** Says which IRIs are also the name of another term, and so cannot be used to find their own. */
    public List<String> hiddenIris() {
        return terms.stream()
                .filter(term -> !term.equals(find(nameOf.apply(term).iri())))
                .map(nameOf)
                .map(term -> "the IRI " + Spelling.quote(term.iri()) + " of " + Spelling.quote(term.name())
                        + " is also the name of another term; write the IRI in full")
                .toList();
    }

    /** Returns the names of the terms that share a name, or none if there is no clash. */
    public List<String> sharing(String name) {
        return shared.getOrDefault(Spelling.composed(name), List.of()).stream()
                .map(term -> nameOf.apply(term).name())
                .toList();
    }

    /** Returns the spellings of the wanted terms that a mistyped name could have meant. */
    public List<String> spellings(String typed, Predicate<T> wanted) {
        return terms.stream()
                .filter(wanted)
                .map(nameOf)
                .map(term -> typed.contains(":") ? term.prefixed() : term.name())
                .toList();
    }

    /** Says why {@link #find} found nothing, calling the term a {@code noun}. */
    public String whyMissing(String noun, String name, Predicate<T> wanted) {
        List<String> sharing = sharing(name);
        if (!sharing.isEmpty()) {
            return "ambiguous " + noun + " " + Spelling.quote(name) + "; write "
                    + Spelling.shorten(String.join(" or ", sharing), LONGEST_ADVICE);
        }
        return "unknown " + noun + " " + Spelling.quote(name) + Spelling.hint(name, spellings(name, wanted));
    }
}
