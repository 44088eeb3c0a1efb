package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.ciga.ontology.Samples.parseCleanly;

import java.util.List;
import org.junit.jupiter.api.Test;

class AnnotationsTest {
    static final String ANNOTATED = """
            :smell a ciga:Sense .
            :Noise rdfs:subClassOf ciga:Event ; ciga:perceptibility ciga:auditory ; ciga:salient true ; ciga:defaultLoudness 70 .
            :Whiff rdfs:subClassOf :Noise ; ciga:perceptibility :smell , "aura" ; ciga:salient false .
            :Sneeze rdfs:subClassOf :Whiff , :Noise .
            :Grab rdfs:subClassOf ciga:Action ; ciga:needs ciga:hands .
            :Climb rdfs:subClassOf :Grab ; ciga:needs ciga:legs , "tail" .
            :Rare a owl:Class .
            :lore a owl:AnnotationProperty .
            :Bench a owl:Class , :Rare ; rdfs:subClassOf ciga:Object ; :lore "old" , :Climb ;
                rdfs:comment "Eine Bank."@de , "A bench."@en ;
                ciga:slot [ rdfs:label "left" ; ciga:offset "[-1, 0.5, 0]" ] .
            :Pew rdfs:subClassOf :Bench ; ciga:slot :aisle .
            :aisle a ciga:Slot ; ciga:forAction :Climb .
            :wear rdfs:domain :Bench ; rdfs:range xsd:float ; :lore "hidden" ; ciga:smallestChange 0.1 .
            """;
    private static final Schema SCHEMA = parseCleanly(ANNOTATED);

    @Test
    void sensesAndResourcesAreOpenSets() {
        assertThat(SCHEMA.senses()).containsExactly("visual", "auditory", "tactile", "self", "aura", "smell");
        assertThat(SCHEMA.resources()).containsExactly("legs", "hands", "voice", "tail");
    }

    @Test
    void theNearestClassDecidesHowAnEventIsPerceived() {
        Concept sneeze = SCHEMA.concept("Sneeze");

        assertThat(sneeze.senseMask()).isEqualTo(0b110000);
        assertThat(sneeze.isSalient()).isFalse();
        assertThat(sneeze.loudness()).hasValue(70);
        assertThat(SCHEMA.concept("Noise").isSalient()).isTrue();
        assertThat(SCHEMA.concept("Event").senses()).containsExactly("visual");
    }

    @Test
    void needsAndSlotsAddUp() {
        assertThat(SCHEMA.concept("Climb").resources()).containsExactly("legs", "hands", "tail");
        assertThat(SCHEMA.concept("Pew").slots()).extracting(Slot::name).containsExactly("aisle", "left");
    }

    @Test
    void aSidewaysSlotTurnsAboutTheUprightAxis() {
        Slot left = SCHEMA.concept("Bench").slots().get(0);

        assertThat(left.positionOn(Vec3.ZERO, new Vec3(1, 7, 0))).isEqualTo(new Vec3(0, 0.5, 1));
    }

    @Test
    void aDesignersOwnAnnotationsStayReadable() {
        Concept bench = SCHEMA.concept("Bench");

        assertThat(bench.annotations()).containsExactly(entry("lore", List.of("Climb", "old")));
        assertThat(bench.attribute("wear").annotations()).containsExactly(entry("lore", List.of("hidden")));
        assertThat(bench.metaClasses()).containsExactly("Rare");
        assertThat(bench.description()).isEqualTo("A bench.");
        assertThat(SCHEMA.concept("Rare").kind()).isEqualTo(Concept.Kind.OTHER);
    }
}
