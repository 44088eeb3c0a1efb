package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.ontology.Samples.FIRE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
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

        assertThat(FIRE.mismatchesWith(game)).isEmpty();
        assertThat(game.mismatchesWith(FIRE))
                .contains(
                        "In the game, there is no sense 'smell'.",
                        "In the game, there is no class Smoke (urn:ciga:fire#Smoke).",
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
            :Exit a owl:Class            | <urn:x#Exit> a owl:Class . :Exit a owl:Class | Exit must be called fire:Exit, because another term shares its name
            """)
    void aChangeThatAMindWouldTripOnIsToldOnce(String original, String replacement, String difference)
            throws IOException {
        assertThat(FIRE.mismatchesWith(fireWith(original, replacement)))
                .containsExactly("In the game, " + difference + ".");
    }

    @Test
    void tighterBoundsMatterOnlyForWhatAMindSends() {
        String ontology = ":Run rdfs:subClassOf ciga:Action . :Car rdfs:subClassOf ciga:Object ."
                + " :speed rdfs:domain [ owl:unionOf ( :Run :Car ) ] ; rdfs:range ";

        assertThat(Samples.parse(ontology + "xsd:int .").mismatchesWith(Samples.parse(ontology + "xsd:byte .")))
                .containsExactly("In the game, Run has 'speed' limited to a whole number >= -128 and <= 127.");
    }

    private static final String YARD = """
            :Cart rdfs:subClassOf ciga:Object ; ciga:affords :Push .
            :Barrow rdfs:subClassOf :Cart .
            :Laden ciga:condition "Cart and load > 5 and not empty" .
            :Move rdfs:subClassOf ciga:Action .
            :Push rdfs:subClassOf :Move ; ciga:needs ciga:hands .
            :load rdfs:domain :Cart ; rdfs:range xsd:short ; ciga:unit "kg" .
            :empty rdfs:domain :Cart ; rdfs:range xsd:boolean .
            :wood rdfs:domain :Cart ; rdfs:range [ owl:oneOf ( "oak" "ash" ) ] .
            :force rdfs:range xsd:short ; rdfs:domain :Push .
            :gait rdfs:domain :Push ; rdfs:range [ owl:oneOf ( "walk" "run" ) ] .
            :gear rdfs:domain :Push ; rdfs:range [ owl:oneOf ( 1 2 ) ] .
            :target a owl:ObjectProperty ; rdfs:domain :Push ; rdfs:range :Cart .
            """;

    private static List<String> changes(String older, String newer) {
        return Samples.parse(older).differencesIn(Samples.parse(newer)).stream()
                .map(change ->
                        (change.breaksMinds() ? "M" : "-") + (change.breaksGames() ? "G " : "- ") + change.text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            xsd:short ; ciga:unit   | xsd:byte ; ciga:unit          | -G Cart has 'load' limited to a whole number >= -128 and <= 127
            xsd:short ; ciga:unit   | xsd:integer ; ciga:unit       | M- Cart has 'load' widened to a whole number
            xsd:short ; ciga:unit   | xsd:unsignedShort ; ciga:unit | MG Cart has 'load' changed to a whole number >= 0 and <= 65535
            xsd:short ; rdfs:domain | xsd:byte ; rdfs:domain        | M- Push has 'force' limited to a whole number >= -128 and <= 127
            xsd:short ; rdfs:domain | xsd:integer ; rdfs:domain     | -G Push has 'force' widened to a whole number
            xsd:short ; rdfs:domain | xsd:float ; rdfs:domain       | MG Push has 'force' as a float, not as an integer
            "ash"                   | ~~                            | MG Cart has 'wood' without the choice 'ash'
            "ash"                   | "ash" "elm"                   | M- Cart has 'wood' with the new choice 'elm'
            "run"                   | ~~                            | M- Push has 'gait' without the choice 'run'
            "run"                   | "run" "trot"                  | -G Push has 'gait' with the new choice 'trot'
            ( 1 2 )                 | ( 1 2 3 )                     | -G Push has 'gear' widened to one of 1, 2, 3
            rdfs:range :Cart        | rdfs:range :Barrow            | M- Push has 'target' referring to 'Barrow', not to 'Cart'
            rdfs:range :Cart        | rdfs:range ciga:Object        | -G Push has 'target' referring to 'Object', not to 'Cart'
            "kg"                    | "lb"                          | MG Cart has 'load' in 'lb', not in 'kg'
            load > 5                | load > 6                      | M- Laden is defined as 'Cart and load > 6 and not empty', not as 'Cart and load > 5 and not empty'
            ciga:hands              | ciga:hands , ciga:legs        | M- Push needs 'legs'
            ; ciga:needs ciga:hands | ~~                            | -G Push does not need 'hands'
            ; ciga:affords :Push    | ~~                            | M- Cart does not afford Push
            :Push rdfs:subClassOf :Move | :Push rdfs:subClassOf ciga:Action | MG Push is not a subclass of Move
            :Barrow rdfs:subClassOf :Cart . | ~~                    | MG there is no class Barrow (urn:test:game#Barrow)
            """)
    void aChangeIsToldOnceWithWhomItBreaks(String original, String replacement, String change) {
        assertThat(changes(YARD, YARD.replace(original, replacement))).containsExactly(change);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            :Pull rdfs:subClassOf :Move                    | -G Pull is a new action, which a game must implement
            :Shove rdfs:subClassOf :Push                   | -- Shove is a new action, which runs as Push
            :Sack rdfs:subClassOf ciga:Object              | -- Sack is a new class
            :age rdfs:domain :Cart ; rdfs:range xsd:int    | -- Cart has the new attribute 'age'
            :Barrow ciga:affords :Move                     | -- Barrow newly affords Move
            :Cart rdfs:comment "On wheels."                | -- Cart has other comments or annotations
            :load ciga:perceptibility ciga:visual , ciga:tactile | -- Cart has 'load' open to the tactile sense
            :Cart rdfs:subClassOf [ owl:onProperty :load ; owl:cardinality 1 ]  | -G Cart requires 'load'
            :Push rdfs:subClassOf [ owl:onProperty :force ; owl:cardinality 1 ] | M- Push requires 'force'
            """)
    void anAdditionBreaksOnlyWhoMustNowDoMore(String axiom, String change) {
        assertThat(changes(YARD, YARD + axiom + " .")).containsExactly(change);
    }

    @Test
    void theFirstActionOfAllMustBeImplemented() {
        assertThat(changes(Samples.CRATES, Samples.CRATES + ":Hop rdfs:subClassOf ciga:Action ."))
                .containsExactly("-G Hop is a new action, which a game must implement");
    }

    @Test
    void anArgumentThatIsNoLongerRequiredBreaksGames() {
        assertThat(changes(YARD + ":Push rdfs:subClassOf [ owl:onProperty :force ; owl:cardinality 1 ] .", YARD))
                .containsExactly("-G Push does not require 'force'");
    }

    @Test
    void aNewPrefixIsToldOnceAndKeepsNoMindOut() {
        Schema older = Samples.parse(YARD);
        Schema newer = Schema.fromJson(older.toJson().replace("\"prefix\":\"game\"", "\"prefix\":\"yard\""));

        assertThat(older.differencesIn(newer))
                .containsExactly(new Difference("the prefix 'game' is 'yard'", true, true));
        assertThat(older.mismatchesWith(newer)).isEmpty();
    }

    @Test
    void theSameMeaningInAnotherOrderIsNoChange() {
        assertThat(changes(YARD, YARD.replace("load > 5 and not empty", "not empty and load > 5")))
                .isEmpty();
    }

    @Test
    void aNewNameIsToldOnceAndNotAgainForTheConditionsThatUseIt() {
        // The IRIs end in ids, because a term also answers to the end of its IRI.
        String json = Samples.parse(YARD).toJson().replace("#Cart", "#ID_0001").replace("#load", "#ID_0002");
        Schema older = Schema.fromJson(json);
        Schema newer = Schema.fromJson(json.replace("Cart", "Wagon").replace("load", "cargo"));

        assertThat(older.differencesIn(newer))
                .containsExactly(
                        new Difference("Cart must be called Wagon", true, true),
                        new Difference("Cart has 'load' under the name 'cargo'", true, true));
    }
}
