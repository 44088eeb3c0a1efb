package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.ciga.ontology.Condition.Truth;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.semanticweb.HermiT.ReasonerFactory;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** Compares compiled definitions with HermiT. For more worlds than CI tries, pass {@code -Dciga.seeds=1000}. */
class ReasonerTest {
    private static final int OBJECTS_IN_A_WORLD = 4;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("ciga.seeds", 15));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFullyDescribedObjectIsInJustTheClassesThatAReasonerPutsItIn(long seed) {
        RandomWorld world = new RandomWorld(seed);
        Schema schema = Ontologies.parse(world.ontology(""));
        assertThat(schema.warnings()).as(world.ontology("")).noneMatch(warning -> warning.contains("ignored"));

        for (int i = 0; i < OBJECTS_IN_A_WORLD; i++) {
            RandomWorld.Described object = world.object();
            Term term = schema.concept(object.className()).term(object.values());
            OWLReasoner reasoner = new ReasonerFactory().createReasoner(Saved.open(world.ontology(object.axioms())));
            assertThat(reasoner.isConsistent()).isTrue();
            for (String name : world.definedClasses()) {
                Concept defined = schema.concept(name);
                assertThat(defined.condition().evaluate(term))
                        .as(
                                "whether %s is %s, read as %s, in%n%s",
                                term, name, defined.definition(), world.ontology(""))
                        .isEqualTo(verdict(reasoner, defined));
            }
            reasoner.dispose();
        }
    }

    /** The object is closed, so one of the two must follow. */
    private static Truth verdict(OWLReasoner reasoner, Concept defined) {
        OWLDataFactory owl = reasoner.getRootOntology().getOWLOntologyManager().getOWLDataFactory();
        OWLClass type = owl.getOWLClass(defined.iri());
        OWLIndividual it = owl.getOWLNamedIndividual("urn:test:game#it");
        boolean mayBeIn = reasoner.isSatisfiable(owl.getOWLObjectIntersectionOf(owl.getOWLObjectOneOf(it), type));
        boolean mayBeOut = reasoner.isSatisfiable(
                owl.getOWLObjectIntersectionOf(owl.getOWLObjectOneOf(it), type.getObjectComplementOf()));
        assertThat(mayBeIn).as("whether it may be %s", defined).isNotEqualTo(mayBeOut);
        return mayBeIn ? Truth.TRUE : Truth.FALSE;
    }
}
