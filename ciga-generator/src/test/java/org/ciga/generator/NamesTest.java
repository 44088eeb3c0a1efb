package org.ciga.generator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.ciga.ontology.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' code holds these names, so a change to any is a breaking one. */
class NamesTest {

    @ParameterizedTest
    @CsvSource({
        "fire door, FireDoor, fireDoor, FIRE_DOOR",
        "pick-up_now, PickUpNow, pickUpNow, PICK_UP_NOW",
        "HP, HP, hp, HP",
        "URLPath, URLPath, urlPath, URL_PATH",
        "3rd, N3rd, n3rd, N3RD",
        "Höhe, Hohe, hohe, HOHE",
        "Ho\u0308he, Hohe, hohe, HOHE",
        "вода, Voda, voda, VODA",
        "火, Huo, huo, HUO",
        "+, Unnamed, unnamed, UNNAMED"
    })
    void aNameIsSpeltInAscii(String name, String type, String method, String constant) {
        assertThat(List.of(Identifiers.type(name), Identifiers.method(name), Identifiers.constant(method)))
                .containsExactly(type, method, constant);
    }

    private static List<String> classNames(String... names) {
        Schema schema = Samples.of(Arrays.stream(names)
                .map(name -> ":" + name + " a owl:Class ; rdfs:subClassOf ciga:Object .")
                .collect(joining("\n")));
        Contract contract = new Contract(schema, new Packages("p"));
        return Arrays.stream(names)
                .map(name -> contract.name(schema.concept("urn:test:farm#" + name)))
                .toList();
    }

    @Test
    void aReservedClassNameGainsAnUnderscore() {
        assertThat(classNames("Object", "String", "Action", "Con", "Entity"))
                .containsExactly("Object_", "String_", "Action_", "Con_", "Entity");
    }

    @Test
    void ofRivalsTheOneThatIsSpeltJustSoKeepsItsNameAndMoreRivalsRenameNone() {
        List<String> two = classNames("FireDoor", "fire-door");
        assertThat(two).containsExactly("FireDoor", "FireDoor_B135");
        assertThat(classNames("FireDoor", "fire-door", "fire_Door", "Aardvark")).startsWith(two.get(0), two.get(1));
    }

    @Test
    void classesThatDifferOnlyInCaseBothGainASuffix() {
        assertThat(classNames("Door", "DOOR")).allMatch(name -> name.matches("(Door|DOOR)_[0-9A-F]{4}"));
    }

    @Test
    void anAttributeGivesWayOnlyWhereItMust() {
        Schema schema = Samples.of("""
                :Box  a owl:Class ; rdfs:subClassOf ciga:Object ,
                    [ a owl:Restriction ; owl:onProperty :value ; owl:allValuesFrom xsd:float ] .
                :Jump a owl:Class ; rdfs:subClassOf ciga:Action .
                :Note a owl:Class ; rdfs:subClassOf ciga:Object ,
                    [ a owl:Restriction ; owl:onProperty :value ; owl:allValuesFrom xsd:string ] .
                :value a owl:DatatypeProperty .
                :class a owl:DatatypeProperty ; rdfs:domain :Box ; rdfs:range xsd:int .
                :type  a owl:DatatypeProperty ; rdfs:domain :Box ; rdfs:range xsd:int .
                :distance a owl:DatatypeProperty ; rdfs:range xsd:int ;
                    rdfs:domain [ a owl:Class ; owl:unionOf ( :Box :Jump ) ] .
                :box a owl:DatatypeProperty ; rdfs:domain :Note ; rdfs:range [ a rdfs:Datatype ; owl:oneOf ( "in" ) ] .
                """);
        Contract contract = new Contract(schema, new Packages("p"));

        assertThat(getters(contract, "Box")).endsWith("class_", "distance_", "type", "value");
        assertThat(getters(contract, "Note")).endsWith("box", "value");
        assertThat(getters(contract, "Jump")).endsWith("distance");
        assertThat(contract.enumerations())
                .map(each -> each.type().simpleName())
                .containsExactly("BoxChoice");
    }

    private static List<String> getters(Contract contract, String className) {
        return contract.schema().concept(className).attributes().stream()
                .map(attribute -> contract.members().name(contract.member(attribute)))
                .toList();
    }
}
