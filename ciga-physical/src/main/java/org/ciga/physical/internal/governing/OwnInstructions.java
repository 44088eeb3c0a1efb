package org.ciga.physical.internal.governing;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.ciga.ontology.Concept;
import org.ciga.physical.internal.acting.BehaviorRealizer;
import org.ciga.physical.internal.acting.Issuer;
import org.ciga.physical.internal.world.World;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.Validation;
import org.jspecify.annotations.Nullable;

/** The instructions that the game itself gives to one body. */
final class OwnInstructions implements Issuer {
    private static final Reason CANCELLED = new Reason("aborted", "the game aborted it");

    private final Map<String, CompletableFuture<ActionPercept>> pending = new HashMap<>();
    private long count;

    CompletionStage<ActionPercept> perform(Governor governor, WorldBody body, Instruction instruction) {
        Objects.requireNonNull(instruction);
        World world = governor.world;
        BehaviorRealizer realizer = body.realizer;
        String id = "game-" + ++count;
        CompletableFuture<ActionPercept> outcome = new CompletableFuture<>() {
            @Override
            public boolean cancel(boolean interrupt) {
                realizer.requestAbort(OwnInstructions.this, id, CANCELLED);
                return super.cancel(interrupt);
            }
        };
        pending.put(id, outcome);
        try {
            if (governor.directory.isClosed()) {
                throw new Rejection(Governor.CLOSED.code(), Governor.CLOSED.message());
            }
            if (body.entity().isRemoved()) {
                throw new Rejection(Governor.REMOVED.code(), body + " has been removed");
            }
            if (pending.size() > Limits.PENDING_ACTIONS) {
                throw Rejection.tooManyActions();
            }
            Instruction translated = Validation.inTermsOf(world.schema(), translate(world, instruction));
            realizer.submit(this, id, Validation.action(world.schema(), translated), translated);
        } catch (Rejection rejection) {
            realizer.reject(this, id, instruction.action(), rejection);
        }
        return outcome;
    }

    /** Leaves unknown names as they are, for validation to explain. */
    private static Instruction translate(World world, Instruction instruction) throws Rejection {
        Optional<Concept> type = world.schema().findConcept(instruction.action());
        Map<String, @Nullable Object> translated = new LinkedHashMap<>();
        try {
            instruction
                    .arguments()
                    .forEach((name, value) -> type.flatMap(action -> action.findAttribute(name))
                            .ifPresent(argument -> translated.put(name, world.translate(argument, value))));
        } catch (IllegalArgumentException e) {
            throw new Rejection("invalid-argument", e.getMessage());
        }
        return instruction.with(translated);
    }

    @Override
    public void report(ActionPercept feedback) {
        if (feedback.status().isFinal()) {
            Objects.requireNonNull(pending.remove(feedback.id())).complete(feedback);
        }
    }

    @Override
    public @Nullable ActionStatus outcomeOf(String id) {
        return null;
    }
}
