package org.ciga.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.tools.Run.FIRE;
import static org.ciga.tools.Run.ciga;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ciga.ontology.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileTest {
    @TempDir
    Path folder;

    @Test
    void theFileIsTheSameWhereverItsOntologyLiesAndNamesNoPath() throws IOException {
        for (String place : new String[] {"secret one", "secret two"}) {
            Path source =
                    Run.turtle(Files.createDirectory(folder.resolve(place)).resolve("game.ttl"), """
                    <> a owl:Ontology ; owl:imports <lost.ttl> .
                    <#Cup> rdfs:subClassOf ciga:Object ; rdfs:seeAlso <cup.png> .
                    """);
            Run run = ciga("compile", source);
            assertThat(run.status()).isZero();
            assertThat(run.err()).startsWith("warning: ").contains("lost.ttl");
        }
        Path compiled = folder.resolve("secret one/game.schema.json");

        assertThat(compiled).hasSameBinaryContentAs(folder.resolve("secret two/game.schema.json"));
        assertThat(compiled).content().doesNotContain("secret", "lost.ttl");
        assertThat(Schema.read(compiled).findConcept("Cup")).isPresent();
    }

    @Test
    void anEarlierSchemaIsReplacedButOnlyByAGoodOne() throws IOException {
        Path out = folder.resolve("build/game.json");
        Path source = folder.resolve("game.ttl");
        ciga("compile", FIRE, "-o", out);

        assertThat(ciga("compile", Run.turtle(source, ":Cup a"), "-o", out).status())
                .isOne();
        assertThat(Schema.read(out).findConcept("Fire")).isPresent();
        assertThat(ciga("compile", Run.turtle(source, ":Cup a owl:Class ."), "-o", out)
                        .status())
                .isZero();
        assertThat(Schema.read(out).findConcept("Cup")).isPresent();
        assertThat(out.getParent().toFile().list()).containsExactly("game.json");
    }

    @Test
    void neitherTheInputUnderAnyNameNorAnyOtherWorkIsWrittenOver() throws IOException {
        Path source = Files.copy(FIRE, folder.resolve("fire.ttl"));
        Path alias = Files.createLink(folder.resolve("alias"), source);
        Path other = Files.copy(FIRE, folder.resolve("other.ttl"));
        Path settings = Files.writeString(folder.resolve("package.json"), "{\"name\":\"game\",\"version\":\"1.0.0\"}");

        assertThat(ciga("compile", source, "-o", folder.resolve("./fire.ttl")).err())
                .contains("is the input");
        assertThat(ciga("compile", source, "-o", alias).err()).contains("is the input");
        for (Path taken : new Path[] {other, settings, folder}) {
            assertThat(ciga("compile", source, "-o", taken).err()).contains("is no schema file");
        }
        assertThat(ciga("compile", source, "-o", other.resolve("below.json")).err())
                .contains("a file is in the way");
        assertThat(source).hasSameBinaryContentAs(FIRE);
        assertThat(other).hasSameBinaryContentAs(FIRE);
    }
}
