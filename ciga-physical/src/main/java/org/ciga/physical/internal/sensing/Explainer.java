package org.ciga.physical.internal.sensing;

import java.util.List;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Explanation;
import org.ciga.transport.internal.journal.Reasons;

/** Says why a body's mind does not have an object in its view. It leaves what sensing has read as it is. */
public final class Explainer {
    private final Noticing noticing;

    public Explainer(World world) {
        noticing = new Noticing(world, true);
    }

    public Explanation whyNot(Perceiver body, WorldEntity object) {
        SensoryProcessor processor = body.processor();
        if (processor == null) {
            return Reasons.NO_MIND;
        }
        Explanation sensed = processor.fateOf(object);
        if (sensed != null) {
            return sensed;
        }
        if (isNew(object) || isNew(body.entity()) || object == body.entity() || object.binding().isWorld) {
            return Reasons.NOT_YET;
        }
        return noticing.senses(body, object) == 0 ? noticing.whyNot(List.of()) : Reasons.NOT_YET;
    }

    private static boolean isNew(WorldEntity entity) {
        return entity.lastPosition().isEmpty() && entity.currentPosition().isPresent();
    }
}
