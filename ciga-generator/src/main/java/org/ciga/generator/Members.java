package org.ciga.generator;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;

/** The members of each class, where each is declared, and their names, which differ within every class. */
final class Members {
    /** For each class, its members with the class that declares each. */
    private final Map<Concept, Map<Member, Concept>> declarers = new HashMap<>();

    private final Map<Member, Set<Concept>> owners = new LinkedHashMap<>();
    private final Map<Member, Attribute> samples = new HashMap<>();
    private final Map<Member, String> names;

    Members(Hierarchy hierarchy, Function<Attribute, Member.Value> memberOf) {
        for (Concept concept : hierarchy.topDown()) {
            Map<Member, Concept> own = new LinkedHashMap<>();
            for (Concept supertype : hierarchy.supertypes(concept)) {
                // Java inherits a getter from two declarations only if the class declares it again.
                declarers(supertype)
                        .forEach((member, declarer) ->
                                own.merge(member, declarer, (one, other) -> one == other ? one : concept));
            }
            for (Attribute attribute : concept.attributes()) {
                Member member = memberOf.apply(attribute);
                own.putIfAbsent(member, concept);
                samples.putIfAbsent(member, attribute);
            }
            concept.slots().forEach(slot -> own.putIfAbsent(new Member.Place(slot.name()), concept));
            declarers.put(concept, own);
            own.keySet()
                    .forEach(member -> owners.computeIfAbsent(member, any -> new HashSet<>())
                            .add(concept));
        }
        Namer<Member> namer = new Namer<>(name -> List.of(name, known(name), byName(name), with(name), constant(name)));
        owners.forEach((member, classes) -> wish(namer, member, classes));
        names = namer.names();
    }

    /** The members whose getters the class's interface must declare itself. */
    List<Member> declaredBy(Concept concept) {
        return declarers(concept).entrySet().stream()
                .filter(member -> member.getValue() == concept)
                .map(Map.Entry::getKey)
                .toList();
    }

    String name(Member member) {
        return Objects.requireNonNull(names.get(member));
    }

    /** One of the attributes that the member reads. They all have one name, unit and description. */
    Attribute sample(Member.Value member) {
        return Objects.requireNonNull(samples.get(member));
    }

    static String known(String name) {
        return name + "Known";
    }

    static String byName(String name) {
        return name + "ByName";
    }

    static String with(String name) {
        return "with" + Identifiers.capitalized(name);
    }

    static String constant(String name) {
        String constant = Identifiers.constant(name);
        return constant.equals("TYPE") ? "TYPE_" : constant;
    }

    private Map<Member, Concept> declarers(Concept concept) {
        return Objects.requireNonNull(declarers.get(concept));
    }

    private void wish(Namer<Member> namer, Member member, Set<Concept> classes) {
        String given;
        String identity;
        String suffix = "";
        if (member instanceof Member.Value value) {
            given = sample(value).name();
            String type = Identifiers.capitalized(value.shape().word()) + (value.list() ? "List" : "");
            identity = value.iri() + " " + type;
            suffix = yieldsItsName(value, classes) ? "As" + type : "";
        } else {
            given = ((Member.Place) member).slot();
            identity = given;
        }
        String name = Identifiers.method(given) + suffix;
        boolean reserved = Reserved.isMethod(name, classes.iterator().next().kind());
        namer.wish(member, identity, reserved ? name + "_" : name, name.equals(given), classes);
    }

    /** Where a class has one property as two types, the plain name goes only to a type that all the others narrow. */
    private boolean yieldsItsName(Member.Value member, Set<Concept> classes) {
        return classes.stream()
                .flatMap(concept -> declarers(concept).keySet().stream())
                .filter(other -> other instanceof Member.Value value
                        && value.iri().equals(member.iri())
                        && !value.equals(member))
                .distinct()
                .anyMatch(other -> !classes.containsAll(Objects.requireNonNull(owners.get(other))));
    }
}
