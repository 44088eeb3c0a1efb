package org.ciga.ontology.internal.owl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.ClassDeclaration;
import org.ciga.ontology.internal.declared.Draft;
import org.ciga.ontology.internal.declared.PropertyDeclaration;
import org.ciga.ontology.internal.declared.SchemaDeclaration;
import org.ciga.ontology.internal.files.Sources;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/**
 * The way in to this package. It compiles in stages: classes, properties, attributes, conditions, and last whatever is
 * left over.
 */
public final class OwlCompiler {
    private final Graph graph;
    private final Report report;
    private final Classes classes;
    private final Annotations annotations;
    private final OpenSet senses;
    private final OpenSet resources;
    private final Properties properties;
    private final Attributes attributes;
    private final Conditions conditions;
    private final Inheritance inheritance;

    private OwlCompiler(Graph graph, Naming naming, Report report) {
        this.graph = graph;
        this.report = report;
        classes = new Classes(graph, naming, report);
        annotations = new Annotations(graph, classes, report);
        senses = OpenSet.senses(graph, annotations, report);
        resources = OpenSet.resources(graph, annotations, report);
        properties = new Properties(graph, naming, annotations, senses, report);
        ValueSpaces spaces = new ValueSpaces(graph, classes);
        attributes = new Attributes(graph, classes, properties, spaces, report);
        conditions = new Conditions(graph, classes, attributes, spaces, report);
        inheritance = new Inheritance(graph, classes, annotations, senses, resources);
    }

    /** Throws {@code UnreadableException} if the ontology passes a limit. */
    public static Draft compile(Sources sources) {
        Report report = new Report(sources);
        Graph graph = new Graph(sources.documents());
        CoreSpelling.check(sources.core(), graph, report);
        return new OwlCompiler(graph, new Naming(sources.documents()), report).draft();
    }

    private Draft draft() {
        List<ClassDeclaration> declared =
                classes.iris().stream().map(this::declare).toList();
        List<Draft.Offer> offers = Offers.read(graph, classes, annotations);
        new Leftovers(graph, properties, report).report();
        List<PropertyDeclaration> used = properties.all().stream()
                .filter(property -> !attributes.usesOf(property.iri()).isEmpty())
                .map(Properties.Property::declaration)
                .toList();
        SchemaDeclaration schema =
                new SchemaDeclaration(senses.names(), resources.names(), used, declared, report.warnings());
        return new Draft(schema, offers, placesOfDefinitions(), report.errors());
    }

    private ClassDeclaration declare(String iri) {
        Node node = Node.iri(iri);
        return new ClassDeclaration(
                classes.term(iri),
                classes.root(iri),
                annotations.description(node),
                namesOf(classes.parents(iri).stream()),
                conditions.definition(iri),
                attributes.of(iri).stream()
                        .map(attribute -> attribute.declaration(conditions.referent(attribute)))
                        .toList(),
                List.of(),
                inheritance.traits(iri),
                annotations.designersOwn(node),
                namesOf(graph.take(node, "rdf:type").stream()
                        .map(Triple::object)
                        .filter(classes::contains)
                        .map(Node::text)));
    }

    private List<String> namesOf(Stream<String> iris) {
        return iris.map(iri -> classes.term(iri).name()).sorted().toList();
    }

    private Map<String, String> placesOfDefinitions() {
        Map<String, String> places = new HashMap<>();
        for (String iri : classes.iris()) {
            classes.definitions(iri)
                    .forEach(axiom -> places.putIfAbsent(
                            classes.term(iri).name(), axiom.source().location().toString()));
        }
        return places;
    }
}
