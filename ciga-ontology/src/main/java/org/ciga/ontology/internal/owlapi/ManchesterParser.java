package org.ciga.ontology.internal.owlapi;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.Document;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.ciga.ontology.internal.rdf.Node;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxParserImpl;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxTokenizer;
import org.semanticweb.owlapi.manchestersyntax.renderer.ParserException;
import org.semanticweb.owlapi.model.AddImport;
import org.semanticweb.owlapi.model.AddOntologyAnnotation;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLImportsDeclaration;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyID;
import org.semanticweb.owlapi.model.OntologyConfigurator;
import org.semanticweb.owlapi.util.OntologyAxiomPair;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;

/** The OWL API's Manchester parser, made to note the line of each axiom and to know the names of other documents. */
final class ManchesterParser extends ManchesterOWLSyntaxParserImpl {
    private final DocumentBuilder document;
    private final Recorder recorder;
    private final ManchesterNames names;
    private final Map<Object, Long> lines = new HashMap<>();
    private final Map<Object, Long> partsOfFrame = new HashMap<>();

    ManchesterParser(List<Document> others, DocumentBuilder document) {
        super(new OntologyConfigurator(), new OWLDataFactoryImpl());
        this.document = document;
        recorder = new Recorder(document, this::lineOf);
        names = new ManchesterNames(declared(), others, df, pm);
        setOWLEntityChecker(names);
    }

    void parse(String text) {
        setStringToParse(ManchesterText.mended(text, document));
        try {
            recorder.addPrefixes(parseOntology(recorder.ontology()));
        } catch (ParserException e) {
            // What it declares may be just what a file that it imports, and that imports it, needs to be read.
            declared()
                    .forEach((type, own) -> own.stream()
                            .map(names::iriOf)
                            .flatMap(Optional::stream)
                            .forEach(iri -> document.add(
                                    document.iri(iri.toString(), 0),
                                    "rdf:type",
                                    Node.iri(type.getIRI().toString()),
                                    0)));
            throw document.invalid(e.getLineNumber(), 0, inWords(e));
        }
    }

    long line() {
        return getLastToken().getRow();
    }

    @Override
    protected OWLOntologyID handleOntology(
            OWLOntology ontology, Set<AddImport> imports, Set<AddOntologyAnnotation> annotations) {
        OWLOntologyID id = super.handleOntology(ontology, imports, annotations);
        recorder.addHeader(id);
        return id;
    }

    @Override
    protected void handleImport(Set<OWLImportsDeclaration> imports) {
        super.handleImport(imports);
        imports.forEach(declaration -> lines.putIfAbsent(declaration, line()));
    }

    @Override
    public Set<OntologyAxiomPair> parseClassFrame() {
        return frame(super::parseClassFrame);
    }

    @Override
    public Set<OntologyAxiomPair> parseObjectPropertyFrame() {
        return frame(super::parseObjectPropertyFrame);
    }

    @Override
    public Set<OntologyAxiomPair> parseDataPropertyFrame() {
        return frame(super::parseDataPropertyFrame);
    }

    @Override
    public Set<OntologyAxiomPair> parseAnnotationPropertyFrame() {
        return frame(super::parseAnnotationPropertyFrame);
    }

    @Override
    public Set<OntologyAxiomPair> parseIndividualFrame() {
        return frame(super::parseIndividualFrame);
    }

    @Override
    public Set<OntologyAxiomPair> parseDatatypeFrame() {
        return frame(super::parseDatatypeFrame);
    }

    @Override
    public List<OntologyAxiomPair> parseRuleFrame() {
        return frame(super::parseRuleFrame);
    }

    @Override
    protected OWLClassExpression parseUnion() {
        return part(super.parseUnion());
    }

    @Override
    public OWLDataRange parseDataRange() {
        return part(super.parseDataRange());
    }

    @Override
    protected OWLAnnotation parseAnnotation() {
        OWLAnnotation annotation = names.inAnnotation(super::parseAnnotation);
        part(annotation.getValue());
        return annotation;
    }

    @Override
    public Set<OWLClassExpression> parseClassExpressionList() {
        return operands(super.parseClassExpressionList());
    }

    @Override
    public Set<OWLIndividual> parseIndividualList() {
        return operands(super.parseIndividualList());
    }

    private <T> T part(T parsed) {
        partsOfFrame.put(parsed, line());
        return parsed;
    }

    /** The lists outside frames, such as {@code DisjointClasses:}, are known again by their operands. */
    private <T> Set<T> operands(Set<T> parsed) {
        lines.put(parsed, line());
        return parsed;
    }

    /** Gives each axiom the line of its last part, or else that of the frame's last token. */
    private <T extends Collection<OntologyAxiomPair>> T frame(Supplier<T> parsing) {
        partsOfFrame.clear();
        T pairs = parsing.get();
        for (OntologyAxiomPair pair : pairs) {
            OWLAxiom axiom = pair.getAxiom();
            lines.putIfAbsent(
                    axiom,
                    axiom.componentsWithoutAnnotations()
                            .flatMap(part -> part instanceof Collection<?> several ? several.stream() : Stream.of(part))
                            .map(partsOfFrame::get)
                            .filter(Objects::nonNull)
                            .max(Comparator.naturalOrder())
                            .orElse(line()));
        }
        return pairs;
    }

    private long lineOf(Object statement) {
        Long line = lines.get(statement);
        if (line == null && statement instanceof OWLNaryAxiom<?> axiom) {
            line = lines.get(Set.copyOf(axiom.getOperandsAsList()));
        }
        return line == null ? line() : line;
    }

    private Map<EntityType<?>, Set<String>> declared() {
        return Map.of(
                EntityType.CLASS, classNames,
                EntityType.OBJECT_PROPERTY, objectPropertyNames,
                EntityType.DATA_PROPERTY, dataPropertyNames,
                EntityType.ANNOTATION_PROPERTY, annotationPropertyNames,
                EntityType.NAMED_INDIVIDUAL, individualNames,
                EntityType.DATATYPE, dataTypeNames);
    }

    private static String inWords(ParserException fault) {
        String token = fault.getCurrentToken();
        String found = ManchesterOWLSyntaxTokenizer.eof(token) ? "the end of the file" : Spelling.quote(token);
        boolean wantsName = fault.isClassNameExpected()
                || fault.isObjectPropertyNameExpected()
                || fault.isDataPropertyNameExpected()
                || fault.isAnnotationPropertyNameExpected()
                || fault.isIndividualNameExpected()
                || fault.isDatatypeNameExpected();
        String wanted = wantsName
                ? "a name that this file or an import declares"
                : "one of " + String.join(" ", new TreeSet<>(fault.getExpectedKeywords()));
        return "found " + found + ", but expected " + wanted;
    }
}
