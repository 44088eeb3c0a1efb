package org.ciga.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.tools.Run.FIRE;
import static org.ciga.tools.Run.ciga;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
    @TempDir
    Path folder;

    private Path fireWith(String more) throws IOException {
        return Files.writeString(folder.resolve("fire.ttl"), Files.readString(FIRE) + more);
    }

    @Test
    void changesAreSortedByWhomTheyBreak() throws IOException {
        Path newer = fireWith(":Jump rdfs:subClassOf ciga:Action . <urn:x#Exit> a owl:Class .");

        assertThat(ciga("diff", FIRE, newer)).isEqualTo(new Run(1, """
                Breaks minds:
                  Exit must be called fire:Exit, because another term shares its name

                Breaks games:
                  Exit must be called fire:Exit, because another term shares its name
                  Jump is a new action, which a game must implement

                Compatible:
                  x:Exit is a new class

                3 changes: 1 breaking minds, 2 breaking games, 1 compatible
                """, ""));
    }

    @Test
    void aCompatibleChangeToACompiledSchemaPasses() throws IOException {
        Path shipped = folder.resolve("shipped.json");
        ciga("compile", FIRE, "-o", shipped);

        assertThat(ciga("diff", shipped, FIRE).out()).startsWith("0 changes");
        assertThat(ciga("diff", shipped, fireWith(":Smoke rdfs:subClassOf ciga:Object ."), "--json"))
                .isEqualTo(new Run(
                        0,
                        "{\"breaks_minds\":[],\"breaks_games\":[],\"compatible\":[\"Smoke is a new class\"]}\n",
                        ""));
    }

    @Test
    void aTermWithANewLabelBreaksBothSides() throws IOException {
        String opaque = "<http://webprotege.stanford.edu/R8OJ8Xd1tJuvrqCePbyE90p> rdfs:subClassOf ciga:Object ;";
        Path older = Run.turtle(folder.resolve("old.ttl"), opaque + " rdfs:label \"Cup\" .");
        Path newer = Run.turtle(folder.resolve("new.ttl"), opaque + " rdfs:label \"Mug\" .");

        assertThat(ciga("diff", older, newer, "--json").out())
                .contains(
                        "\"breaks_minds\":[\"Cup must be called Mug\"]",
                        "\"breaks_games\":[\"Cup must be called Mug\"]");
    }

    @Test
    void aFileThatCannotBeReadIsNotTakenForABreak() {
        Run run = ciga("diff", FIRE, folder.resolve("none.ttl"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("none.ttl").hasLineCount(1);
    }
}
