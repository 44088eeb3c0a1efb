package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.ontology.Samples.FIRE;
import static org.ciga.ontology.Samples.PREFIXES;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest {
    private static final String ROCK_IN_TURTLE = PREFIXES + """
            :Rock a owl:Class ; rdfs:subClassOf ciga:Object ; rdfs:comment "Très dur." .
            :mass a owl:DatatypeProperty ; rdfs:domain :Rock ; rdfs:range xsd:float .
            """;

    @TempDir
    Path folder;

    private static String rockInXml(String encoding, String extra) {
        return """
            <?xml version="1.0" encoding="%s"?>
            <!DOCTYPE rdf:RDF [ <!ENTITY xsd "http://www.w3.org/2001/XMLSchema#"> ]>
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
            """.formatted(encoding, extra);
    }

    @Test
    void aPathWithSpacesAndBracketsLoadsAsAUrlToo() throws IOException {
        Path file = Files.copy(Samples.FIRE_FILE, folder.resolve("my fire [1] #2 100%.owl"));

        assertThat(Ontologies.load(file.toUri().toURL()).toJson()).isEqualTo(FIRE.toJson());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
    void rdfXmlGivesTheSameSchemaAsTurtle(String encoding) throws IOException {
        Path file =
                Files.write(folder.resolve("rock.ttl"), rockInXml(encoding, "").getBytes(encoding));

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
    void rdfXmlKnowsItsLines() {
        assertThat(Ontologies.parse(rockInXml("UTF-8", "<owl:disjointWith rdf:resource=\"urn:ciga:core#Event\"/>"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("line 12");
        assertThatExceptionOfType(OntologyException.class)
                .isThrownBy(() -> Ontologies.parse(rockInXml("UTF-8", "<rdfs:label>")))
                .withMessageContainingAll("line 13", "not valid RDF/XML");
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
