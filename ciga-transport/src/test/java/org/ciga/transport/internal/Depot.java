package org.ciga.transport.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Snapshot;
import org.ciga.transport.internal.state.Values;

/** Crates with every kind of value, for the tests of both encodings. */
public final class Depot {
    public static final Schema SCHEMA = Ontologies.parse("""
            @prefix : <urn:test#> . @prefix ciga: <urn:ciga:core#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
            :Crate rdfs:subClassOf ciga:Object .
            :Stacked rdfs:subClassOf ciga:Event .
            :Stack rdfs:subClassOf ciga:Action .
            :size rdfs:range xsd:float . :heat rdfs:range xsd:double . :serial rdfs:range xsd:long .
            :sealed rdfs:range xsd:boolean . :address rdfs:range xsd:string . :corner rdfs:range ciga:vector .
            :colour rdfs:range [ a rdfs:Datatype ; owl:oneOf ("red" "green") ] .
            :marks rdfs:range xsd:long ; ciga:list true . :picture rdfs:range ciga:image .
            :holds a owl:ObjectProperty ; rdfs:range :Crate ; ciga:list true .
            :under a owl:ObjectProperty ; rdfs:range :Crate .
            """ + domains());

    public static final Concept CRATE = SCHEMA.concept("Crate");
    private static final Layouts LAYOUTS = new Layouts(SCHEMA);

    private Depot() {}

    private static String domains() {
        return ":size :heat :serial :sealed :address :corner :colour :marks :picture :holds :under "
                .replace(" ", " rdfs:domain [ owl:unionOf (:Crate :Stacked :Stack) ] .\n");
    }

    public static Identity crate(String id) {
        return new Identity(id, 1, CRATE);
    }

    public static Values values(Map<String, ?> attributes) {
        Values values = new Values(LAYOUTS.of(CRATE));
        attributes.forEach((name, value) -> values.set(CRATE.attribute(name).index(), value));
        return values;
    }

    public static long bit(String attribute) {
        return 1L << CRATE.attribute(attribute).index();
    }

    /** Each object's attributes, by its id. */
    public static Map<String, Map<String, Object>> contents(Snapshot view) {
        Map<String, Map<String, Object>> objects = new LinkedHashMap<>();
        for (int i = 0; i < view.size(); i++) {
            objects.put(view.get(i).identity().id(), view.get(i).attributes());
        }
        return objects;
    }
}
