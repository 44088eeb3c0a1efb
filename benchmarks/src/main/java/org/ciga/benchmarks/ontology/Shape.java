package org.ciga.benchmarks.ontology;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways in which a large ontology can be large. Each writes Turtle with classes C0, C1 and so on. */
enum Shape {
    WIDE("all under one class, which has 20 properties"),
    DEEP("one chain, with 20 properties at its top"),
    TREE("a tree, with a property on each class"),
    TOP_HEAVY("a tree, with all properties at its top"),
    DEFINED("half a tree, half defined classes");

    private static final int BRANCHES = 4;
    private static final int FEW_PROPERTIES = 20;
    private static final int CLASSES_PER_PROPERTY = 8;

    private static final String HEAD = """
            @prefix :     <urn:ciga:shapes#> .
            @prefix ciga: <urn:ciga:core#> .
            @prefix owl:  <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            @prefix xsd:  <http://www.w3.org/2001/XMLSchema#> .
            <urn:ciga:shapes> a owl:Ontology ; owl:imports <urn:ciga:core> .
            :Use a owl:Class ; rdfs:subClassOf ciga:Action .
            :C0 a owl:Class ; rdfs:subClassOf ciga:Object .
            """;

    final String label;

    Shape(String label) {
        this.label = label;
    }

    String turtle(int classes) {
        return HEAD
                + switch (this) {
                    case WIDE -> each(1, classes, i -> subclass(i, 0)) + atTheTop(FEW_PROPERTIES);
                    case DEEP -> each(1, classes, i -> subclass(i, i - 1)) + atTheTop(FEW_PROPERTIES);
                    case TREE -> tree(classes) + each(0, classes, i -> property(i, i));
                    case TOP_HEAVY -> tree(classes) + atTheTop(classes / CLASSES_PER_PROPERTY);
                    case DEFINED ->
                        tree(classes / 2)
                                + each(0, classes / 2, i -> property(i, i))
                                + each(classes / 2, classes, i -> defined(i, i - classes / 2));
                };
    }

    private static String tree(int classes) {
        return each(1, classes, i -> subclass(i, (i - 1) / BRANCHES));
    }

    private static String atTheTop(int properties) {
        return each(0, properties, i -> property(i, 0));
    }

    private static String subclass(int number, int parent) {
        return ":C" + number + " a owl:Class ; rdfs:subClassOf :C" + parent + " .\n";
    }

    private static String property(int number, int owner) {
        return ":p" + number + " a owl:DatatypeProperty ; rdfs:domain :C" + owner
                + " ; rdfs:range xsd:float ; ciga:perceptibility ciga:visual .\n";
    }

    private static String defined(int number, int base) {
        return ":C" + number + " a owl:Class ; rdfs:subClassOf :C" + base + " ; ciga:condition \"C" + base + " and p"
                + base + " > 1\" ; ciga:affords :Use .\n";
    }

    private static String each(int from, int to, IntFunction<String> statement) {
        return IntStream.range(from, to).mapToObj(statement).collect(Collectors.joining());
    }
}
