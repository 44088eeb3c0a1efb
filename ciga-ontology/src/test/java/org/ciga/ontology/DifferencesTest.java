package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.ontology.Samples.FIRE;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferencesTest {
    private static Schema fireWith(String original, String replacement) throws IOException {
        String text = Files.readString(Samples.FIRE_FILE);
        assertThat(text).contains(original);
        return Ontologies.parse(text.replace(original, replacement));
    }

    @Test
    void whatTheGameAddsIsNoDifference() throws IOException {
        Schema game = fireWith("\"ordinary\" \"electrical\" ) ] ;", """
                "ordinary" "electrical" "grease" ) ] .
                :Smoke rdfs:subClassOf ciga:Object ; ciga:affords :Say .
                :pace rdfs:domain :MoveTo ; rdfs:range xsd:float .
                :kind ciga:perceptibility "smell" ;
                """);

        assertThat(FIRE.differencesFrom(game)).isEmpty();
        assertThat(game.differencesFrom(FIRE))
                .contains(
                        "The game has no sense 'smell'.",
                        "The game has no class Smoke (urn:ciga:fire#Smoke).",
                        "In the game, Fire has 'kind' without the choice 'grease'.",
                        "In the game, MoveTo has no attribute 'pace'.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rdfs:range xsd:float         | rdfs:range xsd:int       | Fire has 'heat' as an integer, not as a float
            "°C"                         | "K"                      | Fire has 'heat' in 'K', not in '°C'
            ciga:visual , ciga:tactile   | ciga:tactile             | PhysicalObject has 'size' hidden from the visual sense
            age < 12                     | age < 16                 | Child is defined as 'Human and age < 16', not as 'Human and age < 12'
            ciga:affords :OpenDoor ;     | ;                        | Door does not afford OpenDoor
            ciga:slot :doorstep ;        | ;                        | Door has no slot 'doorstep'
            :PhysicalObject , ciga:Embodiment | :PhysicalObject     | Human is not a subclass of Embodiment
            owl:someValuesFrom :Door     | owl:someValuesFrom :ClosedDoor | OpenDoor has 'target' referring to 'ClosedDoor', not to 'Door'
            ciga:needs ciga:voice        | rdfs:subClassOf [ owl:onProperty ciga:loudness ; owl:cardinality 1 ] | Say requires 'loudness'
            :Exit a owl:Class            | <urn:x#Exit> a owl:Class . :Exit a owl:Class | Exit must be called fire:Exit
            """)
    void aChangeThatAMindWouldTripOnIsToldOnce(String original, String replacement, String difference)
            throws IOException {
        assertThat(FIRE.differencesFrom(fireWith(original, replacement)))
                .containsExactly("In the game, " + difference + ".");
    }

    @Test
    void tighterBoundsMatterOnlyForWhatAMindSends() {
        String ontology = ":Run rdfs:subClassOf ciga:Action . :Car rdfs:subClassOf ciga:Object ."
                + " :speed rdfs:domain [ owl:unionOf ( :Run :Car ) ] ; rdfs:range ";

        assertThat(Samples.parse(ontology + "xsd:int .").differencesFrom(Samples.parse(ontology + "xsd:byte .")))
                .containsExactly("In the game, Run has 'speed' limited to a whole number >= -128 and <= 127.");
    }
}
