package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.parse;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticsTest {
    private static final String BOX = ":Box rdfs:subClassOf ciga:Object . :Kick rdfs:subClassOf ciga:Action .\n";

    @Test
    void allErrorsComeAtOnceWithTheirLines() {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> parse(BOX + """
                        :Box ciga:affords :Kik .
                        :Box ciga:perceptability ciga:visual .
                        :Big ciga:condition "Box and loudnes > 1" .
                        :Bad ciga:condition "Box and" .
                        :Both rdfs:subClassOf :Box , :Kick .
                        :Kick ciga:defaultLoudness "loud" .
                        :Box ciga:slot [ rdfs:label "top" ; ciga:offset "0 1" ] .
                        :Kick ciga:needs ciga:visual .
                        :Kick ciga:salient true , false .
                        :Kick ciga:affords :Box .
                        """))
                .withMessageStartingWith("10 errors:")
                .withMessageContainingAll(
                        "line 3: in 'Box affords Kik', unknown action 'Kik'; did you mean 'Kick'?",
                        "line 4: the core vocabulary has no 'ciga:perceptability'; did you mean 'ciga:perceptibility'?",
                        "line 5: in the definition 'Box and loudnes > 1' of Big, column 9: unknown attribute 'loudnes'",
                        "line 6: in 'Bad condition \"Box and\"', column 8: expected",
                        "line 7: Both lies under ciga:Object and ciga:Action",
                        "line 8: in 'Kick defaultLoudness \"loud\"', 'loud' is not a finite number",
                        "line 9: in '[ label \"top\" offset \"0 1\" ]', '0 1' is not three numbers",
                        "line 10: in 'Kick needs visual', the value must be one of legs, hands, voice",
                        "line 11: in 'Kick salient \"false\"', ciga:salient is given a second value",
                        "line 12: in 'Kick affords Box', Box is not an action");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            :Lid rdfs:subClassOf :Boxx .                                        | used but never declared; did you mean 'Box'?
            :Lid a owl:Class ; rdfs:subclassOf :Box .                           | ignored 'Lid subclassOf Box'
            :Box ciga:unit "m" .                                                | ciga:unit has no meaning in this place
            :Box owl:disjointWith :Kick .                                       | ignored owl:disjointWith (1 in all
            [ a owl:AllDisjointClasses ; owl:members ( :Box :Kick ) ] .         | ignored owl:AllDisjointClasses
            [ owl:complementOf :Box ] rdfs:subClassOf :Kick .                   | ignored '[ complementOf Box subClassOf Kick ]'
            :Box rdfs:subClassOf [ owl:complementOf :Kick ] .                   | a superclass must be
            :Box rdfs:subClassOf [ owl:onProperty ciga:facing ; owl:hasSelf true ] . | hasSelf
            :Box rdfs:subClassOf [ owl:onProperty ciga:facing ; owl:hasValue 3 ] .   | mixes vector values with integer
            :Box rdfs:subClassOf _:x . _:x owl:complementOf _:x .               | 48 levels
            :Box owl:oneOf ( :a :b ) .                                          | the game decides
            :lidded a owl:DatatypeProperty ; rdfs:range xsd:boolean .           | no class has the property lidded
            :mass rdfs:domain :Box , :Kick ; rdfs:range xsd:float .             | one domain that is their union
            :note a owl:DatatypeProperty ; rdfs:domain :Box .                   | has no range
            :made a owl:DatatypeProperty ; rdfs:domain :Box ; rdfs:range xsd:date . | xsd:date is not among the types
            :code rdfs:domain :Box ; rdfs:range [ owl:onDatatype xsd:string ; owl:withRestrictions ( [ xsd:pattern "a" ] ) ] . | xsd:pattern
            :Kick ciga:perceptibility "Visual" .                                | did you mean 'visual'?
            :box1 a :Box .                                                      | what is said of individuals
            <urn:test:game> a owl:Ontology ; owl:imports <urn:test:lost> .      | the import <urn:test:lost> was not found
            """)
    void whatHasNoEffectIsOneWarningThatNamesIt(String axiom, String warning) {
        assertThat(parse(BOX + axiom).warnings())
                .singleElement()
                .asString()
                .startsWith("ontology, line 3: ")
                .contains(warning);
    }

    @Test
    void aSyntaxErrorNamesItsLineAndColumn() {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> parse(BOX + ":Lid a owl:Class\n:Pot a owl:Class ."))
                .withMessageStartingWith("ontology, line 4, column 1: not valid Turtle");
    }

    @Test
    void sensesMustFitInAMask() {
        String own = IntStream.range(0, 28)
                .mapToObj(i -> ":s%02d a ciga:Sense . ".formatted(i))
                .collect(Collectors.joining());
        Schema full = parse(own + BOX + ":Kick ciga:perceptibility :s27 .");

        assertThat(full.concept("Kick").senses()).containsExactly("s27");
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> parse(own + ":more a ciga:Sense ."))
                .withMessageContaining("at most 32 senses");
    }

    @Test
    void aLoopOfSubclassesMeansThatTheyAreEquivalent() {
        Schema schema = Samples.parseCleanly(
                BOX + ":Case owl:equivalentClass :Box . :Chest rdfs:subClassOf :Box . :Box rdfs:subClassOf :Chest .");

        assertThat(Samples.names(schema.concept("Case").ancestors()))
                .containsExactlyInAnyOrder("Box", "Chest", "Object");
        assertThat(schema.concept("Box").isA(schema.concept("Case"))).isTrue();
    }
}
