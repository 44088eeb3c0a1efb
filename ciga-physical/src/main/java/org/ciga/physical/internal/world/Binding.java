package org.ciga.physical.internal.world;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.physical.sensing.Sensor;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Layout;
import org.jspecify.annotations.Nullable;

/** All the bridges that apply to one Java class as one ontology class, merged into a table of readers. */
public final class Binding {
    /** Each has a bit of an int, beside the two that a sensory cache keeps for itself. */
    private static final int MAX_SENSORS = Integer.SIZE - 2;

    /** Bit {@code i} of a sense mask is sense {@code i}; the four built-in ones are looked up, the rest computed. */
    private final long[] byBuiltInSenses = new long[Core.BUILT_IN_SENSES + 1];

    private final Layout layout;
    final @Nullable AttributeReader[] readers;
    final long bridged;
    final @Nullable VectorAttribute position;
    final @Nullable VectorAttribute facing;
    final int loudness;
    final @Nullable Source radius;
    final boolean announcesChanges;
    public final boolean isAdaptable;
    public final boolean isWorld;
    private final List<Sensor> sensors;
    final String place;

    /** Merges bridges that come in order from the most general to the most specific. */
    Binding(Layout layout, List<? extends BridgeSpec<?, ?>> bridges, World world, Mismatches mismatches) {
        this.layout = layout;
        place = bridges.get(bridges.size() - 1).toString();
        readers = new AttributeReader[layout.type().attributes().size()];
        ToDoubleFunction<Object> lastRadius = null;
        List<Sensor> lastSensors = List.of();
        for (BridgeSpec<?, ?> bridge : bridges) {
            addReaders(bridge, world, mismatches);
            if (bridge instanceof BridgeSpec.ForEntity<?> forEntity) {
                lastRadius = forEntity.radius == null ? lastRadius : forEntity.radius;
                lastSensors = forEntity.sensors == null ? lastSensors : forEntity.sensors;
            }
        }
        isWorld = isUnder(Core.WORLD);
        isAdaptable = isUnder(Core.ADAPTABLE);
        if (isAdaptable) {
            addAbilities(world, mismatches);
        }
        radius = lastRadius == null
                ? null
                : Source.ofNumbers(new Source.Site(place + ", for the radius,", world.faults()), lastRadius);
        announcesChanges = bridges.stream()
                .anyMatch(bridge -> bridge instanceof BridgeSpec.ForEntity<?> forEntity && forEntity.announcesChanges);
        sensors = lastSensors;
        bridged = IntStream.range(0, readers.length)
                .filter(i -> readers[i] != null)
                .mapToLong(i -> 1L << i)
                .sum();
        position = vectorReader(Core.POSITION);
        facing = vectorReader(Core.FACING);
        loudness =
                layout.type().findAttribute(Core.LOUDNESS).map(Attribute::index).orElse(-1);
        Arrays.setAll(byBuiltInSenses, this::computeRevealedBy);
    }

    private void addReaders(BridgeSpec<?, ?> bridge, World world, Mismatches mismatches) {
        Concept declared = world.schema().concept(bridge.className);
        Set<Attribute> given = new HashSet<>();
        for (BridgeSpec.Reading reading : bridge.readings) {
            Attribute general = mismatches.attribute(bridge, declared, reading.attribute());
            if (general == null) {
                continue;
            }
            Attribute attribute = layout.type().attribute(general.iri());
            String method = BridgeSpec.methodFor(attribute);
            if (!method.equals(reading.method())) {
                mismatches.add(
                        bridge,
                        "'" + attribute.name() + "' is given by " + reading.method() + "(), but its type needs "
                                + method + "()");
            } else if (!given.add(attribute)) {
                mismatches.add(bridge, "'" + attribute.name() + "' is given twice");
            } else {
                String site = bridge + ", for '" + attribute.name() + "',";
                readers[attribute.index()] = reading.reader().apply(new AttributeReader.Site(attribute, site, world));
            }
        }
    }

    private boolean isUnder(String iri) {
        return layout.type()
                .schema()
                .findConcept(iri)
                .filter(layout.type()::isA)
                .isPresent();
    }

    private void addAbilities(World world, Mismatches mismatches) {
        for (Attribute attribute : layout.type().attributes()) {
            Function<Abilities, List<String>> part = Abilities.BY_ATTRIBUTE.get(attribute.iri());
            if (part != null && gives(attribute)) {
                mismatches.add(place, "CIGA gives '" + attribute.name() + "' itself");
            } else if (part != null) {
                readers[attribute.index()] = new ObjectAttribute(
                        new AttributeReader.Site(attribute, "the core's '" + attribute.name() + "'", world),
                        handle -> part.apply(world.require(handle).abilities));
            }
        }
    }

    private @Nullable VectorAttribute vectorReader(String iri) {
        return (VectorAttribute) layout.type()
                .findAttribute(iri)
                .map(attribute -> readers[attribute.index()])
                .orElse(null);
    }

    /** The reader of an attribute that is bridged. */
    AttributeReader reader(int attribute) {
        return Objects.requireNonNull(readers[attribute]);
    }

    public Layout layout() {
        return layout;
    }

    public List<Sensor> sensors() {
        return sensors;
    }

    public boolean gives(Attribute attribute) {
        return readers[attribute.index()] != null;
    }

    /** The mask of the bridged attributes that any of these senses reveals. */
    public long revealedBy(int senses) {
        return (senses & ~Core.BUILT_IN_SENSES) == 0 ? byBuiltInSenses[senses] : computeRevealedBy(senses);
    }

    private long computeRevealedBy(int senses) {
        long mask = 0;
        for (Attribute attribute : layout.type().attributes()) {
            mask |= (attribute.senseMask() & senses) != 0 ? 1L << attribute.index() : 0;
        }
        return mask & bridged;
    }

    void checkGiven(Attribute attribute, Mismatches mismatches) {
        if (attribute.isRequired() && !gives(attribute)) {
            mismatches.missing(
                    place,
                    layout.type().name() + " requires '" + attribute.name() + "', so give it with "
                            + BridgeSpec.methodFor(attribute) + "()");
        }
    }

    /** Adds a mismatch for each sensor that a body of this binding could not use. */
    public void checkSensors(List<Sensor> candidates, Mismatches mismatches) {
        Concept type = layout.type();
        if (candidates.size() > MAX_SENSORS) {
            mismatches.add(place, "a body may have at most " + MAX_SENSORS + " sensors");
        }
        for (Sensor sensor : candidates) {
            if (!(sensor.reach() >= 0 && sensor.periodSeconds() >= 0)) {
                mismatches.add(
                        place,
                        "its " + sensor.sense() + " sensor's reach and period must be zero or more, not "
                                + sensor.reach() + " and " + sensor.periodSeconds());
            }
            if (!type.isEmbodiment()) {
                mismatches.add(place, "it has sensors, but " + type.name() + " is no Embodiment");
            } else if (!type.schema().senses().contains(sensor.sense())) {
                mismatches.add(
                        place,
                        "a sensor is '" + sensor.sense() + "', and the ontology has only "
                                + type.schema().senses());
            } else if (sensor.needsFacing() && facing == null) {
                mismatches.add(place, "its " + sensor.sense() + " sensor has a field of view, so it needs facing()");
            } else if (position == null && Double.isFinite(sensor.reach())) {
                mismatches.add(place, "its " + sensor.sense() + " sensor has a range, so it needs position()");
            }
        }
    }
}
