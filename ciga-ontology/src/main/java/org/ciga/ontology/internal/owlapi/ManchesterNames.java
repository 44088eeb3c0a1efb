package org.ciga.ontology.internal.owlapi;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.ciga.ontology.internal.rdf.Document;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.expression.OWLEntityChecker;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.PrefixManager;

/** Tells the Manchester parser what a name stands for, from the file's own frames and from other documents. */
final class ManchesterNames implements OWLEntityChecker {
    private final Map<EntityType<?>, Set<String>> frames;
    private final OWLDataFactory factory;
    private final PrefixManager prefixes;
    private final Set<List<String>> declaredElsewhere = new HashSet<>();
    private boolean inAnnotation;

    /** Takes the names that head the file's frames, as they are spelt there. The parser fills those sets later. */
    ManchesterNames(
            Map<EntityType<?>, Set<String>> frames,
            List<Document> others,
            OWLDataFactory factory,
            PrefixManager prefixes) {
        this.frames = frames;
        this.factory = factory;
        this.prefixes = prefixes;
        others.stream()
                .flatMap(other -> other.triples().stream())
                .filter(triple -> triple.predicate().equals("rdf:type"))
                .forEach(triple -> declaredElsewhere.add(
                        List.of(triple.subject().text(), triple.object().text())));
    }

    Optional<IRI> iriOf(String name) {
        if (name.startsWith("<") && name.endsWith(">")) {
            return Optional.of(IRI.create(name.substring(1, name.length() - 1)));
        }
        int colon = name.indexOf(':');
        return Optional.ofNullable(prefixes.getPrefix(colon < 0 ? ":" : name.substring(0, colon + 1)))
                .map(namespace -> IRI.create(namespace + name.substring(colon + 1)));
    }

    /** The value of an annotation may be any prefixed name, declared or not. */
    <T> T inAnnotation(Supplier<T> parsing) {
        inAnnotation = true;
        T parsed = parsing.get();
        inAnnotation = false;
        return parsed;
    }

    @Override
    public @Nullable OWLClass getOWLClass(String name) {
        return find(EntityType.CLASS, name.equals("Thing") || name.equals("Nothing") ? "owl:" + name : name);
    }

    @Override
    public @Nullable OWLObjectProperty getOWLObjectProperty(String name) {
        return find(EntityType.OBJECT_PROPERTY, name);
    }

    @Override
    public @Nullable OWLDataProperty getOWLDataProperty(String name) {
        return find(EntityType.DATA_PROPERTY, name);
    }

    @Override
    public @Nullable OWLNamedIndividual getOWLIndividual(String name) {
        return inAnnotation && name.contains(":") && !name.startsWith("\"")
                ? iriOf(name).map(factory::getOWLNamedIndividual).orElse(null)
                : find(EntityType.NAMED_INDIVIDUAL, name);
    }

    @Override
    public @Nullable OWLDatatype getOWLDatatype(String name) {
        return find(EntityType.DATATYPE, name);
    }

    @Override
    public @Nullable OWLAnnotationProperty getOWLAnnotationProperty(String name) {
        return find(EntityType.ANNOTATION_PROPERTY, name);
    }

    private <E extends OWLEntity> @Nullable E find(EntityType<E> type, String name) {
        return iriOf(name)
                .filter(iri -> frames.getOrDefault(type, Set.of()).contains(name) || isKnown(type, iri))
                .map(iri -> factory.getOWLEntity(type, iri))
                .orElse(null);
    }

    private boolean isKnown(EntityType<?> type, IRI iri) {
        return declaredElsewhere.contains(List.of(iri.toString(), type.getIRI().toString()))
                || (iri.isReservedVocabulary()
                        && factory.getOWLEntity(type, iri).isBuiltIn());
    }
}
