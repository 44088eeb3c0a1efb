package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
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
    private final Map<Root, BitSet> aboveClassesOf = new EnumMap<>(Root.class);
    private final Map<String, Location> mentions;
    private final Hierarchy hierarchy;

    Classes(Graph graph, Naming naming, Report report) {
        this.graph = graph;
        mentions = Mentions.classes(graph, report);
        terms = naming.name(mentions.keySet());
        names = new Names<>(List.copyOf(terms.values()), term -> term);
        terms.keySet().forEach(iri -> parents.put(iri, new TreeSet<>()));
        terms.keySet().forEach(iri -> readAxioms(iri, report));
        graph.with("owl:equivalentClass").forEach(this::readIfReversed);
        restrictions.values().forEach(own -> own.sort(TYPE_GIVERS_FIRST));
        hierarchy = ImpliedParents.add(parents, definitions);
        mentions.forEach((iri, location) -> checkOneRoot(iri, location, report));
        iris().forEach(iri ->
                aboveClassesOf.computeIfAbsent(root(iri), any -> new BitSet()).or(hierarchy.lineageSet(iri)));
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
        return Root.CORE.stream().anyMatch(root -> covers(iri, root));
    }

    /** Tells whether the class, or one under it, lies under this root. */
    boolean covers(String iri, Root root) {
        return hierarchy.isIn(aboveClassesOf.getOrDefault(root, new BitSet()), iri);
    }

    /** Returns the place that introduces the class. */
    Location location(String iri) {
        return Objects.requireNonNull(mentions.get(iri), iri);
    }

    /** Tells whether every member of an expression belongs to a class. */
    boolean demands(OwlExpression expression, String iri) {
        if (expression instanceof OwlExpression.Junction junction) {
            Predicate<OwlExpression> demanding = operand -> demands(operand, iri);
            return junction.all()
                    ? junction.operands().stream().anyMatch(demanding)
                    : junction.operands().stream().allMatch(demanding);
        }
        return expression instanceof OwlExpression.Named named
                && contains(named.node())
                && hierarchy.isA(named.node().text(), iri);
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

    /** Equivalence holds both ways, and an editor may put the named class second. */
    private void readIfReversed(Triple triple) {
        if (contains(triple.object()) && !contains(triple.subject())) {
            graph.take(triple);
            Triple turned = new Triple(triple.object(), triple.predicate(), triple.subject(), triple.location());
            addEquivalent(triple.object().text(), ExpressionReader.readObject(graph, turned));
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

    private void checkOneRoot(String iri, Location location, Report report) {
        List<String> roots = roots(iri);
        if (roots.size() > 1
                && parents(iri).stream().allMatch(parent -> roots(parent).size() < 2 || hierarchy.isA(parent, iri))) {
            report.error(
                    location,
                    term(iri).name() + " lies under " + String.join(" and ", roots)
                            + "; a class can have only one root, so remove one of its parents");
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
