package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.ciga.ontology.Samples.parseCleanly;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabelsTest {
    private static final String LABELLED = """
            :ID_0001 rdfs:subClassOf ciga:Object ; rdfs:label "Café door" ; ciga:slot :ID_0008 ; :ID_0009 :ID_0004 .
            :ID_0002 a owl:ObjectProperty ; rdfs:label "réglage" ; rdfs:domain :ID_0001 ; rdfs:range :ID_0003 ;
                ciga:perceptibility :ID_0006 .
            :ID_0003 a owl:Class ; rdfs:label "State" .
            :ID_0004 a :ID_0003 ; rdfs:label "fermée" .
            :ID_0005 a :ID_0003 ; rdfs:label "wide open" .
            :ID_0006 a ciga:Sense ; rdfs:label "sixth sense" .
            :ID_0007 ciga:condition "`Café door` and réglage = fermée" ; rdfs:label "Shut door" .
            :ID_0008 a ciga:Slot ; rdfs:label "door step" .
            :ID_0009 a owl:AnnotationProperty ; rdfs:label "starts as" .
            """;

    @ParameterizedTest
    @CsvSource(textBlock = """
            R7wdHfhvGV0UKGTxM8G87nj,                       the label
            RDSJKxLFAZGKmQwErTyUiO,                        the label
            GO_0008150,                                    the label
            C12345,                                        the label
            Q42,                                           the label
            17,                                            the label
            OWLClass_0a1b2c3d_4e5f_6a7b_8c9d_0e1f2a3b4c5d, the label
            RemoteControlledVehicle,                       RemoteControlledVehicle
            Robot2000,                                     Robot2000
            Fire%20door,                                   Fire door
            """)
    void aLabelNamesATermOnlyWhereItsIriEndsInAnId(String end, String name) {
        String iri = "urn:test:game#" + end;
        Schema schema = parseCleanly("<" + iri + "> a owl:Class ; rdfs:label \" the\\n label \" .");

        assertThat(schema.concept(iri).name()).isEqualTo(name);
        assertThat(schema.concept("game:" + name)).isSameAs(schema.concept(end));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rdfs:label "Porte"@fr , "Door"@en , "Gate"                         | Gate
            rdfs:label "Porte"@fr , "Gate"@en-GB , "Portal"@en , "Tor"@de      | Portal
            rdfs:label "Porte"@fr , "Tor"@de , "Ausgang"@de , " "              | Ausgang
            <http://www.w3.org/2004/02/skos/core#prefLabel> "Door"             | Door
            rdfs:comment "It has no label."                                    | ID_0001
            """)
    void theLabelIsChosenByLanguageAndThenByText(String labels, String name) {
        assertThat(parseCleanly(":ID_0001 a owl:Class ; " + labels + " .")
                        .concept("ID_0001")
                        .name())
                .isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({"NFC, NFD", "NFD, NFC", "NFD, NFD"})
    void everySortOfTermTakesItsLabelAndEitherFormOfAnAccentFindsIt(Normalizer.Form saved, Normalizer.Form typed) {
        UnaryOperator<String> type = text -> Normalizer.normalize(text, typed);
        Schema schema = Schema.fromJson(
                parseCleanly(Normalizer.normalize(LABELLED, saved)).toJson());
        Concept door = schema.concept(type.apply("Café door"));
        Attribute state = door.attribute(type.apply("réglage"));
        Term shut = door.term(Map.of(type.apply("réglage"), type.apply("fermée")));

        assertThat(state.choices()).containsExactly("fermée", "wide open");
        assertThat(state.senses()).containsExactly("sixth sense");
        assertThat(door.slots()).extracting(Slot::name).containsExactly("door step");
        assertThat(door.annotations()).containsEntry("starts as", List.of("fermée"));
        assertThat(shut.matches(type.apply("`Shut door` and réglage = \"fermée\"")))
                .isTrue();
    }

    @Test
    void termsWithOneLabelAllStayReachableAndTheLabelAloneIsAmbiguous() {
        Schema schema = parseCleanly("""
                :ID_0001 a owl:Class ; rdfs:label "Bank" . :ID_0002 a owl:Class ; rdfs:label "Bank" .
                other:ID_0001 a owl:Class ; rdfs:label "Bank" .
                other:ID_0002 a owl:Class ; rdfs:label "other:Bank" .
                """);

        assertThat(schema.concepts()).allMatch(concept -> schema.concept(concept.name()) == concept);
        assertThat(schema.concept("game:ID_0002").name()).isEqualTo("Bank (ID_0002)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> schema.condition("Bank"))
                .withMessage("column 1: ambiguous class 'Bank'; write Bank (ID_0001) or Bank (ID_0002) or other:Bank");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> schema.concept("game:Bank"))
                .withMessageContaining("ambiguous");
    }

    @Test
    void choicesClashOnlyWithinOneEnumeration() {
        Concept flag = parseCleanly("""
                :Flag rdfs:subClassOf ciga:Object . :Colour a owl:Class . :Team a owl:Class .
                :colour rdfs:domain :Flag ; rdfs:range :Colour . :team rdfs:domain :Flag ; rdfs:range :Team .
                :ID_0001 a :Colour ; rdfs:label "red" .
                :ID_0002 a :Team ; rdfs:label "red" . other:red a :Team .
                """).concept("Flag");

        assertThat(flag.attribute("colour").choices()).containsExactly("red");
        assertThat(flag.attribute("team").choices()).containsExactly("game:red", "other:red");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Shut door", "'Shut door'"})
    void aNameWithSpacesOutsideBackticksIsToldHowToWriteIt(String condition) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parseCleanly(LABELLED).condition(condition))
                .withMessageContaining("backticks");
    }
}
