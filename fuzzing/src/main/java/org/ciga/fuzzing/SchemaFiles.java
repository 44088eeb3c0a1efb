package org.ciga.fuzzing;

import static org.ciga.fuzzing.Findings.require;

import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Difference;
import org.ciga.ontology.None;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.OntologyException;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Values;

/** Schema files, which are also what a game sends a mind: read, used, compared and written again. */
final class SchemaFiles implements Target {
    private static final String PREFIXES = """
            @prefix : <urn:y#> . @prefix ciga: <urn:ciga:core#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
            :Crate a owl:Class ; rdfs:subClassOf ciga:Object .
            """;

    /** Small ontologies, in which a mutation is likelier to hit what matters than in the whole yard. */
    private static final List<String> CORNERS = List.of("""
            :size a owl:DatatypeProperty ; rdfs:domain :Crate ; ciga:smallestChange 0.5 ; rdfs:range [ a rdfs:Datatype ;
                owl:onDatatype xsd:float ; owl:withRestrictions ( [ xsd:minExclusive 0 ] [ xsd:maxInclusive 100 ] ) ] .
            :age a owl:DatatypeProperty ; rdfs:domain :Crate ; rdfs:range xsd:unsignedByte ; ciga:list true .
            :Light a owl:Class ; ciga:condition "Crate and size <= 1 and age contains 3" .
            """, """
            :colour a owl:DatatypeProperty ; rdfs:domain :Crate ; rdfs:range [ a rdfs:Datatype ; owl:oneOf ( "red" ) ] .
            :grade a owl:DatatypeProperty ; rdfs:domain :Crate ; rdfs:range [ a rdfs:Datatype ; owl:oneOf ( 1 2 ) ] .
            """, """
            :Crate ciga:affords :Lift ; ciga:slot :lid .
            :lid a ciga:Slot ; ciga:offset "0 1 0" ; ciga:forAction :Lift .
            :target a owl:ObjectProperty .
            :Lift a owl:Class ; ciga:needs ciga:hands ; rdfs:subClassOf ciga:Action ,
                [ a owl:Restriction ; owl:onProperty :target ; owl:someValuesFrom :Crate ] .
            """);

    private static final List<Object> VALUES =
            List.of(1, 0.5, Long.MIN_VALUE, 1e300, true, "red", new Vec3(1, 2, 3), None.NONE, List.of(), List.of(1, 2));

    @Override
    public List<byte[]> seeds() {
        return Texts.bytes(Stream.concat(
                        Stream.of(Yard.SCHEMA), CORNERS.stream().map(corner -> Ontologies.parse(PREFIXES + corner)))
                .map(Schema::toJson));
    }

    @Override
    public boolean accepts(byte[] input) {
        Schema schema;
        try {
            schema = Schema.read(new ByteArrayInputStream(input));
        } catch (OntologyException refusal) {
            require(!refusal.errors().isEmpty(), "a refusal gives a cause");
            return false;
        }
        schema.concepts().forEach(SchemaFiles::use);
        schema.mismatchesWith(Yard.SCHEMA);
        Yard.SCHEMA.differencesIn(schema);
        String json = schema.toJson();
        Schema reread = Schema.fromJson(json);
        require(reread.toJson().equals(json), "a schema is written the same after a round trip");
        List<Difference> changes = schema.differencesIn(reread);
        require(changes.isEmpty(), "a round trip changes nothing: " + changes);
        return true;
    }

    private static void use(Concept type) {
        Schema schema = type.schema();
        require(schema.concept(type.name()) == type, "a class is found by its name");
        require(schema.concept(type.iri()) == type, "a class is found by its IRI");
        require(type.ancestors().stream().allMatch(type::isA), "a class lies under its ancestors");
        require(type.children().stream().allMatch(child -> child.parents().contains(type)), "children know parents");
        type.isEmbodiment();
        type.senses();
        type.slots();
        Map<String, Object> values = new HashMap<>();
        for (Attribute attribute : type.attributes()) {
            require(type.attribute(attribute.name()) == attribute, "an attribute is found by its name");
            attribute.limits();
            attribute.accepts(1);
            attribute.referent().evaluate(type);
            for (Object value : VALUES) {
                try {
                    values.put(attribute.name(), attribute.canonical(value));
                } catch (IllegalArgumentException refusal) {
                    require(String.valueOf(refusal.getMessage()).contains(" must be "), "a refusal says what fits");
                }
            }
        }
        Term thing = type.partialTerm(values);
        Reading.read(thing);
        if (type.kind() == Concept.Kind.OBJECT && type.attributes().size() <= Layout.MAX_ATTRIBUTES) {
            Values stored = Yard.stored(thing);
            stored.distanceTo(stored);
        }
        for (Concept other : schema.concepts()) {
            other.condition().evaluate(thing);
            other.definition().ifPresent(definition -> definition.evaluate(thing));
        }
    }
}
