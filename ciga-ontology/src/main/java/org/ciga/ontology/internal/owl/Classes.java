package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.ciga.ontology.internal.declared.Hierarchy;
import org.ciga.ontology.internal.declared.Root;
import org.ciga.ontology.internal.naming.Names;
import org.ciga.ontology.internal.naming.TermName;
import org.ciga.ontology.internal.rdf.Iris;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;
import org.ciga.ontology.internal.syntax.ConditionParser;
import org.ciga.ontology.internal.syntax.Expression;

/** The named classes, keyed by IRI: their axioms, and the hierarchy that those state or imply. */
final class Classes {
    /** So that the order in which restrictions were saved does not decide an attribute's type. */
    private static final Comparator<Axiom> TYPE_GIVERS_FIRST =
            Comparator.comparing(axiom -> ((OwlExpression.Restriction) axiom.expression()).quantifier());

    private final Graph graph;
    private final Map<String, TermName> terms;
    private final Names<TermName> names;
    private final Map<String, Set<String>> parents = new LinkedHashMap<>();
    private final Map<String, List<Axiom>> restrictions = new HashMap<>();
    private final Map<String, List<Axiom>> definitions = new LinkedHashMap<>();
    private final Map<String, Axiom> enumerations = new HashMap<>();
    private final Set<String> aboveGameClasses = new HashSet<>();
    private final Hierarchy hierarchy;

    Classes(Graph graph, Naming naming, Report report) {
        this.graph = graph;
        Map<String, Location> mentions = Mentions.classes(graph, report);
        terms = naming.name(mentions.keySet());
        names = new Names<>(List.copyOf(terms.values()), term -> term);
        terms.keySet().forEach(iri -> parents.put(iri, new TreeSet<>()));
        terms.keySet().forEach(iri -> readAxioms(iri, report));
        restrictions.values().forEach(own -> own.sort(TYPE_GIVERS_FIRST));
        hierarchy = withImpliedParents();
        mentions.forEach((iri, location) -> checkOneRoot(iri, location, report));
        iris().stream()
                .filter(iri -> root(iri) != Root.OTHER)
                .forEach(iri -> aboveGameClasses.addAll(hierarchy.lineage(iri)));
        enumerations.forEach((iri, axiom) -> {
            if (coversGameClasses(iri)) {
                report.ignored(graph, axiom.source(), "the game decides which objects there are");
            }
        });
    }

    /** Returns the IRIs in schema order. */
    Set<String> iris() {
        return terms.keySet();
    }

    TermName term(String iri) {
        return Objects.requireNonNull(terms.get(iri), iri);
    }

    Names<TermName> names() {
        return names;
    }

