package org.ciga.generator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;

/** The class {@code Ontology}, which both sides share. The schema is in its source, so that no build can lose it. */
final class OntologySource {
    private OntologySource() {}

    static TypeSpec of(Contract contract) {
        TypeSpec.Builder type = TypeSpec.classBuilder(contract.ontology())
                .addModifiers(PUBLIC, FINAL)
                .addJavadoc("The ontology of this code. Each constant is an IRI, for whatever takes a class's name.\n");
        for (Concept concept : contract.classes()) {
            type.addField(FieldSpec.builder(String.class, contract.constant(concept), PUBLIC, STATIC, FINAL)
                    .addJavadoc(Text.javadoc(Text.about(concept)))
                    .initializer(Text.literal(concept.iri()))
                    .build());
        }
        return type.addField(FieldSpec.builder(Schema.class, "SCHEMA", PRIVATE, STATIC, FINAL)
                        .initializer(
                                "$T.fromJson($L)",
                                Schema.class,
                                Text.literal(contract.schema().toJson()))
                        .build())
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
                .addMethod(MethodSpec.methodBuilder("schema")
                        .addModifiers(PUBLIC, STATIC)
                        .addJavadoc("The schema, for a game to build on or a mind to expect. It needs no OWL parser.\n")
                        .returns(Schema.class)
                        .addStatement("return SCHEMA")
                        .build())
                .build();
    }
}
