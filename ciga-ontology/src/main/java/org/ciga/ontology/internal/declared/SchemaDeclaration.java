package org.ciga.ontology.internal.declared;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A whole schema as plain data. Terms refer to each other by name, and conditions are text. */
public record SchemaDeclaration(
        List<String> senses,
        List<String> resources,
        List<PropertyDeclaration> properties,
        List<ClassDeclaration> classes,
        List<String> warnings) {

    public SchemaDeclaration withClasses(List<ClassDeclaration> replacements) {
        return new SchemaDeclaration(senses, resources, properties, replacements, warnings);
    }

    public SchemaDeclaration withWarnings(List<String> replacements) {
        return new SchemaDeclaration(senses, resources, properties, classes, replacements);
    }

    /** Returns the hierarchy of the classes, whose parents must all be among them. */
    public Hierarchy hierarchy() {
        Map<String, List<String>> parents = new LinkedHashMap<>();
        classes.forEach(declared -> parents.put(declared.term().name(), declared.parents()));
        return new Hierarchy(parents);
    }
}
