package org.ciga.jason;

import jason.asSemantics.TransitionSystem;
import jason.environment.Environment;
import jason.infra.local.BaseLocalMAS;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.ciga.cognitive.CognitiveInterface;
import org.jspecify.annotations.Nullable;

/**
 * The environment that a project names, as {@code org.ciga.jason.Game("HOST:PORT", "TOKEN")}. Only Jason's own launcher
 * makes one, and the adapter then takes the project's agents over from it.
 */
public final class Game extends Environment {
    private volatile @Nullable CognitiveInterface link;

    /** Called by Jason's launcher, before it would make the agents. */
    @Override
    public void init(String[] parameters) {
        BaseLocalMAS launcher = BaseLocalMAS.getRunner();
        JasonProject project = new JasonProject(
                launcher.getProject(), Source.of(Path.of(launcher.getProject().getSocName() + ".mas2j")));
        launcher.getProject().initAgMap();
        CognitiveInterface connected;
        try {
            connected = project.game().connectOrAdvise();
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
        link = connected;
        JasonMinds minds = JasonMinds.builder(project)
                .onPrint((agent, text) -> java.util.logging.Logger.getLogger(
                                TransitionSystem.class.getName() + "." + agent)
                        .info(text))
                .build(connected);
        minds.start();
        minds.ended().thenRun(() -> launcher.finish(0, true, minds.exitStatus()));
    }

    /** Called by Jason's launcher as it ends. */
    @Override
    public void stop() {
        super.stop();
        Optional.ofNullable(link).ifPresent(CognitiveInterface::close);
    }
}
