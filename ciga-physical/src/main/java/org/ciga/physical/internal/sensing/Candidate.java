package org.ciga.physical.internal.sensing;

import java.util.Objects;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Description;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** The one description that is pointed at each entity in turn, for a subscription to test what a body perceives of it. */
final class Candidate implements Description {
    private @Nullable Values values;
    private long perceived;
    private double x = Double.NaN;
    private double y;
    private double z;

    void measureFrom(Values observer) {
        int position = observer.layout().position();
        x = observer.has(position) ? observer.x(position) : Double.NaN;
        y = observer.y(position);
        z = observer.z(position);
    }

    Candidate of(Values state, long perceivedAttributes) {
        // Most entities of a view share a block, and a store of a reference costs the collector's bookkeeping.
        if (values != state) {
            values = state;
        }
        perceived = perceivedAttributes;
        return this;
    }

    private Values values() {
        return Objects.requireNonNull(values);
    }

    private boolean perceives(int attribute) {
        return (perceived & 1L << attribute) != 0;
    }

    @Override
    public Concept type() {
        return values().layout().type();
    }

    @Override
    public @Nullable Object valueOf(Attribute attribute) {
        return perceives(attribute.index()) ? values().get(attribute.index()) : null;
    }

    @Override
    public double numberOf(Attribute attribute) {
        return perceives(attribute.index()) ? values().getNumber(attribute.index()) : Double.NaN;
    }

    @Override
    public double distance() {
        return perceives(values().layout().position()) ? values().distanceTo(x, y, z) : Double.NaN;
    }
}
