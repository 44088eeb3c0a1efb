package org.ciga.generator;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/**
 * Makes identifiers distinct. Where several want one, the only one that the ontology spells just so keeps it, and the
 * others get a suffix from their own identity. So a name does not depend on the order of terms, or on their number.
 *
 * @param <K> what is named
 */
final class Namer<K> {
    private static final int SUFFIX_DIGITS = 4;

    private record Wish<K>(K key, String identity, String identifier, boolean exact, Collection<?> scopes) {}

    private record Claim(Object scope, String name) {}

    private final Function<String, List<String>> namesTakenBy;
    private final List<Wish<K>> wishes = new ArrayList<>();

    /** The function gives all that an identifier takes up, such as the names that are derived from it. */
    Namer(Function<String, List<String>> namesTakenBy) {
        this.namesTakenBy = namesTakenBy;
    }

    void wish(K key, String identity, String identifier, boolean exact) {
        wish(key, identity, identifier, exact, List.of(this));
    }

    /** Wishes for an identifier that need differ only from those which share a scope with it. */
    void wish(K key, String identity, String identifier, boolean exact, Collection<?> scopes) {
        wishes.add(new Wish<>(key, identity, identifier, exact, scopes));
    }

    Map<K, String> names() {
        Map<Claim, Integer> wanting = new HashMap<>();
        Map<Claim, Integer> spelling = new HashMap<>();
        for (Wish<K> wish : wishes) {
            for (Claim claim : claims(wish, wish.identifier)) {
                wanting.merge(claim, 1, Integer::sum);
                spelling.merge(claim, wish.exact ? 1 : 0, Integer::sum);
            }
        }
        Map<K, String> names = new HashMap<>();
        Set<Claim> taken = new HashSet<>(wanting.keySet());
        for (Wish<K> wish : wishes) {
            Map<Claim, Integer> rivals = wish.exact ? spelling : wanting;
            boolean keeps =
                    claims(wish, wish.identifier).stream().allMatch(claim -> rivals.getOrDefault(claim, 0) == 1);
            names.put(wish.key, keeps ? wish.identifier : suffixed(wish, taken));
        }
        return names;
    }

    private String suffixed(Wish<K> wish, Set<Claim> taken) {
        String name = wish.identifier + (wish.identifier.endsWith("_") ? "" : "_");
        do {
            name += UUID.nameUUIDFromBytes((wish.identity + name).getBytes(StandardCharsets.UTF_8))
                    .toString()
                    .substring(0, SUFFIX_DIGITS)
                    .toUpperCase(Locale.ROOT);
        } while (!Collections.disjoint(taken, claims(wish, name)));
        taken.addAll(claims(wish, name));
        return name;
    }

    private List<Claim> claims(Wish<K> wish, String identifier) {
        List<String> names = namesTakenBy.apply(identifier);
        return wish.scopes.stream()
                .flatMap(scope -> names.stream().map(name -> new Claim(scope, name)))
                .toList();
    }
}
