package org.ciga.transport.internal.observing;

import java.util.List;
import java.util.function.LongSupplier;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.transport.internal.binary.FrameReader;
import org.ciga.transport.internal.journal.BodyState;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ViewBudget;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Departures.Departure;
import org.ciga.transport.internal.state.Sighting;

/**
 * Bounds the {@link Weight} of a scene, which a file may describe at any size. What comes is added up as if nothing ever
 * went, and the scene is weighed only when that sum could be too much.
 */
final class Bulk {
    /** One number's room in the list of entities, given or not. */
    static final long NUMBER = 8;

    private final Schema schema;
    private final LongSupplier scale;

    /** One object in one view or memory, with a version of its own and room for a vector in each attribute. */
    private final long sighting;

    private long limit = Long.MAX_VALUE;
    private long room = Long.MAX_VALUE;

    Bulk(Schema schema, LongSupplier scale) {
        this.schema = schema;
        this.scale = scale;
        int attributes = schema.concepts().stream()
                .filter(type -> type.kind() == Concept.Kind.OBJECT)
                .mapToInt(type -> type.attributes().size())
                .max()
                .orElse(0);
        sighting = Weight.ofObject(attributes);
    }

    void limitTo(long weight) {
        limit = weight;
        room = weight;
    }

    long limit() {
        return limit;
    }

    /** A keyframe has the history as well as the world. */
    long limitOfSlice() {
        return limit == Long.MAX_VALUE ? limit : limit + History.MOST_WEIGHT;
    }

    /** Comes before the scene keeps something of this weight, which may replace something else. */
    void expect(long weight) {
        grow(weight, weight);
    }

    /** Comes after it has. */
    void note(long weight) {
        grow(weight, 0);
    }

    private void grow(long weight, long stillToCome) {
        room -= weight;
        if (room < 0) {
            long left = limit - scale.getAsLong() - stillToCome;
            if (left < 0) {
                throw BadMessage.overMemory("the world", limit);
            }
            // So that a scene which stays near its limit is not weighed for each record.
            room = Math.max(left, limit / 8);
        }
    }

    /** A reader for one link's frames, which cannot outgrow the limit within one of them. */
    FrameReader newLink(int remembered) {
        expect(ofEmptyLink());
        int mostBodies = (int) Math.min(Integer.MAX_VALUE, limit / FrameReader.BODY);
        return new FrameReader(schema, remembered, new ViewBudget(limit, sighting), () -> mostBodies);
    }

    long ofEmptyLink() {
        return 16 * Weight.ITEM + 8L * schema.concepts().size();
    }

    static long ofEntity(String id) {
        return Weight.ITEM + Weight.of(id);
    }

    static long ofBody(BodyState body) {
        long sensors = body.sensors().stream()
                .mapToLong(sensor -> Weight.ITEM + Weight.of(sensor.sense()))
                .sum();
        return 2 * Weight.ITEM
                + sensors
                + Weight.of(body.id())
                + Weight.of(body.holder().orElse(null))
                + Weight.of(body.subscriptions());
    }

    long ofMemory(String body, List<Departure> objects) {
        long weight = Weight.ITEM + Weight.of(body);
        for (Departure left : objects) {
            Sighting object = left.sighting();
            weight += sighting + Weight.of(object.identity().id());
            for (Object value : object.attributes().values()) {
                weight += value instanceof Number || value instanceof Vec3 ? 0 : Weight.of(value);
            }
        }
        return weight;
    }
}
