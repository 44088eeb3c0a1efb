package org.ciga.radio;

import org.ciga.physical.Extension;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Implements the ontology {@code urn:ciga:radio} for one game. Install it in the builder, and give its {@link #receiver}
 * to each body that has a radio set. Use it on the game thread only.
 *
 * <p>Each receiver loses each message by a draw of its own, which depends only on the seed, the receiver's id, and how
 * many events and acts the game has had. So a lock-step run loses the same messages on any link, watched or not.
 */
public final class Radio implements Extension {
    private final Receiver receiver;
    private @Nullable PhysicalInterface ciga;
    private long transmissions;

    /** A radio that loses nothing within a range, which is in the game's units and may be infinite. */
    public Radio(double range) {
        if (!(range > 0)) {
            throw new IllegalArgumentException("a radio's range must be above zero, not " + range);
        }
        receiver = new Receiver(range);
    }

    /**
     * Has it lose messages from now on, also in a game that runs, as for jamming.
     *
     * @param loss the chance that a receiver in range misses a message, from 0 to 1
     */
    public Radio losing(double loss, long seed) {
        if (!(loss >= 0 && loss <= 1)) {
            throw new IllegalArgumentException("a radio's loss must be from 0 to 1, not " + loss);
        }
        receiver.lose(loss, seed);
        return this;
    }

    /** The sensor that stands for a radio set. A body without one can neither receive nor transmit. */
    public Sensor receiver() {
        return receiver;
    }

    /** How many messages have been sent, whether or not anyone got them. */
    public long transmissions() {
        return transmissions;
    }

    @Override
    public void describe(PhysicalBuilder game) {
        game.action("urn:ciga:radio#Transmit", call -> seconds -> transmit(call.actor()));
    }

    @Override
    public void start(PhysicalInterface game) {
        if (ciga != null) {
            throw new IllegalStateException("a Radio serves one game, and this one has another");
        }
        ciga = game;
    }

    private Step transmit(Entity body) {
        if (ciga == null
                || ciga.embodiment(body.handle()).sensors().stream()
                        .noneMatch(sensor -> sensor.sense().equals(Receiver.SENSE))) {
            return Step.fail("no-radio", "the body has no radio set");
        }
        transmissions++;
        return Step.done();
    }
}
