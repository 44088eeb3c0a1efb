package org.ciga.generator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;

/** The enum of one property, which both sides share. */
final class EnumSource {
    private EnumSource() {}

    static TypeSpec of(Enumeration enumeration) {
        ClassName self = enumeration.type();
        TypeSpec.Builder type = TypeSpec.enumBuilder(self)
                .addModifiers(PUBLIC)
                .addJavadoc(Text.javadoc("The choices for " + Text.about(enumeration.sample())));
        Map<String, String> constants = constants(enumeration);
        for (String choice : enumeration.choices()) {
            type.addEnumConstant(
                    Objects.requireNonNull(constants.get(choice)),
                    TypeSpec.anonymousClassBuilder(Text.literal(choice)).build());
        }
        return type.addField(String.class, "choice", PRIVATE, FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(String.class, "choice")
                        .addStatement("this.choice = choice")
                        .build())
                .addMethod(MethodSpec.methodBuilder("of")
                        .addModifiers(PUBLIC, STATIC)
                        .addJavadoc("The constant for a choice, as the ontology spells it.\n")
                        .returns(self)
                        .addParameter(String.class, "choice")
                        .beginControlFlow("for ($T constant : values())", self)
                        .beginControlFlow("if (constant.choice.equals(choice))")
                        .addStatement("return constant")
                        .endControlFlow()
                        .endControlFlow()
                        .addStatement(
                                "throw new $T($S + choice)",
                                NoSuchElementException.class,
                                self.simpleName() + " lacks ")
                        .build())
                .addMethod(MethodSpec.methodBuilder("toString")
                        .addAnnotation(Override.class)
                        .addModifiers(PUBLIC)
                        .addJavadoc("The choice, as the ontology spells it.\n")
                        .returns(String.class)
                        .addStatement("return choice")
                        .build())
                .build();
    }

    private static Map<String, String> constants(Enumeration enumeration) {
        Namer<String> namer = new Namer<>(List::of);
        for (String choice : enumeration.choices()) {
            String name = Identifiers.method(choice);
            namer.wish(choice, choice, Identifiers.constant(name), name.equals(choice));
        }
        return namer.names();
    }
}
