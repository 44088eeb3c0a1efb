package org.ciga.physical.internal.sensing;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.RawVector;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Sensor;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.Intent;
import org.ciga.transport.internal.journal.Entry;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.journal.Reasons;
import org.jspecify.annotations.Nullable;

/** Who perceives one event or act, and why the others that are near do not. Kept only while someone wants to know. */
final class Verdicts {
    private final Map<String, Explanation> byBody = new LinkedHashMap<>();

    void put(Perceiver body, Explanation verdict) {
        byBody.put(body.entity().id(), verdict);
    }

    /** Leaves only those that the act did not reach, since a body may have been removed while it ran. */
    void forgetReceivers() {
        byBody.values().removeIf(Explanation::isPerceived);
    }

    /** For a body that perceived the start of an act. */
    void lose(Perceiver body, Explanation why) {
        put(body, new Explanation(why.stage(), "It perceived only the start. " + why.message()));
    }

    Explanation of(Perceiver body, Occurrence occurrence) {
        Explanation verdict = byBody.get(body.entity().id());
        return verdict != null
                ? verdict
                : Reasons.notAsked(
                        occurrence.type(),
                        body.sensorSet().list().stream().map(Sensor::sense).toList());
    }

    void log(
            World world, Timeline now, Entry.Kind kind, Occurrence what, @Nullable Intent intent, boolean interrupted) {
        Journal journal = world.chronicle().journal();
        if (journal != null) {
            RawVector place = what.place();
            journal.entry(new Entry(
                    world.chronicle().nextNumber(),
                    now.tick(),
                    now.seconds(),
                    kind,
                    Optional.ofNullable(what.source()).map(WorldEntity::id),
                    place.isGiven() ? Optional.of(world.units().space().toMetres(place.toVec3())) : Optional.empty(),
                    Optional.of(what.term()),
                    Optional.ofNullable(intent),
                    interrupted,
                    "",
                    byBody));
        }
    }
}
