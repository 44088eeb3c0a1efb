package org.ciga.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the stories of {@code FarmStories.java.txt} against generated code, and runs them. */
class TypedProgramsTest {
    /** A version in which short names have become ambiguous, even within one class, and which has another choice. */
    private static final Schema LATER =
            Ontologies.parse(Samples.FARM_TEXT.replace("\"jet black\"", "\"spotted\" \"jet black\"") + """
            @prefix mod: <urn:test:mod#> .
            mod:Sheep a owl:Class ; rdfs:subClassOf ciga:Object .
            mod:Use a owl:Class .
            mod:Bleated a owl:Class ; rdfs:subClassOf ciga:Event .
            mod:weight a owl:DatatypeProperty ; rdfs:domain :Sheep ; rdfs:range xsd:string .
            mod:tool a owl:DatatypeProperty ; rdfs:domain :Use ; rdfs:range xsd:string .
            """);

    private static URLClassLoader compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        Generator.generate(Samples.FARM, "farm", Samples.BOTH, folder);
        Files.writeString(folder.resolve("FarmStories.java"), Samples.resource("/FarmStories.java.txt"));
        compiled = Javac.load(folder);
    }

    @AfterAll
    static void unload() throws IOException {
        compiled.close();
    }

    @TestFactory
    Stream<DynamicTest> withTheSchemaThatTheCodeHolds() throws Exception {
        Schema held =
                (Schema) compiled.loadClass("farm.Ontology").getMethod("schema").invoke(null);
        assertThat(held.toJson()).isEqualTo(Samples.FARM.toJson());
        return stories(held);
    }

    @TestFactory
    Stream<DynamicTest> withALaterSchemaWhoseShortNamesAreAmbiguous() throws Exception {
        assertThat(LATER.findConcept("Sheep")).isEmpty();
        return stories(LATER);
    }

    @Test
    void aChoiceThatWasAddedLaterIsUnknown() throws Throwable {
        run("aChoiceThatWasAddedLaterIsUnknown", LATER);
    }

    private static Stream<DynamicTest> stories(Schema schema) throws Exception {
        List<String> names = Arrays.stream(compiled.loadClass("FarmStories").getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(Method::getName)
                .filter(name -> !name.equals("close"))
                .sorted()
                .toList();
        assertThat(names).isNotEmpty();
        return names.stream().map(name -> dynamicTest(name, () -> run(name, schema)));
    }

    private static void run(String story, Schema schema) throws Throwable {
        Class<?> stories = compiled.loadClass("FarmStories");
        Method method = stories.getDeclaredMethod(story);
        method.setAccessible(true);
        try (AutoCloseable farm =
                (AutoCloseable) stories.getConstructor(Schema.class).newInstance(schema)) {
            method.invoke(farm);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
