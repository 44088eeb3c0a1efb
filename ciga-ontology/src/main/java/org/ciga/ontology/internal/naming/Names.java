package org.ciga.ontology.internal.naming;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable table of terms by short name, prefixed name and IRI. */
public final class Names<T> {
    private final List<T> terms;
    private final Function<T, TermName> nameOf;
    private final Map<String, T> byAnyName = new HashMap<>();

    public Names(List<T> terms, Function<T, TermName> nameOf) {
        this.terms = List.copyOf(terms);
        this.nameOf = nameOf;
        Map<String, List<T>> byShortName = terms.stream()
                .collect(Collectors.groupingBy(term -> nameOf.apply(term).shortName()));
        byShortName.forEach((shortName, sharing) -> {
            if (sharing.size() == 1) {
                byAnyName.put(shortName, sharing.get(0));
            }
        });
        for (T term : terms) {
            byAnyName.put(nameOf.apply(term).iri(), term);
            byAnyName.put(nameOf.apply(term).prefixed(), term);
        }
        terms.forEach(term -> byAnyName.put(nameOf.apply(term).name(), term));
    }

    public @Nullable T find(String name) {
        return byAnyName.get(name);
    }

    /** Returns the names of the terms with this short name. */
    public List<String> sharing(String shortName) {
        return terms.stream()
                .map(nameOf)
                .filter(term -> term.shortName().equals(shortName))
                .map(TermName::name)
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
        if (sharing.size() > 1) {
            return "ambiguous " + noun + " " + Spelling.quote(name) + "; write " + String.join(" or ", sharing);
        }
        return "unknown " + noun + " " + Spelling.quote(name) + Spelling.hint(name, spellings(name, wanted));
    }
}
