package org.ciga.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Small ontologies for tests. The prefixes take one line, so a sample's first line is line 2 of its file. */
final class Samples {
    static final Path ROOT = Path.of(System.getProperty("ciga.root"));
    static final Path FIRE_FILE = ROOT.resolve("ontologies/fire.ttl");
    static final Schema FIRE = Ontologies.load(FIRE_FILE);

    static final String PREFIXES = "@prefix : <urn:test:game#> . @prefix other: <urn:test:other#> ."
            + " @prefix ciga: <urn:ciga:core#> . @prefix owl: <http://www.w3.org/2002/07/owl#> ."
            + " @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> ."
            + " @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n";

    static final String HEADER = PREFIXES.strip() + " <urn:test:game> a owl:Ontology ; owl:imports <urn:ciga:core> .\n";

    /** One attribute of each type. */
    static final String CRATES = """
            :Crate rdfs:subClassOf ciga:Object .
            :Ghost rdfs:subClassOf ciga:Object .
            :weight rdfs:domain :Crate ; rdfs:range xsd:float .
            :price rdfs:domain :Crate ; rdfs:range xsd:double .
            :serial rdfs:domain :Crate ; rdfs:range xsd:long .
            :sealed rdfs:domain :Crate ; rdfs:range xsd:boolean .
            :label rdfs:domain :Crate ; rdfs:range xsd:string .
            :wood rdfs:domain :Crate ; rdfs:range [ owl:oneOf ( "oak" "darkPine" "none" ) ] .
            :restsOn a owl:ObjectProperty ; rdfs:domain :Crate ; rdfs:range :Crate .
            :tags rdfs:domain :Crate ; rdfs:range xsd:string ; ciga:list true .
            :scores rdfs:domain :Crate ; rdfs:range xsd:int ; ciga:list true .
            """;

    private Samples() {}

    static Schema parse(String turtle) {
        return Ontologies.parse(PREFIXES + turtle);
    }

    static Schema parseCleanly(String turtle) {
        Schema schema = parse(turtle);
        assertThat(schema.warnings()).isEmpty();
        return schema;
    }

    static Term fire(String className, Map<String, ?> values) {
        return FIRE.concept(className).partialTerm(values);
    }

    static List<String> names(List<Concept> concepts) {
        return concepts.stream().map(Concept::name).toList();
    }

    static Description at(double metres, Term term) {
        return new Description() {
            @Override
            public Concept type() {
                return term.type();
            }

            @Override
            public Object valueOf(Attribute attribute) {
                return term.valueOf(attribute);
            }

            @Override
            public double distance() {
                return metres;
            }
        };
    }
}
