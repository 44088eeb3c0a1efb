package org.ciga.physical.internal.sensing;

import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.MessagePercept;
import org.jspecify.annotations.Nullable;

/** A body, as sensing sees it. */
public interface Perceiver {

    WorldEntity entity();

    SensorSet sensorSet();

    /** Null while no mind holds it. */
    @Nullable
    SensoryProcessor processor();

    /** Whether a mind or the game would take its messages. */
    boolean isListening();

    void receive(MessagePercept message);

    /** Notes that its mind must be sent something in the next frame. */
    void owe();

    /** Has it sense in the next tick that has time for it. */
    void wake();
}
