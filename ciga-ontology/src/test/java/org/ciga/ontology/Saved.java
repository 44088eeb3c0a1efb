package org.ciga.ontology;

import java.util.Collection;
import java.util.Set;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFWriter;
import org.semanticweb.owlapi.formats.FunctionalSyntaxDocumentFormat;
import org.semanticweb.owlapi.formats.ManchesterSyntaxDocumentFormat;
import org.semanticweb.owlapi.formats.OWLXMLDocumentFormat;
import org.semanticweb.owlapi.formats.RDFXMLDocumentFormat;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParserFactory;
import org.semanticweb.owlapi.functional.renderer.FunctionalSyntaxStorerFactory;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.io.StringDocumentTarget;
import org.semanticweb.owlapi.manchestersyntax.renderer.ManchesterSyntaxStorerFactory;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataIntersectionOf;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDataUnionOf;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLImportsDeclaration;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.model.OWLOntologyStorageException;
import org.semanticweb.owlapi.owlxml.renderer.OWLXMLStorerFactory;
import org.semanticweb.owlapi.rdf.rdfxml.renderer.RDFXMLStorerFactory;
import org.semanticweb.owlapi.rdf.turtle.parser.TurtleOntologyParserFactory;
import org.semanticweb.owlapi.rdf.turtle.renderer.TurtleStorerFactory;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** The six syntaxes, each written as Protégé writes it: by the OWL API, with the core vocabulary imported. */
enum Saved {
    RDF_XML,
    TURTLE,
    OWL_XML,
    FUNCTIONAL,
    MANCHESTER,
    JSON_LD;

    /** HermiT simplifies some expressions to junctions of nothing, which the OWL API has since come to refuse. */
    private static final class LenientFactory extends OWLDataFactoryImpl {
        @Override
        public OWLObjectUnionOf getOWLObjectUnionOf(Collection<? extends OWLClassExpression> operands) {
            return super.getOWLObjectUnionOf(operands.isEmpty() ? Set.of(getOWLNothing()) : operands);
        }

        @Override
        public OWLObjectIntersectionOf getOWLObjectIntersectionOf(Collection<? extends OWLClassExpression> operands) {
            return super.getOWLObjectIntersectionOf(operands.isEmpty() ? Set.of(getOWLThing()) : operands);
        }

        @Override
        public OWLDataUnionOf getOWLDataUnionOf(Collection<? extends OWLDataRange> operands) {
            return super.getOWLDataUnionOf(
                    operands.isEmpty() ? Set.of(getOWLDataComplementOf(getTopDatatype())) : operands);
        }

        @Override
        public OWLDataIntersectionOf getOWLDataIntersectionOf(Collection<? extends OWLDataRange> operands) {
            return super.getOWLDataIntersectionOf(operands.isEmpty() ? Set.of(getTopDatatype()) : operands);
        }
    }

    /** Opens Turtle or functional syntax that imports at most the core. Another import is kept, and is not loaded. */
    static OWLOntology open(String text) {
        OWLOntologyManager manager = new OWLOntologyManagerImpl(new LenientFactory(), new ReentrantReadWriteLock()) {
            @Override
            public void makeLoadImportRequest(OWLImportsDeclaration declaration, OWLOntologyLoaderConfiguration how) {
                if (contains(declaration.getIRI())) {
                    super.makeLoadImportRequest(declaration, how);
                }
            }
        };
        manager.getOntologyFactories().add(new OWLOntologyFactoryImpl(new NonConcurrentOWLOntologyBuilder()));
        manager.getOntologyParsers().add(new OWLFunctionalSyntaxOWLParserFactory(), new TurtleOntologyParserFactory());
        manager.getOntologyStorers()
                .add(
                        new RDFXMLStorerFactory(),
                        new TurtleStorerFactory(),
                        new OWLXMLStorerFactory(),
                        new FunctionalSyntaxStorerFactory(),
                        new ManchesterSyntaxStorerFactory());
        try {
            manager.loadOntologyFromOntologyDocument(
                    Samples.ROOT.resolve("ontologies/core.ttl").toFile());
            return manager.loadOntologyFromOntologyDocument(new StringDocumentSource(text));
        } catch (OWLOntologyCreationException e) {
            throw new AssertionError(e);
        }
    }

    String from(String turtle) {
        OWLOntology ontology = open(turtle);
        OWLDocumentFormat target = switch (this) {
            case RDF_XML -> new RDFXMLDocumentFormat();
            case TURTLE, JSON_LD -> new TurtleDocumentFormat();
            case OWL_XML -> new OWLXMLDocumentFormat();
            case FUNCTIONAL -> new FunctionalSyntaxDocumentFormat();
            case MANCHESTER -> new ManchesterSyntaxDocumentFormat();
        };
        target.asPrefixOWLDocumentFormat()
                .copyPrefixesFrom(ontology.getNonnullFormat().asPrefixOWLDocumentFormat());
        StringDocumentTarget saved = new StringDocumentTarget();
        try {
            ontology.saveOntology(target, saved);
        } catch (OWLOntologyStorageException e) {
            throw new AssertionError(e);
        }
        return this == JSON_LD
                ? RDFWriter.source(RDFParser.fromString(saved.toString(), Lang.TURTLE)
                                .toGraph())
                        .lang(Lang.JSONLD)
                        .asString()
                : saved.toString();
    }
}
