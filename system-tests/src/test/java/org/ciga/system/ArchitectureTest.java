package org.ciga.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The module rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("leakcheck"))
            .importPackages("org.ciga");

    @Test
    void eachModuleUsesOnlyThoseBelowItAndTheTwoSidesNeverEachOther() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("ontology")
                .definedBy("org.ciga.ontology..")
                .layer("transport")
                .definedBy("org.ciga.transport..", "org.ciga.protocol..")
                .layer("physical")
                .definedBy("org.ciga.physical..")
                .layer("cognitive")
                .definedBy("org.ciga.cognitive..")
                .layer("testing")
                .definedBy("org.ciga.testing..")
                .layer("generator")
                .definedBy("org.ciga.generator..")
                .ensureAllClassesAreContainedInArchitecture()
                .whereLayer("generator")
                .mayOnlyAccessLayers("ontology")
                .whereLayer("testing")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("ontology")
                .mayNotAccessAnyLayer()
                .whereLayer("transport")
                .mayOnlyAccessLayers("ontology")
                .whereLayer("physical")
                .mayOnlyAccessLayers("ontology", "transport")
                .whereLayer("cognitive")
                .mayOnlyAccessLayers("ontology", "transport")
                .check(CORE);
    }

    @Test
    void eachLibraryStaysInThePackagesWhoseJobItDoes() {
        confine("org.apache.jena..", "org.ciga.ontology.internal.parsing");
        confine("com.apicatalog..", "org.ciga.ontology.internal.parsing");
        confine("org.semanticweb.owlapi..", "org.ciga.ontology.internal.owlapi");
        confine("uk.ac.manchester..", "org.ciga.ontology.internal.owlapi");
        confine("io.netty..", "org.ciga.transport.internal.tcp");
        confine("com.fasterxml.jackson..", "org.ciga..internal.json");
    }

    private static void confine(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CORE);
    }

    @Test
    void theTestHelperNeedsOnlyThePublicApi() {
        noClasses()
                .that()
                .resideInAPackage("org.ciga.testing")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.ciga..internal..")
                .check(CORE);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.ciga.(**)").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void packagesAreNamedForConceptsAndAreNullMarked() {
        classes()
                .should()
                .resideOutsideOfPackages("..util..", "..impl..", "..model..")
                .check(CORE);
        assertThat(CORE).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void thereIsNoStaticMutableField() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void thePublicApiNamesOnlyItsOwnTypesAndTheJdks() {
        List<String> leaks = new ArrayList<>();
        for (JavaClass type : CORE) {
            if (isApi(type)) {
                type.getMembers().stream()
                        .filter(member -> isVisible(member.getModifiers())
                                && !member.getModifiers().contains(JavaModifier.SYNTHETIC))
                        .filter(member ->
                                !member.getAllInvolvedRawTypes().stream().allMatch(ArchitectureTest::mayAppearInApi))
                        .forEach(member -> leaks.add(member.getFullName()));
                Stream.concat(type.getAllRawSuperclasses().stream(), type.getAllRawInterfaces().stream())
                        .filter(parent -> !mayAppearInApi(parent))
                        .forEach(parent -> leaks.add(type.getName() + " extends " + parent.getName()));
            }
        }
        assertThat(leaks).isEmpty();
    }

    private static boolean isApi(JavaClass type) {
        return type.getPackageName().startsWith("org.ciga")
                && !type.getPackageName().contains(".internal")
                && isVisible(type.getModifiers())
                && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }

    private static boolean mayAppearInApi(JavaClass type) {
        return type.isPrimitive() || type.getPackageName().matches("javax?\\..*") || isApi(type);
    }
}
