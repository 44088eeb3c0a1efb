package org.ciga.jason;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest extends InTheYard {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a;                   | a.\\n+!g <- b\\n+!h <- c.     | a.asl:3: did not expect '!' after '+'
            a;                   | +!g <- b                      | a.asl:1: did not expect the end of the file after 'b'
            a;                   | a.\\n+!g <- b(“x”).           | a.asl:2: did not expect the character '\\u201c' in column 10
            a;                   | a.\\nb("open                  | a.asl:3: a string, a quoted atom or a comment is never closed
            a;                   | @x +!g.\\n@x +!h.             | a.asl:2: There already is a plan with label x
            a;                   | a.\\n{ include("b.asl") }     | a.asl:2: there is no file b.asl beside a.asl
            a;                   | { include("a.asl") }          | a.asl:1: a.asl includes itself
            b;                   | a.                            | yard.mas2j: agent b: there is no file b.asl beside yard.mas2j
            a                    | a.                            | yard.mas2j:4: did not expect '}' after 'a' on line 3
            a [body=x, each=y];  | a.                            | yard.mas2j: agent a: has body and each; choose one
            a [body=x] #2;       | a.                            | yard.mas2j: agent a: #2 cannot go with body
            a [send=post];       | a.                            | yard.mas2j: agent a: send must be direct or speech
            a [cycles=0];        | a.                            | yard.mas2j: agent a: cycles must be a whole number from 1 to 999999999
            a [spawn="Person["]; | a.                            | yard.mas2j: agent a: expected a term at character 8
            """)
    void aMistakeNamesItsFileAndPlace(String agents, String program, String message) {
        show.program("a", program.replace("\\n", "\n"));
        assertThatThrownBy(() -> Show.project(folder, agents))
                .isInstanceOf(ProjectException.class)
                .hasMessage(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                                | the environment must be org.ciga.jason.Game("HOST:PORT")
            environment: org.ciga.jason.Game("localhost")       | 'localhost' is not HOST:PORT, such as 127.0.0.1:7411
            environment: org.ciga.jason.Game("h:1", "t", "c")   | a certificate to trust needs an address that begins with tls://
            """)
    void theEnvironmentMustNameAGame(String environment, String message) {
        Path file =
                Show.write(folder.resolve("p.mas2j"), "MAS p { " + Objects.toString(environment, "") + " agents: a; }");
        assertThatThrownBy(() -> JasonProject.read(file)).hasMessage("p.mas2j: " + message);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void aProgramIsTheSameHoweverItWasSaved(Charset charset, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "") + "!go.\r\n+!go <- .print(\"café\"). // no last line break";
        Files.write(folder.resolve("ann.asl"), text.getBytes(charset));
        show.start("ann;");
        assertThat(show.printed("ann")).containsExactly("café");
    }

    @Test
    void textInAnOldCodePageIsRefusedRatherThanMisread() throws IOException {
        Files.write(folder.resolve("ann.asl"), "a(\"café\").".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> show.start("ann;")).hasMessage("ann.asl is not UTF-8 text; save it as UTF-8");
    }

    private static final Map<String, String> LAYERED = Map.of(
            "p q/yard.mas2j", "MAS yard { environment: org.ciga.jason.Game agents: ann; aslSourcePath: \"src/a gt\"; }",
            "p q/src/a gt/ann.asl", "{ include(\"lib/clock.asl\", clock) } !clock::tell.",
            "p q/src/a gt/lib/clock.asl",
                    "{ include(\"../../../words.asl\") } +!tell : word(W) <- ciga.time(T); .print(W, T).",
            "p q/words.asl", "word(time).");

    private void assertRuns(JasonProject project) {
        List<String> printed = new CopyOnWriteArrayList<>();
        try (JasonMinds minds = JasonMinds.builder(project)
                .onPrint((agent, text) -> printed.add(text))
                .build(show.test.minds())) {
            minds.start();
            show.test.step();
        }
        assertThat(printed).containsExactly("time0.1");
    }

    @Test
    void programsAreFoundFromTheProjectsFolderAndIncludesFromTheirOwn() {
        LAYERED.forEach((name, text) -> Show.write(folder.resolve(name), text));
        assertRuns(JasonProject.read(folder.resolve("p q/yard.mas2j")));
    }

    @Test
    void aProjectRunsFromInsideAJar() throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : LAYERED.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        assertRuns(JasonProject.read(
                URI.create("jar:" + jar.toUri() + "!/p%20q/yard.mas2j").toURL()));
    }

    @Test
    void aFileThatAPlanIncludesIsFoundAndKnowsTheAdaptersActions() {
        show.program("more", "+!tell <- ciga.time(T); .print(T).").ann("!go. +!go <- .include(\"more.asl\"); !tell.");
        assertThat(show.printed("ann")).containsExactly("0.1");
    }
}
