package org.ciga.physical.internal.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Layout;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** Turns the game's raw events into occurrences of the ontology's event classes. */
public final class EventBridges {
    private final World world;
    private final List<Known> bridges = new ArrayList<>();

    private record Known(BridgeSpec.ForEvent<?> spec, Binding binding) {}

    public EventBridges(World world, List<BridgeSpec.ForEvent<?>> specs, Mismatches mismatches) {
        this.world = world;
        for (BridgeSpec.ForEvent<?> spec : specs) {
            Concept type = mismatches.concept(spec, spec.className, Concept.Kind.EVENT);
            Layout layout = type == null ? null : world.layoutOf(type, spec, mismatches);
            if (layout != null) {
                Binding binding = new Binding(layout, List.of(spec), world, mismatches);
                layout.type().attributes().stream()
                        .filter(attribute -> !attribute.iri().equals(Core.POSITION))
                        .forEach(attribute -> binding.checkGiven(attribute, mismatches));
                bridges.add(new Known(spec, binding));
            }
        }
    }

    /** Passes on one occurrence for each bridge that takes the raw event. */
    public void translate(Object raw, Consumer<Occurrence> occurrences) {
        boolean bridged = false;
        for (Known bridge : bridges) {
            if (bridge.spec.javaClass.isInstance(raw)) {
                bridged = true;
                world.faults().contain(bridge.binding.place, () -> {
                    if (bridge.spec.test.test(raw)) {
                        read(bridge, raw).ifPresent(occurrences);
                    }
                });
            }
        }
        if (!bridged) {
            world.faults().report("an event of " + raw.getClass(), "was emitted, and no bridge takes it");
        }
    }

    private Optional<Occurrence> read(Known bridge, Object raw) {
        Binding binding = bridge.binding;
        Values values = new Values(binding.layout());
        RawVector place = new RawVector();
        boolean placeIsLost = false;
        @Nullable Object[] attributes = new Object[binding.readers.length];
        for (int i = 0; i < attributes.length; i++) {
            AttributeReader reader = binding.readers[i];
            if (reader != null && reader == binding.position) {
                placeIsLost = !binding.position.check(reader.pollOne(raw), 0, place);
            } else if (reader != null) {
                reader.read(reader.pollOne(raw), 0, values);
                attributes[i] = values.get(i);
            }
        }
        Object source = bridge.spec.source.apply(raw);
        if (placeIsLost && source == null) {
            // It would pass for an event with no place, and reach every body.
            return Optional.empty();
        }
        return Optional.of(new Occurrence(
                Term.ofCanonical(binding.layout().type(), attributes),
                source == null ? null : world.require(source),
                place));
    }
}
