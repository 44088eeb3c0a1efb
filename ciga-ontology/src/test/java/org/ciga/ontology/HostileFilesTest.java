package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.HEADER;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each address in these files is that of a server of the test's own, which must never be asked for anything. */
class HostileFilesTest {
    private static final String ROCK = HEADER + ":Rock a owl:Class ; rdfs:comment \"TEXT\" .";

    private final AtomicInteger requests = new AtomicInteger();
    private HttpServer server;
    private String address;

    @TempDir
    Path folder;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        server.start();
        address = "http://localhost:" + server.getAddress().getPort() + "/x";
    }

    @AfterEach
    void nothingWasAskedFor() {
        server.stop(0);
        assertThat(requests).hasValue(0);
    }

    private static String xml(Saved syntax, String doctype, String comment) {
        return syntax.from(ROCK)
                .replaceFirst("\\?>", "?><!DOCTYPE any " + doctype + ">")
                .replace("TEXT", comment);
    }

    private static void assertRefused(String text, String why) {
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.parse(text))
                .withMessageStartingWith("ontology")
                .withMessageContaining(why);
    }

    @ParameterizedTest
    @EnumSource
    void anImportIsNotFetchedEvenIfTheCatalogSaysWhere(Saved syntax) throws IOException {
        Files.writeString(folder.resolve("catalog-v001.xml"), """
                <!DOCTYPE catalog SYSTEM "URL">
                <catalog><uri name="URL" uri="URL"/><nextCatalog catalog="URL"/></catalog>
                """.replace("URL", address));
        Path file = Files.writeString(
                folder.resolve("rock"), syntax.from(ROCK + "<urn:test:game> owl:imports <" + address + "> ."));

        assertThat(Ontologies.load(file).warnings())
                .singleElement()
                .asString()
                .contains("rock, line ", "the import <" + address + "> was not found");
    }

    @Test
    void aRemoteContextIsAnErrorThatSaysWhatToDo() {
        for (String context :
                List.of("\"URL\"", "[{}, \"URL\"]", "{\"@import\": \"URL\"}", "{\"urn:p\": {\"@context\": \"URL\"}}")) {
            assertRefused(
                    "{\"@id\": \"urn:x\",\n\"@context\": " + context.replace("URL", address) + ", \"urn:p\": {}}",
                    "line 2: the context '" + address + "' is not fetched; paste");
        }
    }

    @Test
    void aUrlThatIsNotLocalIsRefused() {
        for (String url : List.of(address, "jar:" + address + "!/a.ttl")) {
            assertThatExceptionOfType(OntologyException.class)
                    .isThrownBy(() -> Ontologies.load(URI.create(url).toURL()))
                    .withMessageContaining("only local files");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RDF_XML", "OWL_XML"})
    void noExternalDtdOrEntityIsRead(Saved syntax) throws IOException {
        URI notes = Files.writeString(folder.resolve("notes.txt"), "private").toUri();
        String doctype = "SYSTEM \"%s\" [<!ENTITY near SYSTEM \"%s\"><!ENTITY far SYSTEM \"%s\">"
                        .formatted(address, notes, address)
                + "<!ENTITY % more SYSTEM \"" + address + "\"> %more;]";

        Schema schema = Ontologies.parse(xml(syntax, doctype, "a&near;&far;b"));

        assertThat(schema.concept("Rock").description()).isEqualTo("ab");
        assertThat(schema.warnings()).hasSize(3).allMatch(warning -> warning.contains("is not read"));
    }

    @ParameterizedTest
    @EnumSource(names = {"RDF_XML", "OWL_XML"})
    void anXIncludeIsNotFollowed(Saved syntax) {
        String include = "a<include xmlns=\"http://www.w3.org/2001/XInclude\" href=\"" + address + "\"/>";

        assertRefused(xml(syntax, "", include), "not valid");
    }

    @ParameterizedTest
    @EnumSource(names = {"RDF_XML", "OWL_XML"})
    void internalEntitiesWorkMoreOftenThanTheJdkWouldAllow(Saved syntax) {
        Schema schema = Ontologies.parse(xml(syntax, "[<!ENTITY e \"a&amp;\">]", "&e;".repeat(70_000)));

        assertThat(schema.concept("Rock").description()).isEqualTo("a&".repeat(70_000));
    }

    @ParameterizedTest
    @EnumSource(names = {"RDF_XML", "OWL_XML"})
    void anEntityBombIsRefused(Saved syntax) {
        for (String seed : List.of("ha", "")) {
            String bomb = "[<!ENTITY e0 \"" + seed + "\">" + entities(12, 10) + "]";
            assertRefused(xml(syntax, bomb, "&e12;"), "expand too far");
            assertRefused(xml(syntax, bomb, "").replace("Rock\"", "&e12;\""), "expand too far");
        }
        assertRefused(
                xml(syntax, "[<!ENTITY e \"" + "a".repeat(50_000) + "\">]", "&e;".repeat(50_000)), "expand too far");
        assertRefused(
                xml(syntax, "[<!ENTITY e0 \"\">" + entities(20_000, 1) + "]", "&e20000;"), "at most 1000 XML entities");
    }

    private static String entities(int levels, int uses) {
        return IntStream.range(0, levels)
                .mapToObj(i -> "<!ENTITY e" + (i + 1) + " \"" + ("&e" + i + ";").repeat(uses) + "\">")
                .collect(Collectors.joining());
    }

    @Test
    void aContextThatWouldMultiplyTheTextIsRefused() {
        String context = "{\"@context\": {\"p\": \"urn:" + "a".repeat(100_000) + "#\"}, \"@type\": [";

        assertRefused(context + "\"p:a\",".repeat(100_000) + "\"p:a\"]}", "expand too far");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            @prefix : <urn:x#> . :a :b                                           | ~( ~
            @prefix : <urn:x#> . :a :b                                           | ~[ :b ~
            @prefix : <urn:x#> . :a :b                                           | ~<< ~
            <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">    | <rdf:Description><rdf:value>
            <Ontology xmlns="http://www.w3.org/2002/07/owl#"><SubClassOf>        | <ObjectComplementOf>
            Prefix(:=<urn:x#>) Ontology(SubClassOf(:A                            | ~ ObjectComplementOf(~
            Prefix: : <urn:x#> Ontology: Class: A SubClassOf:                    | ~ (not~
            Prefix: : <urn:x#> Ontology: Class: A SubClassOf:                    | ~ Annotations:~
            { "urn:p":                                                           | ~{ "urn:p": ~
            """)
    void endlessNestingIsRefusedInEverySyntax(String start, String level) {
        assertRefused(start + " " + level.repeat(50_000), "line 1: it nests too deeply");
    }

    @Test
    void bracketsInTextCommentsAndIrisAreNoNesting() {
        String brackets = "(".repeat(200);

        Schema schema = Samples.parseCleanly(
                "# it's %1$s\n:A a owl:Class ; rdfs:seeAlso <urn:x:%1$s> ; rdfs:label '%1$s' , \"\\\"%1$s\" , \"\"\"\n\"%1$s\"\"\" ."
                        .formatted(brackets));

        assertThat(schema.findConcept("A")).isPresent();
    }

    @Test
    void anEndlessStreamIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return length;
            }
        };

        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.load(endless, "feed"))
                .withMessageStartingWith("feed: an ontology file has at most 64 MiB");
    }
}
