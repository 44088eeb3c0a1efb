package org.ciga.ontology.internal.owlapi;

import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.ToLongFunction;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.ciga.ontology.internal.rdf.Node;
import org.semanticweb.owlapi.io.RDFLiteral;
import org.semanticweb.owlapi.io.RDFNode;
import org.semanticweb.owlapi.io.RDFResource;
import org.semanticweb.owlapi.io.RDFResourceIRI;
import org.semanticweb.owlapi.model.AddAxiom;
import org.semanticweb.owlapi.model.AddOntologyAnnotation;
import org.semanticweb.owlapi.model.ChangeDetails;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLImportsDeclaration;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyChange;
import org.semanticweb.owlapi.model.OWLOntologyID;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.SetOntologyID;
import org.semanticweb.owlapi.model.parameters.ChangeApplied;
import org.semanticweb.owlapi.rdf.model.RDFTranslator;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;

/**
 * Stands where a parser expects an ontology manager. It stores no axiom and loads no import: each becomes statements of
 * the document at once, by the OWL API's own mapping to RDF.
 */
@SuppressWarnings("serial")
final class Recorder extends OWLOntologyManagerImpl {
    private final DocumentBuilder document;
    private final ToLongFunction<Object> lines;
    private final OWLOntology ontology;
    private final Translator translator;
    private long line;

    /** Takes what gives the line of an axiom, an import or a header that the parser has just handed over. */
    Recorder(DocumentBuilder document, ToLongFunction<Object> lines) {
        super(new OWLDataFactoryImpl(), new ReentrantReadWriteLock());
        this.document = document;
        this.lines = lines;
        ontology = new OWLOntologyImpl(this, new OWLOntologyID());
        translator = new Translator();
    }

    /** Returns the ontology to parse into, which stays empty. */
    OWLOntology ontology() {
        return ontology;
    }

    void addPrefixes(OWLDocumentFormat format) {
        format.asPrefixOWLDocumentFormat()
                .getPrefixName2PrefixMap()
                .forEach((prefix, namespace) -> document.prefix(prefix.replace(":", ""), namespace));
    }

    void addHeader(OWLOntologyID id) {
        line = lines.applyAsLong(id);
        Node self = id.getOntologyIRI().map(this::node).orElse(document.blank("ontology"));
        document.add(self, "rdf:type", node(OWLRDFVocabulary.OWL_ONTOLOGY.getIRI()), line);
        id.getVersionIRI().ifPresent(version -> document.add(self, "owl:versionIRI", node(version), line));
    }

    @Override
    public void makeLoadImportRequest(OWLImportsDeclaration declaration, OWLOntologyLoaderConfiguration any) {
        line = lines.applyAsLong(declaration);
        document.add(document.blank("ontology"), "owl:imports", node(declaration.getIRI()), line);
    }

    @Override
    public ChangeApplied addAxiom(OWLOntology target, OWLAxiom axiom) {
        line = lines.applyAsLong(axiom);
        translator.translate(axiom);
        return ChangeApplied.SUCCESSFULLY;
    }

    @Override
    public ChangeApplied applyChange(OWLOntologyChange change) {
        if (change instanceof AddAxiom) {
            return addAxiom(ontology, change.getAxiom());
        }
        if (change instanceof SetOntologyID header) {
            addHeader(header.getNewOntologyID());
            // The OWL/XML parser sets the two IRIs one after the other, and reads back the first.
            return ontology.applyDirectChange(change);
        }
        if (change instanceof AddOntologyAnnotation annotation) {
            line = lines.applyAsLong(annotation);
            annotation.getAnnotation().getValue().asIRI().ifPresent(address -> document.iri(address.toString(), line));
        }
        return ChangeApplied.SUCCESSFULLY;
    }

    /** The Manchester parser hands over everything at its end, in no order. */
    @Override
    public ChangeDetails applyChangesAndGetDetails(List<? extends OWLOntologyChange> changes) {
        changes.stream()
                .filter(OWLOntologyChange::isAxiomChange)
                .map(OWLOntologyChange::getAxiom)
                .sorted(Comparator.<OWLAxiom>comparingLong(lines).thenComparing(Comparator.naturalOrder()))
                .forEach(axiom -> addAxiom(ontology, axiom));
        changes.stream().filter(AddOntologyAnnotation.class::isInstance).forEach(this::applyChange);
        return new ChangeDetails(ChangeApplied.SUCCESSFULLY, changes);
    }

    private Node node(IRI iri) {
        return document.iri(iri.toString(), line);
    }

    private final class Translator extends RDFTranslator {
        Translator() {
            super(
                    Recorder.this,
                    ontology,
                    null,
                    false,
                    individual -> true,
                    axiom -> true,
                    new AtomicInteger(),
                    new IdentityHashMap<>(),
                    new HashSet<>());
        }

        @Override
        protected void addTriple(RDFResource subject, RDFResourceIRI predicate, RDFNode object) {
            document.add(convert(subject), convert(predicate).key(), convert(object), line);
        }

        private Node convert(RDFNode term) {
            if (term instanceof RDFLiteral literal) {
                return document.literal(
                        literal.getLexicalValue(), literal.getDatatype().toString(), literal.getLang(), line);
            }
            return term.isAnonymous() ? document.blank(term.getIRI().toString()) : node(term.getIRI());
        }
    }
}
