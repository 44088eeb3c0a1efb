package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.FIRE;
import static org.ciga.ontology.Samples.PREFIXES;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest {
    private static final String GAME = PREFIXES + """
            <urn:test:game> a owl:Ontology ; owl:imports <urn:test:other:2> .
            other:Robot rdfs:subClassOf ciga:Embodiment .
            """;
    private static final String IMPORTED = PREFIXES + """
            <urn:test:other> a owl:Ontology ; owl:versionIRI <urn:test:other:2> ; owl:imports <urn:test:game> .
            other:Rover rdfs:subClassOf other:Robot .
            """;
    private static final String ROCK_IN_TURTLE = PREFIXES + """
            :Rock a owl:Class ; rdfs:subClassOf ciga:Object ; rdfs:comment "Très dur." .
            :mass a owl:DatatypeProperty ; rdfs:domain :Rock ; rdfs:range xsd:float .
            """;

    @TempDir
    Path folder;

    private Path save(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String rockInXml(String encoding, String entities, String extra) {
        return """
            <?xml version="1.0" encoding="%s"?>
            <!DOCTYPE rdf:RDF [ <!ENTITY xsd "http://www.w3.org/2001/XMLSchema#"> %s ]>
            <rdf:RDF xml:base="urn:test:game" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
                xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#" xmlns:owl="http://www.w3.org/2002/07/owl#">
              <owl:DatatypeProperty rdf:about="#mass">
                <rdfs:range rdf:resource="&xsd;float"/>
                <rdfs:domain rdf:resource="#Rock"/>
              </owl:DatatypeProperty>
              <owl:Class rdf:about="#Rock">
                <rdfs:subClassOf rdf:resource="urn:ciga:core#Object"/>
                <rdfs:comment>Très dur.</rdfs:comment>
                %s
              </owl:Class>
            </rdf:RDF>
            """.formatted(encoding, entities, extra);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkCrlfAndAMisleadingNameChangeNothing(String encoding) throws IOException {
        String text = "\uFEFF" + Files.readString(Samples.FIRE_FILE).replace("\n", "\r\n");
        Path file = Files.write(folder.resolve("my fire [1] #2.owl"), text.getBytes(encoding));

        assertThat(Ontologies.load(file).toJson()).isEqualTo(FIRE.toJson());
        assertThat(Ontologies.load(file.toUri().toURL()).toJson()).isEqualTo(FIRE.toJson());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
    void rdfXmlGivesTheSameSchemaAsTurtle(String encoding) throws IOException {
        Path file = Files.write(
                folder.resolve("rock.ttl"), rockInXml(encoding, "", "").getBytes(encoding));

        assertThat(Ontologies.load(file).toJson())
                .isEqualTo(Ontologies.parse(ROCK_IN_TURTLE).toJson());
    }

    @Test
    void theOrderOfStatementsDoesNotMatter() {
        List<String> lines = new ArrayList<>(Samples.CRATES.lines().toList());
        Collections.reverse(lines);

        assertThat(Samples.parse(String.join("\n", lines)).toJson())
                .isEqualTo(Samples.parse(Samples.CRATES).toJson());
    }

    @Test
    void rdfXmlKnowsItsLinesAndForgivesAPastedAddress() {
        String link = "<rdfs:seeAlso rdf:resource=\"https://example.org/shop?q=[rocks]\"/>";

        assertThat(Ontologies.parse(rockInXml("UTF-8", "", link)).warnings()).isEmpty();
        assertThat(Ontologies.parse(rockInXml("UTF-8", "", "<owl:disjointWith rdf:resource=\"urn:ciga:core#Event\"/>"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("line 12");
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.parse(rockInXml("UTF-8", "", "<rdfs:label>")))
                .withMessageContainingAll("line 13", "not valid RDF/XML");
    }

    @Test
    void importsComeFromSiblingsEvenInACycle() throws IOException {
        save("broken.ttl", "not an ontology");
        save("robots.owl", IMPORTED);
        save("unrelated.ttl", ROCK_IN_TURTLE);

        Schema schema = Ontologies.load(save("game.ttl", GAME));

        assertThat(schema.warnings()).isEmpty();
        assertThat(schema.concept("Rover").isEmbodiment()).isTrue();
        assertThat(schema.findConcept("Rock")).isEmpty();
    }

    @Test
    void aMissingImportNamesTheSiblingThatCouldNotBeRead() throws IOException {
        save("robots.ttl", IMPORTED + "oops");

        assertThat(Ontologies.load(save("game.ttl", GAME)).warnings())
                .singleElement()
                .asString()
                .contains("game.ttl, line 2", "<urn:test:other:2>", "robots.ttl, line 4");
    }

    @Test
    void anOntologyInAJarFindsItsImportsThere() throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (var file : Map.of("the rules/game.ttl", GAME, "the rules/robots.ttl", IMPORTED)
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertThat(Ontologies.load(loader.getResource("the rules/game.ttl"))
                            .concept("Rover")
                            .isEmbodiment())
                    .isTrue();
        }
    }

    @Test
    void nothingIsFetchedFromTheNetwork() throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String address = "http://localhost:" + server.socket().getLocalPort() + "/x";

            assertThat(Samples.parse("<urn:test:game> owl:imports <" + address + "> .")
                            .warnings())
                    .singleElement()
                    .asString()
                    .contains("was not found");
            String withDtd = rockInXml("UTF-8", "", "").replace("rdf:RDF [", "rdf:RDF SYSTEM \"" + address + "\" [");
            assertThat(Ontologies.parse(withDtd).findConcept("Rock")).isPresent();
            for (String url : List.of(address, "jar:" + address + "!/a.ttl")) {
                assertThatExceptionOfType(OntologyException.class)
                        .isThrownBy(() -> Ontologies.load(URI.create(url).toURL()))
                        .withMessageContaining("only local files");
            }
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void anExternalEntityIsNotRead() throws IOException {
        String entity =
                "<!ENTITY outside SYSTEM \"" + save("notes.txt", "private").toUri() + "\">";

        Schema schema = Ontologies.parse(rockInXml("UTF-8", entity, "<rdfs:comment>&outside;</rdfs:comment>"));

        assertThat(schema.concept("Rock").description()).contains("dur").doesNotContain("private");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~~                                                                    | it holds no statements
            <?xml version="1.0"?><Ontology xmlns="http://www.w3.org/2002/07/owl#"/> | this is OWL/XML
            Prefix(:=<urn:x#>)                                                    | this is OWL functional syntax
            Prefix: : <urn:x#>                                                    | this is Manchester syntax
            [ { "@id": "urn:x" } ]                                                | this is JSON-LD
            """)
    void aFileOfAnotherSortIsToldSo(String text, String message) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.load(save("x.owl", text)))
                .withMessageStartingWith("x.owl: " + message);
    }

    @Test
    void aFileThatCannotBeReadSaysWhy() throws IOException {
        Path latin = Files.write(folder.resolve("rock.ttl"), ROCK_IN_TURTLE.getBytes(StandardCharsets.ISO_8859_1));

        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.load(latin))
                .withMessage("rock.ttl, line 2: this is not UTF-8 text; save the file as UTF-8");
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.load(folder.resolve("lost.ttl")))
                .withMessageContainingAll("there is no file", "lost.ttl");
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.load(folder))
                .withMessageContaining("is a folder");
    }
}
