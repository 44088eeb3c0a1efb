package org.ciga.bml;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.SAXParser;
import org.ciga.physical.Extension;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Implements the ontology {@code urn:ciga:bml} for one game. Give it a {@link Realizer} for each type of behaviour that
 * the game can show, and install it in the builder. Use it on the game thread only.
 */
public final class Bml implements Extension {
    private final Map<BehaviourType, Realizer> realizers = new EnumMap<>(BehaviourType.class);
    private final Map<Entity, Programme> programmes = new HashMap<>();
    private final SAXParser parser = Xml.newParser();
    private @Nullable PhysicalInterface ciga;
    private boolean allowsUnperceived;

    /** One that can only {@code wait}, and warns of every other behaviour. */
    public Bml() {
        realizers.put(BehaviourType.WAIT, cue -> seconds -> Step.done());
    }

    /** Sets or replaces the realizer of a type, for the blocks that start from now on. */
    public Bml realize(BehaviourType type, Realizer realizer) {
        realizers.put(type, Objects.requireNonNull(realizer, "realizer"));
        return this;
    }

    /**
     * Lets a block aim at any entity that has a place, and not only at what the body perceives. The predicted times of a
     * walk then tell a mind how far away a hidden one is.
     */
    public Bml allowUnperceivedTargets() {
        allowsUnperceived = true;
        return this;
    }

    @Override
    public void describe(PhysicalBuilder game) {
        game.action(Feedback.NAMESPACE + "PerformBml", this::perform);
    }

    @Override
    public void start(PhysicalInterface game) {
        if (ciga != null) {
            throw new IllegalStateException("a Bml serves one game, and this one has another");
        }
        ciga = game;
        // Loading the reader and the scheduler takes several frames' time, which the first block must not cost.
        Block sample = read("<bml id='b'><head id='h' lexeme='NOD' stroke='h:start + 1'/></bml>");
        Scheduler.schedule(
                List.of(new Scheduler.Entry(sample.behaviours().get(0), BehaviourType.HEAD.timing())),
                sample.constraints(),
                none -> 0L);
    }

    @Override
    public void removing(Entity entity) {
        programmes.remove(entity);
    }

    private Block read(String markup) {
        return BlockReader.read(Xml.parse(parser, markup));
    }

    private Action perform(ActionCall call) {
        Programme programme = programmes.computeIfAbsent(call.actor(), body -> new Programme());
        Targets targets = new Targets(Objects.requireNonNull(ciga), allowsUnperceived);
        return new Performance(call, this::read, targets, realizers, programme);
    }
}
