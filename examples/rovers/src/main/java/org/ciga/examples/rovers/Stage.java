package org.ciga.examples.rovers;

import java.util.function.Function;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.rovers.bridge.RoversBridge;
import org.ciga.examples.rovers.game.Field;
import org.ciga.examples.rovers.game.LowerBound;
import org.ciga.examples.rovers.game.Mission;
import org.ciga.examples.rovers.game.Rock;
import org.ciga.examples.rovers.game.Rover;
import org.ciga.examples.rovers.mind.Prospector;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.radio.Radio;

/** The field with CIGA embedded in it, keeping its own account of what happens. */
final class Stage implements Field.Listener, AutoCloseable {
    static final double TICK_SECONDS = 0.1;

    /** Over twice what the slowest mission takes. */
    private static final long MOST_TICKS = 100_000;

    final Story story = new Story();
    final PhysicalInterface ciga;
    private final Field field;
    private final Radio radio;
    private final long lowerBound;
    private Summary summary;

    /** @param opening chooses a clock and a port, and builds */
    Stage(Mission mission, Function<PhysicalBuilder, PhysicalInterface> opening) {
        field = new Field(mission, this);
        radio = new Radio(RoversBridge.RANGE).losing(mission.loss(), mission.seed());
        lowerBound = (long) Math.ceil(LowerBound.seconds(field) / TICK_SECONDS);
        summary = new Summary(mission.rocks(), 0, 0, 0, lowerBound);
        ciga = opening.apply(RoversBridge.describe(field, radio));
        field.rovers().forEach(rover -> ciga.add(rover, rover.name));
        field.rocks().forEach(rock -> ciga.add(rock, rock.name));
    }

    /** Gives every rover a mind, over a link in this process. */
    CognitiveInterface crew(boolean votes) {
        CognitiveInterface link = CognitiveInterface.connect(ciga.endpoint());
        for (Rover rover : field.rovers()) {
            link.embody(
                    rover.name,
                    me -> Prospector.start(
                            me, votes, text -> story.note(Math.round(me.time() / TICK_SECONDS), me.id(), text)));
        }
        return link;
    }

    void tick() throws InterruptedException {
        boolean wasDone = field.isDone();
        ciga.update(TICK_SECONDS);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (!wasDone) {
            summary = new Summary(summary.rocks(), field.drilled(), ticks(), radio.transmissions(), lowerBound);
        }
    }

    long ticks() {
        return ciga.time().tick();
    }

    boolean isOver() {
        return field.isDone() || ticks() >= MOST_TICKS;
    }

    Summary summary() {
        return summary;
    }

    @Override
    public void drilled(Rover rover, Rock rock) {
        story.note(ticks(), rover.name, "drills " + rock.name + ", in the " + rock.site());
    }

    @Override
    public void brokeDown(Rover rover) {
        story.note(ticks(), rover.name, "breaks down");
        ciga.remove(rover);
    }

    @Override
    public void close() {
        ciga.close();
    }
}
