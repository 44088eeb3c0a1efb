package org.ciga.ontology.internal.owl;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.naming.TermName;
import org.ciga.ontology.internal.rdf.Iris;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** The senses or the body resources: those built in, and those that an ontology declares or just uses. */
final class OpenSet {
    private final Graph graph;
    private final Annotations annotations;
    private final String annotation;
    private final List<String> builtIn;
    private final Map<String, TermName> individuals;
    private final List<String> names;

    private OpenSet(
            Graph graph,
            Naming naming,
            Annotations annotations,
            Report report,
            String annotation,
            String type,
            List<String> builtIn) {
        this.graph = graph;
        this.annotations = annotations;
        this.annotation = annotation;
        this.builtIn = builtIn;
        List<Node> typed = graph.with("rdf:type").stream()
                .filter(typing -> typing.object().is(type) && typing.subject().isIri())
                .map(Triple::subject)
                .toList();
        individuals = naming.name(
                Stream.concat(typed.stream(), graph.with(annotation).stream().map(Triple::object))
                        .filter(member -> member.isIri() && !Iris.isCore(member.key()))
                        .map(Node::text)
                        .collect(Collectors.toSet()));
        Set<String> own = typed.stream().map(this::spelling).collect(Collectors.toCollection(TreeSet::new));
        List<String> declared = List.copyOf(own);
        for (Triple use : graph.with(annotation)) {
            annotations.read(use, this::nameOf).filter(own::add).ifPresent(name -> {
                String hint = Spelling.hint(name, declared);
                if (!hint.isEmpty()) {
                    report.warn(use.location(), Spelling.quote(name) + " is taken as a new " + type + hint);
                }
            });
        }
        names = Stream.concat(builtIn.stream(), own.stream()).distinct().toList();
    }

    static OpenSet senses(Graph graph, Naming naming, Annotations annotations, Report report) {
        OpenSet senses =
                new OpenSet(graph, naming, annotations, report, "ciga:perceptibility", "ciga:Sense", Core.SENSES);
        if (senses.names.size() > Core.MAX_SENSES) {
            throw new UnreadableException("an ontology has at most " + Core.MAX_SENSES
                    + " senses, the built-in ones included, but this one has " + senses.names.size());
        }
        return senses;
    }

    static OpenSet resources(Graph graph, Naming naming, Annotations annotations, Report report) {
        return new OpenSet(graph, naming, annotations, report, "ciga:needs", "ciga:BodyResource", Core.RESOURCES);
    }

    List<String> names() {
        return names;
    }

    boolean isNamedOn(Node subject) {
        return !graph.about(subject, annotation).isEmpty();
    }

    /** Takes the members that any of these terms names, in the set's order. */
    List<String> namedOn(List<Node> subjects) {
        List<String> named = subjects.stream()
                .flatMap(subject -> annotations.all(subject, annotation, this::nameOf).stream())
                .toList();
        return names.stream().filter(named::contains).toList();
    }

    private String spelling(Node member) {
        TermName term = member.isIri() ? individuals.get(member.text()) : null;
        return term != null ? term.name() : Spelling.composed(annotations.text(member));
    }

    private String nameOf(Node value) {
        String name = spelling(value);
        if (name.isEmpty()
                || (value.isLiteral() && name.contains(","))
                || (Iris.isCore(value.key()) && !builtIn.contains(name))) {
            throw new NotUnderstood(
                    "the value must be one of " + String.join(", ", builtIn) + ", or one name of your own");
        }
        return name;
    }
}
