package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.PREFIXES;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportsTest {
    private static final String GAME = PREFIXES + """
            <urn:test:game> a owl:Ontology ; owl:imports <urn:test:other:2> .
            other:Robot a owl:Class ; rdfs:subClassOf ciga:Embodiment .
            """;
    private static final String ROBOTS = PREFIXES + """
            <urn:test:other> a owl:Ontology ; owl:versionIRI <urn:test:other:2> ; owl:imports <urn:test:game> .
            other:Rover a owl:Class ; rdfs:subClassOf other:Robot . other:Robot a owl:Class .
            """;
    private static final String UNRELATED = PREFIXES + "<urn:test:rocks> a owl:Ontology . :Rock a owl:Class .";

    @TempDir
    Path folder;

    private Path save(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private void catalog(String address) throws IOException {
        save("game/catalog-v001.xml", """
                <?xml version="1.0" encoding="UTF-8" standalone="no"?>
                <catalog prefer="public" xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
                  <group id="Folder Repository" prefer="public" xml:base="">
                    <uri id="Imports Wizard Entry" name="urn:test:other:2" uri="%s"/>
                  </group>
                </catalog>
                """.formatted(address));
    }

    private URL jar(String name, Map<String, String> files) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return jar.toUri().toURL();
    }

    private static void assertImported(Schema schema) {
        assertThat(schema.warnings()).isEmpty();
        assertThat(schema.concept("Rover").isEmbodiment()).isTrue();
        assertThat(schema.findConcept("Rock")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aSiblingIsFoundByItsVersionIriWhateverItsNameAndEvenInACycle(Saved syntax) throws IOException {
        save("broken.ttl", PREFIXES + "not an ontology");
        save("rocks.ttl", UNRELATED);
        save("unnamed", syntax.from(ROBOTS));

        assertImported(Ontologies.load(save("game.owl", syntax.from(GAME))));
    }

    @Test
    void manchesterFilesInACycleUseEachOthersNames() throws IOException {
        String prefixes = "Prefix: : <urn:test:game#> Prefix: ciga: <urn:ciga:core#> ";
        save("b.omn", prefixes + "Ontology: <urn:test:b> Import: <urn:test:a> Class: Cart SubClassOf: Robot");
        String a = "Ontology: <urn:test:a> Import: <urn:test:b>"
                + " Class: Rover SubClassOf: Cart Class: Robot SubClassOf: ciga:Embodiment";

        assertImported(Ontologies.load(save("a.omn", prefixes + a)));
    }

    @Test
    void theCatalogLeadsToAnotherFolderAndWinsOverASibling() throws IOException {
        save("my library/robots.ttl", ROBOTS + "<urn:test:other> owl:imports <urn:test:parts> .");
        save("my library/parts.ttl", PREFIXES + "<urn:test:parts> a owl:Ontology . :Wheel a owl:Class .");
        save("game/old.ttl", ROBOTS + ":Rock a owl:Class .");
        catalog("../my%20library/robots.ttl");

        Schema schema = Ontologies.load(save("game/game.ttl", GAME));

        assertImported(schema);
        assertThat(schema.findConcept("Wheel")).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.ttl", "rocks.ttl", "file:/C:/Users/designer/robots.ttl", "..\\%zz", ""})
    void aStaleCatalogIsPassedOver(String address) throws IOException {
        save("game/rocks.ttl", UNRELATED);
        save("game/renamed.ttl", ROBOTS);
        catalog(address);

        assertImported(Ontologies.load(save("game/game.ttl", GAME)));
    }

    @Test
    void aCatalogThatRedirectsOrIsBrokenIsAWarning() throws IOException {
        Path game = save("game/game.ttl", GAME);
        save("game/rocks.ttl", UNRELATED);
        catalog("rocks.ttl");
        assertThat(Ontologies.load(game).findConcept("Rock")).isPresent();
        assertThat(Ontologies.load(game).warnings()).singleElement().asString().contains("rocks.ttl", "another IRI");

        save("game/robots.ttl", ROBOTS);
        catalog("<");
        assertThat(Ontologies.load(game).warnings())
                .singleElement()
                .asString()
                .startsWith("catalog-v001.xml, line 4: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"my%20robots.ttl", "file:/C:/Users/designer/my%20robots.ttl"})
    void anImportOfAFileIsFoundByThatFilesName(String address) throws IOException {
        save("my robots.ttl", ROBOTS);

        assertImported(Ontologies.load(save("game.ttl", GAME.replace("urn:test:other:2", address))));
    }

    @ParameterizedTest
    @EnumSource
    void anImportThatIsThereButBrokenIsAnError(Saved syntax) throws IOException {
        save("robots.owl", syntax.from(ROBOTS) + "\n) oops");

        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.load(save("game.ttl", GAME)))
                .withMessageStartingWith("robots.owl, line ");
    }

    @ParameterizedTest
    @ValueSource(strings = {", oops", ", \"@context\": \"urn:test:context\"}"})
    void jsonLdThatBreaksAfterItsIriIsABrokenImport(String end) throws IOException {
        save(
                "robots.json",
                "{\"@type\": \"http://www.w3.org/2002/07/owl#Ontology\", \"@id\": \"urn:test:other:2\"" + end);

        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.load(save("game.ttl", GAME)))
                .withMessageStartingWith("robots.json, line 1");
    }

    @Test
    void aMissingImportNamesTheSiblingsThatMayHaveBeenIt() throws IOException {
        save("robots.ttl", PREFIXES + "oops\n" + ROBOTS);

        assertThat(Ontologies.load(save("game.ttl", GAME)).warnings())
                .singleElement()
                .asString()
                .contains("game.ttl, line 2", "<urn:test:other:2>", "robots.ttl, line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"the rules/robots.ttl", "META-INF/ciga/ontologies/robots.ttl"})
    void anOntologyInAJarFindsItsImportsThere(String place) throws IOException {
        URL jar = jar("my game.jar", Map.of("the rules/règles.ttl", GAME, place, ROBOTS));

        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, null)) {
            assertImported(Ontologies.load(loader.getResource("the rules/règles.ttl")));
        }
    }

    @Test
    void anExtensionJarOffersItsOntologiesToEveryWayOfLoading() throws IOException {
        URL jar = jar("robots.jar", Map.of("META-INF/ciga/ontologies/", "", "META-INF/ciga/ontologies/r.ttl", ROBOTS));
        Path game = save("game.ttl", GAME);
        ClassLoader before = Thread.currentThread().getContextClassLoader();

        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, before);
                InputStream stream = Files.newInputStream(game)) {
            Thread.currentThread().setContextClassLoader(loader);
            assertImported(Ontologies.load(game));
            assertImported(Ontologies.load(stream, "game"));
            assertImported(Ontologies.parse(GAME));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
