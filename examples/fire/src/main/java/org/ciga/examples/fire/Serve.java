package org.ciga.examples.fire;

import java.util.function.UnaryOperator;
import org.ciga.examples.fire.game.Setup;
import org.ciga.examples.fire.story.Narrator;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.governing.Clock;

/** The world alone, which runs on whether or not any mind comes. */
final class Serve {

    private Serve() {}

    /** Runs until the thread is interrupted, and then sums up. */
    static void run(Setup setup, UnaryOperator<PhysicalBuilder> listening, Narrator narrator, Pace pace) {
        Stage stage = new Stage(setup, Clock.realTime(), listening, narrator::tell);
        try (stage) {
            narrator.listening(stage.address());
            while (true) {
                pace.awaitTick();
                stage.tick();
            }
        } catch (InterruptedException stopped) {
            narrator.conclude(stage.summary());
        }
    }
}
