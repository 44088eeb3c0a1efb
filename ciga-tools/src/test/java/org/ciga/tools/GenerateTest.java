package org.ciga.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.tools.Run.FIRE;
import static org.ciga.tools.Run.ciga;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateTest {
    @TempDir
    Path folder;

    @Test
    void itWritesTheChosenSidesInTheChosenPackage() {
        assertThat(ciga("generate", FIRE, "-p", "my.fire", "-o", folder, "--sides", "mind")
                        .status())
                .isZero();
        assertThat(folder.resolve("my/fire/mind/Door.java")).exists();
        assertThat(folder.resolve("my/fire/game")).doesNotExist();

        assertThat(ciga("generate", FIRE, "--package=my.fire", "--output", folder)
                        .out())
                .containsPattern("[1-9]\\d* written, [1-9]\\d* unchanged, 0 removed");
        assertThat(folder.resolve("my/fire/game/GameBuilder.java")).exists();
    }

    @Test
    void aBadPackageGetsOneLineAndWritesNothing() {
        Run run = ciga("generate", FIRE, "-p", "my.class", "-o", folder);

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("my.class").hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }
}
