package org.ciga.physical.internal.governing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.internal.acting.BehaviorRealizer;
import org.ciga.physical.internal.acting.Issuer;
import org.ciga.physical.internal.acting.Repertoire;
import org.ciga.physical.internal.acting.Skills;
import org.ciga.physical.internal.observing.Watched;
import org.ciga.physical.internal.sensing.SensorSet;
import org.ciga.physical.internal.sensing.SensoryProcessor;
import org.ciga.physical.internal.world.Abilities;
import org.ciga.physical.internal.world.Mismatches;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Sensor;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/** A body in the world, with or without a mind. */
final class WorldBody implements Embodiment, Watched.Body {
    private final Governor governor;
    private final Agenda agenda;
    private final WorldEntity entity;
    final BehaviorRealizer realizer;
    private final OwnInstructions own = new OwnInstructions();
    private final List<Consumer<MessagePercept>> listeners = new ArrayList<>(0);
    private SensorSet sensors;

    @Nullable
    Holding holding;

    /** The lost mind whose actions it may still be finishing. */
    @Nullable
    Issuer finishesFor;

    /** What the minds that took it over have left, until another kind of mind has it. */
    @Nullable
    Estate estate;

    /** Whether the game wants it on offer; the directory follows. */
    boolean offered;

    /** Its place in the order of bodies. */
    int place;

    WorldBody(Governor governor, WorldEntity entity, SensorSet sensors, Repertoire repertoire) {
        this.governor = governor;
        this.entity = entity;
        this.sensors = sensors;
        agenda = governor.bodies.agenda;
        realizer = new BehaviorRealizer(
                repertoire, governor.bodies.medium, entity, () -> agenda.acting.set(place), governor.deferred::run);
        tellAbilities();
    }

    @Override
    public WorldEntity entity() {
        return entity;
    }

    @Override
    public boolean hasMind() {
        return holding != null;
    }

    @Override
    public @Nullable String mind() {
        return holding == null ? null : holding.session.toString();
    }

    @Override
    public boolean isOffered() {
        return offered;
    }

    @Override
    public void offer() {
        offered = true;
        governor.deferred.run(() -> governor.holdings.offer(this));
    }

    @Override
    public void withdraw(String why) {
        Reason reason = new Reason("withdrawn", Objects.requireNonNull(why));
        if (!entity.isRemoved()) {
            offered = false;
            governor.deferred.run(() -> governor.holdings.withdraw(this, reason));
        }
    }

    @Override
    public void interrupt(Reason cause) {
        Objects.requireNonNull(cause);
        governor.deferred.enter();
        try {
            // Marked now, so that what the game has the body perform next, such as a stagger, is not aborted too.
            realizer.requestAbortOfAll(cause);
            governor.deferred.run(realizer::applyAborts);
        } finally {
            governor.deferred.exit();
        }
    }

    @Override
    public List<Sensor> sensors() {
        return sensors.list();
    }

    @Override
    public void useSensors(Sensor... replacement) {
        // Code that picks a level of detail tends to choose the same sensors again in every frame.
        if (entity.isRemoved() || sensors.isMadeOf(replacement)) {
            return;
        }
        Mismatches mismatches = new Mismatches(governor.schema(), false);
        entity.binding().checkSensors(List.of(replacement), mismatches);
        mismatches.refuseIfAny();
        governor.bodies.countReach(sensors, -1);
        sensors = new SensorSet(governor.schema(), List.of(replacement));
        governor.bodies.countReach(sensors, 1);
        if (holding != null) {
            holding.processor.planAnew();
        }
        tellAbilities();
    }

    @Override
    public List<String> actions() {
        return realizer.skills().actions();
    }

    @Override
    public void useActions(Collection<String> actionClasses, Reason cause) {
        useSkills(realizer.skills().withActions(actionClasses), cause);
    }

    @Override
    public List<String> resources() {
        return realizer.skills().resources();
    }

    @Override
    public void useResources(Collection<String> resources, Reason cause) {
        useSkills(realizer.skills().withResources(resources), cause);
    }

    private void useSkills(Skills skills, Reason cause) {
        Objects.requireNonNull(cause);
        if (!entity.binding().isAdaptable) {
            throw new IllegalStateException("the mind of " + entity + " could not be told of such a change; put "
                    + entity.type().name() + " under ciga:Adaptable in the ontology");
        }
        governor.deferred.enter();
        try {
            realizer.useSkills(skills, cause);
            tellAbilities();
        } finally {
            governor.deferred.exit();
        }
    }

    /** No frame budget and no slow sensor may keep this from its mind. */
    private void tellAbilities() {
        if (!entity.binding().isAdaptable || entity.isRemoved()) {
            return;
        }
        Skills skills = realizer.skills();
        List<String> senses = governor.schema().senses().stream()
                .filter(sense -> sensors.list().stream().map(Sensor::sense).anyMatch(sense::equals))
                .toList();
        if (entity.setAbilities(new Abilities(skills.possibleActions(), senses, skills.resources()))
                && holding != null) {
            holding.processor.hurry();
            owe();
            hurry();
        }
    }

    @Override
    public CompletionStage<ActionPercept> perform(Instruction instruction) {
        return governor.deferred.during(() -> own.perform(governor, this, instruction));
    }

    @Override
    public void onMessage(Consumer<MessagePercept> listener) {
        listeners.add(Objects.requireNonNull(listener));
    }

    @Override
    public void spotlight() {
        if (!entity.isRemoved()) {
            governor.observation.setSpotlight(entity);
        }
    }

    @Override
    public Explanation whyNot(Object handle) {
        governor.world.require(entity);
        return governor.deferred.during(() -> governor.explainer.whyNot(this, governor.world.require(handle)));
    }

    @Override
    public SensorSet sensorSet() {
        return sensors;
    }

    @Override
    public @Nullable SensoryProcessor processor() {
        return holding == null ? null : holding.processor;
    }

    @Override
    public boolean isListening() {
        return !entity.isRemoved() && (holding != null || !listeners.isEmpty());
    }

    @Override
    public void receive(MessagePercept message) {
        if (holding != null) {
            holding.backlog.add(message);
            owe();
        }
        for (Consumer<MessagePercept> listener : List.copyOf(listeners)) {
            governor.world.faults().contain("a listener for the messages of " + entity, () -> listener.accept(message));
        }
    }

    @Override
    public void owe() {
        agenda.owed.set(place);
    }

    @Override
    public void wake() {
        agenda.wake(place);
    }

    boolean isEstateOf(Holding heir) {
        return estate != null && heir.epoch > 0 && estate.grant == heir.session.grant;
    }

    void hurry() {
        agenda.hurried.set(place);
    }

    /** Gives it to a holding, or with null takes it back. */
    void setHolding(@Nullable Holding holder) {
        holding = holder;
        if (holder == null) {
            agenda.release(place);
        } else {
            agenda.hold(place, holder, governor.timeline.tick());
        }
    }

    @Override
    public String toString() {
        return entity.toString();
    }
}
