package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.FIRE;
import static org.ciga.ontology.Samples.HEADER;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SyntaxesTest {
    private static final String RICH = HEADER + """
            :Chest a owl:Class ; rdfs:subClassOf ciga:Object ; ciga:affords :Loot ; ciga:slot :front ;
                rdfs:comment '''Says "<&>",
            on two lines.'''@en ; :rarity "rare" .
            [ a owl:Axiom ; owl:annotatedSource :Chest ; owl:annotatedProperty ciga:affords ;
              owl:annotatedTarget :Loot ; ciga:when "metal = gold" , "coins.count > 2" ] .
            :rarity a owl:AnnotationProperty .
            :front a owl:NamedIndividual , ciga:Slot ; ciga:offset "0 0 1"^^ciga:vector .
            :Loot a owl:Class ; rdfs:subClassOf ciga:Action ; ciga:perceptibility :smell ; ciga:defaultLoudness 42.5 .
            :smell a owl:NamedIndividual , ciga:Sense .
            :Metal a owl:Class ; owl:equivalentClass [ a owl:Class ; owl:oneOf ( :tin :gold :iron ) ] .
            :tin a owl:NamedIndividual . :gold a owl:NamedIndividual . :iron a owl:NamedIndividual .
            :metal a owl:ObjectProperty ; rdfs:domain :Chest ; rdfs:range :Metal .
            :locks a owl:DatatypeProperty ; rdfs:domain :Chest ; rdfs:range [ a rdfs:Datatype ; owl:oneOf ( 10 2 1 ) ] .
            :coins a owl:DatatypeProperty ; rdfs:range xsd:int .
            :Chest rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :coins ; owl:maxCardinality 5 ] .
            :Prize a owl:Class ; owl:equivalentClass [ a owl:Class ; owl:intersectionOf (
                [ a owl:Restriction ; owl:onProperty :metal ; owl:hasValue :gold ]
                [ a owl:Restriction ; owl:onProperty :coins ; owl:minCardinality 2 ]
                :Chest ) ] .
            """;

    @TempDir
    Path folder;

    private static long lineOf(String part, String text) {
        return text.substring(0, text.lastIndexOf(part) + 1).lines().count();
    }

    @ParameterizedTest
    @EnumSource
    void theFireOntologyGivesOneSchemaHoweverItWasSaved(Saved syntax) throws IOException {
        String text = syntax.from(Files.readString(Samples.FIRE_FILE));
        String windows = "\uFEFF" + text.replace("\n", "\r\n");

        for (byte[] bytes : List.of(
                text.getBytes(StandardCharsets.UTF_8),
                windows.getBytes(StandardCharsets.UTF_8),
                windows.getBytes(StandardCharsets.UTF_16LE),
                text.getBytes(StandardCharsets.UTF_16BE))) {
            assertThat(Ontologies.load(Files.write(folder.resolve("my fire [1] #2.txt"), bytes))
                            .toJson())
                    .isEqualTo(FIRE.toJson());
        }
    }

    @ParameterizedTest
    @EnumSource
    void annotatedAxiomsEnumerationsAndOperandsSurviveSaving(Saved syntax) {
        Schema schema = Ontologies.parse(syntax.from(RICH));

        assertThat(schema.toJson()).isEqualTo(Ontologies.parse(RICH).toJson());
        assertThat(schema.warnings()).isEmpty();
        assertThat(schema.concept("Chest").affordances()).hasSize(2);
        assertThat(schema.concept("Chest").attribute("metal").choices()).containsExactly("gold", "iron", "tin");
    }

    @ParameterizedTest
    @EnumSource
    void anErrorOfMeaningNamesTheFileAndALineOfItsStatement(Saved syntax) {
        String text = syntax.from(RICH + ":Big a owl:Class ; ciga:condition \"Chest and lokcs > 1\" .");
        long line = switch (syntax) {
            case JSON_LD -> lineOf("Big\"", text);
            case OWL_XML -> lineOf("lokcs", text) - 3;
            default -> lineOf("lokcs", text);
        };

        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(
                        () -> Ontologies.load(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "loot"))
                .withMessageStartingWith("loot, line " + line + ": ")
                .withMessageContaining("did you mean 'locks'?");
    }

    @ParameterizedTest
    @EnumSource
    void aBadAddressIsOneWarning(Saved syntax) {
        String text = syntax.from(RICH + ":Chest rdfs:seeAlso <https://example.org/GOOD> .");

        for (String path : List.of("a b", "shop?q=[chests]", "a|b^c{d}", "100%", "a#b#c")) {
            Schema schema = Ontologies.parse(text.replace("GOOD", path));

            assertThat(schema.warnings()).singleElement().asString().contains(", line ", "is not a valid IRI");
            assertThat(schema.concept("Chest").affordances()).hasSize(2);
        }
        assertThat(Ontologies.parse(text.replace("example.org/GOOD", "")).findConcept("Chest"))
                .isPresent();
    }

    @ParameterizedTest
    @EnumSource
    void aRuleIsOneWarning(Saved syntax) {
        String text = syntax.from(RICH + """
                @prefix swrl: <http://www.w3.org/2003/11/swrl#> .
                :x a swrl:Variable .
                [ a swrl:Imp ; swrl:body ( [ a swrl:ClassAtom ; swrl:classPredicate :Chest ; swrl:argument1 :x ] ) ;
                  swrl:head ( [ a swrl:ClassAtom ; swrl:classPredicate :Prize ; swrl:argument1 :x ] ) ] .
                """);

        assertThat(Ontologies.parse(text).warnings()).singleElement().asString().contains("ignored swrl:Imp");
    }

    @ParameterizedTest
    @EnumSource
    void anyDamageGivesASchemaOrAnErrorThatNamesTheFile(Saved syntax) {
        String text = syntax.from(RICH);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 24; round++) {
            int cut = random.nextInt(text.length());
            int end = round % 4 == 0 ? text.length() : Math.min(text.length(), cut + 1 + random.nextInt(40));
            try {
                Ontologies.parse(text.substring(0, cut) + text.substring(end));
            } catch (OntologyException e) {
                assertThat(e.errors()).allMatch(error -> error.startsWith("ontology"));
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~~                                                             | : it holds no statements
            <!DOCTYPE html>/<html lang="en">                               | : this is a web page
            Prefix(:=<urn:x#>)/Ontology(/SubClassOf(:A)/)                  | , line 3: not valid OWL functional syntax
            Prefix(:=<urn:x#>)/Ontology(/SubClassOf(:A b:B)/)              | , line 3: not valid OWL functional syntax: Undefined prefix
            Prefix: : <urn:x#>/Ontology:/Class: A/  SubClassOf: B/Class: C | , line 4: not valid Manchester syntax: found 'B', but expected a name
            <Ontology a="">/<SubClasOf>/<%SubClasOf>/<%Ontology>           | , line 2: not valid OWL/XML: there is no element 'SubClasOf'
            <Ontology a="">/<SubClassOf>/<%Ontology>                       | , line 3, column 3: not valid OWL/XML
            [/{ "@id": "urn:x",/  "@type" "urn:y" } ]                      | , line 3: not valid JSON-LD
            { "@id": "urn:x", "@type": 3 }                                 | : not valid JSON-LD
            """)
    void aFaultInSyntaxSaysWhereAndWhat(String lines, String message) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.parse(lines.replace('/', '\n').replace('%', '/')))
                .withMessageStartingWith("ontology" + message);
    }

    @Test
    void aKeyThatTheJsonLdContextDoesNotDefineIsAWarning() {
        Schema schema = Ontologies.parse("""
                {"@context": {"ciga": "urn:ciga:core#", "rdfs": "http://www.w3.org/2000/01/rdf-schema#"},
                 "@id": "urn:x#Wave",
                 "rdfs:subClassOf": {"@id": "ciga:Action"},
                 "needs": {"@id": "ciga:hands"}}
                """);

        assertThat(schema.concept("Wave").kind()).isEqualTo(Concept.Kind.ACTION);
        assertThat(schema.warnings()).singleElement().asString().startsWith("ontology, line 4: ignored 'needs', and");
    }

    @Test
    void jsonLdTextThatIsLostToABadLanguageTagIsAWarning() {
        Schema schema = Ontologies.parse("""
                {"@context": {"rdfs": "http://www.w3.org/2000/01/rdf-schema#"},
                 "@id": "urn:x#Wave", "rdfs:subClassOf": {"@id": "urn:ciga:core#Action"},
                 "rdfs:comment": [{"@value": "Lost.", "@language": "en_GB"}, {"@value": "Kept.", "@language": "en-GB"}]}
                """);

        assertThat(schema.concept("Wave").description()).isEqualTo("Kept.");
        assertThat(schema.warnings()).singleElement().asString().contains("line 3", "'en_GB'");
    }

    @Test
    void aMessageSpellsOutWhatCannotBeSeen() {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.parse("Ontology: <urn:x> Class: <urn:a> SubClassOf: A\u00a0\u001b"))
                .withMessageContaining("found 'A\\u00a0\\u001b'");
        assertThat(Samples.parse(":A a owl:Class ; ciga:unit \"\\u001b[2J\" .").warnings())
                .singleElement()
                .asString()
                .contains("\\u001b[2J");
    }

    @Test
    void manchesterWrittenByHandNeedsNoFramesForWhatItImports() {
        Schema schema = Ontologies.parse("""
                Prefix: : <urn:test:game#>
                Prefix: ciga: <urn:ciga:core#>
                Ontology: <urn:test:game>
                Import: <urn:ciga:core>
                Class: Shout
                    SubClassOf: ciga:Action, ciga:loudness some xsd:float[> 70f]
                    Annotations: ciga:needs ciga:voice, ciga:perceptibility :echo, rdfs:comment "Say: loudly"
                """);

        assertThat(schema.warnings()).isEmpty();
        assertThat(schema.concept("Shout").resources()).containsExactly("voice");
        assertThat(schema.concept("Shout").senses()).containsExactly("echo");
        assertThat(schema.concept("Shout").attribute("loudness").accepts(60)).isFalse();
    }

    @Test
    void aTermOfRdfItselfIsAClassOnceAFileDeclaresIt() {
        Schema schema = Samples.parseCleanly(
                "<http://www.w3.org/1999/02/22-rdf-syntax-ns#Statement> a owl:Class . owl:Thing a owl:Class .");

        assertThat(Samples.names(schema.concepts())).contains("Statement").doesNotContain("Thing");
    }

    @Test
    void theOwlApiIsNotNeededUntilOneOfItsSyntaxesIsMet() throws Exception {
        List<URL> others = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.contains("owlapi-")) {
                others.add(Path.of(entry).toUri().toURL());
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(others.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            var parse = loader.loadClass(Ontologies.class.getName()).getMethod("parse", String.class);

            assertThat(parse.invoke(null, Saved.RDF_XML.from(RICH))).isNotNull();
            assertThatExceptionOfType(ReflectiveOperationException.class)
                    .isThrownBy(() -> parse.invoke(null, Saved.FUNCTIONAL.from(RICH)))
                    .havingCause()
                    .withMessageContaining("not on the class path");
        }
    }
}