    boolean contains(Node node) {
        return node.isIri() && terms.containsKey(node.text());
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    Root root(String iri) {
        return Root.CORE.stream()
                .filter(root -> hierarchy.isA(iri, root.iri()))
                .findFirst()
                .orElse(Root.OTHER);
    }

    Set<String> parents(String iri) {
        return Objects.requireNonNull(parents.get(iri), iri);
    }

    /** Returns the class's own superclasses that are restrictions. */
    List<Axiom> restrictions(String iri) {
        return restrictions.getOrDefault(iri, List.of());
    }

    /** Returns the class's definitions; one that is text has {@code ciga:condition} as its source. */
    List<Axiom> definitions(String iri) {
        return definitions.getOrDefault(iri, List.of());
    }

    /** Returns the members that {@code owl:oneOf} lists for the class, if it does. */
    List<Node> enumerated(String iri) {
        Axiom axiom = enumerations.get(iri);
        return axiom == null ? List.of() : ((OwlExpression.OneOf) axiom.expression()).members();
    }

    /** Tells whether the class, or one under it, lies under a root. Its individuals are then no set of choices. */
    boolean coversGameClasses(String iri) {
        return aboveGameClasses.contains(iri);
    }

    /** Returns the classes that every member of an expression belongs to. */
    Set<String> demandedBy(OwlExpression expression) {
        return demandedBy(expression, hierarchy);
    }

    private void readAxioms(String iri, Report report) {
        for (Triple triple : graph.about(Node.iri(iri))) {
            String predicate = triple.predicate();
            if (predicate.equals("rdfs:subClassOf")) {
                addSuperclass(iri, ExpressionReader.readObject(graph, triple), report);
            } else if (predicate.equals("owl:equivalentClass")) {
                addEquivalent(iri, ExpressionReader.readObject(graph, triple));
            } else if (ExpressionReader.CONSTRUCTORS.contains(predicate)) {
                addEquivalent(iri, ExpressionReader.readConstructor(graph, triple));
            } else if (predicate.equals("owl:disjointUnionOf")) {
                graph.take(triple);
                Triple union = new Triple(triple.subject(), "owl:unionOf", triple.object(), triple.location());
                addEquivalent(
                        iri,
                        new Axiom(
                                triple,
                                ExpressionReader.readConstructor(graph, union).expression()));
            } else if (predicate.equals("ciga:condition")) {
                graph.take(triple);
                addDefinition(iri, new Axiom(triple, outline(triple.object().text())));
            }
        }
    }

    private void addSuperclass(String iri, Axiom axiom, Report report) {
        for (OwlExpression part : axiom.expression().conjuncts()) {
            if (part instanceof OwlExpression.Named named) {
                addParent(Node.iri(iri), named.node());
            } else if (part instanceof OwlExpression.Restriction) {
                restrictions.computeIfAbsent(iri, any -> new ArrayList<>()).add(new Axiom(axiom.source(), part));
            } else {
                String why = part instanceof OwlExpression.Unsupported unsupported
                        ? unsupported.why()
                        : "a superclass must be a class, a restriction or an intersection of these";
                report.ignored(graph, axiom.source(), why);
            }
        }
    }

    private void addEquivalent(String iri, Axiom axiom) {
        Node self = Node.iri(iri);
        OwlExpression expression = axiom.expression();
        if (expression instanceof OwlExpression.Named other && contains(other.node())) {
            addParent(self, other.node());
            addParent(other.node(), self);
        } else if (expression instanceof OwlExpression.OneOf) {
            enumerations.put(iri, axiom);
        } else {
            addDefinition(iri, axiom);
            if (expression instanceof OwlExpression.Junction union && !union.all()) {
                union.operands().forEach(operand -> named(operand).ifPresent(member -> addParent(member, self)));
            }
        }
    }

    private void addDefinition(String iri, Axiom axiom) {
        definitions.computeIfAbsent(iri, any -> new ArrayList<>()).add(axiom);
        axiom.expression()
                .conjuncts()
                .forEach(part -> named(part).ifPresent(parent -> addParent(Node.iri(iri), parent)));
    }

    private void addParent(Node child, Node parent) {
        if (contains(child) && contains(parent) && !child.equals(parent)) {
            parents(child.text()).add(parent.text());
        }
    }

    private static Optional<Node> named(OwlExpression expression) {
        return expression instanceof OwlExpression.Named named ? Optional.of(named.node()) : Optional.empty();
    }

    /** Keeps the class names of a text definition, which place its class. Its faults are reported when it is linked. */
    private OwlExpression outline(String text) {
        try {
            return outline(ConditionParser.parse(text));
        } catch (IllegalArgumentException e) {
            return new OwlExpression.Unsupported(String.valueOf(e.getMessage()));
        }
    }

    private OwlExpression outline(Expression expression) {
        if (expression instanceof Expression.Junction junction) {
            return new OwlExpression.Junction(
                    junction.all(),
                    junction.operands().stream().map(this::outline).toList());
        }
        TermName term = expression instanceof Expression.Named named ? names.find(named.name()) : null;
        return term == null
                ? new OwlExpression.Unsupported("it names no class")
                : new OwlExpression.Named(Node.iri(term.iri()));
    }

    /** A union lies under whatever all its members do, and placing one union can place another. */
    private Hierarchy withImpliedParents() {
        Map<String, Set<String>> added = new HashMap<>();
        Hierarchy known = new Hierarchy(parents);
        while (addImpliedParents(known, added)) {
            known = new Hierarchy(parents);
        }
        // A parent implied in an early round may since have turned out to lie above another.
        for (Map.Entry<String, Set<String>> entry : added.entrySet()) {
            Set<String> own = parents(entry.getKey());
            List<String> above = aboveOnly(entry.getKey(), own, known);
            List<String> needed = known.mostSpecific(above);
            own.removeIf(
                    parent -> entry.getValue().contains(parent) && above.contains(parent) && !needed.contains(parent));
        }
        return new Hierarchy(parents);
    }

    private static List<String> aboveOnly(String iri, Set<String> parents, Hierarchy known) {
        return parents.stream().filter(parent -> !known.isA(parent, iri)).toList();
    }

    private boolean addImpliedParents(Hierarchy known, Map<String, Set<String>> added) {
        boolean grew = false;
        for (String iri : definitions.keySet()) {
            for (Axiom definition : definitions(iri)) {
                Set<String> implied = demandedBy(definition.expression(), known);
                implied.removeIf(ancestor -> known.isA(iri, ancestor));
                List<String> nearest = known.mostSpecific(implied);
                added.computeIfAbsent(iri, any -> new HashSet<>()).addAll(nearest);
                grew |= parents(iri).addAll(nearest);
            }
        }
        return grew;
    }

    private Set<String> demandedBy(OwlExpression expression, Hierarchy known) {
        Set<String> demanded = new LinkedHashSet<>();
        if (expression instanceof OwlExpression.Named named && contains(named.node())) {
            demanded.addAll(known.lineage(named.node().text()));
        } else if (expression instanceof OwlExpression.Junction junction) {
            List<Set<String>> parts = junction.operands().stream()
                    .map(operand -> demandedBy(operand, known))
                    .toList();
            parts.forEach(demanded::addAll);
            if (!junction.all()) {
                parts.forEach(demanded::retainAll);
            }
        }
        return demanded;
    }

    private void checkOneRoot(String iri, Location location, Report report) {
        List<String> roots = roots(iri);
        if (roots.size() > 1
                && parents(iri).stream().allMatch(parent -> roots(parent).size() < 2 || hierarchy.isA(parent, iri))) {
            report.error(
                    location,
                    term(iri).name() + " lies under " + String.join(" and ", roots)
                            + "; a class can have only one root");
        }
    }

    private List<String> roots(String iri) {
        return Root.CORE.stream()
                .map(Root::iri)
                .filter(root -> hierarchy.isA(iri, root))
                .map(Iris::key)
                .toList();
    }
}
