package org.ciga.physical.internal.observing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.ciga.transport.internal.json.Opening;
import org.ciga.transport.internal.recording.Recorder;

/** Has a recorder watch a game, and tells the game of its troubles. Confined to the game thread. */
public final class Taping implements Recorder.Trouble {
    private final Observation observation;
    private final Path file;
    private final Recorder recorder;

    private Taping(Observation observation, Path file, Opening opening) throws IOException {
        this.observation = observation;
        this.file = file;
        recorder = new Recorder(file, opening, this);
    }

    /** Comes before anything is added to the world. */
    public static void start(Observation observation, Path file, Opening opening) throws IOException {
        observation.add(new Taping(observation, file, opening).recorder);
    }

    @Override
    public void fellBehind() {
        observation
                .world
                .faults()
                .report("writing " + file, "cannot keep up with the game, so the recording will have gaps");
    }

    @Override
    public void caughtUp(long lastTickBefore) {
        observation
                .world
                .chronicle()
                .note(
                        observation.timeline,
                        Optional.empty(),
                        () -> "the recording has a gap from tick " + lastTickBefore + " to here");
    }

    @Override
    public void stopped(String why) {
        observation.remove(recorder);
        observation.world.faults().report("the recording " + file, "has stopped: " + why);
    }
}
