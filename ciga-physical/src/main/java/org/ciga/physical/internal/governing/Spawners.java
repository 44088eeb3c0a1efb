package org.ciga.physical.internal.governing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Description;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.world.Mismatches;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/** Makes bodies for minds that ask for one, through the game's own factories. */
public final class Spawners {
    /** The game may keep what a mind wishes for as long as the body lives. */
    private static final int WISHES_WEIGHT = 16 << 10;

    private final Governor governor;
    private final Map<Concept, Spec> specs;

    /** A factory as the game gave it, with the way to remove what it made. */
    public record Spec(String className, Function<Description, ?> spawn, Consumer<Object> despawn) {
        @Override
        public String toString() {
            return "the spawning of " + className;
        }
    }

    Spawners(Governor governor, Map<Concept, Spec> specs) {
        this.governor = governor;
        this.specs = specs;
    }

    public static Map<Concept, Spec> check(List<Spec> given, Mismatches mismatches) {
        Map<Concept, Spec> specs = new LinkedHashMap<>();
        for (Spec spec : given) {
            Concept type = mismatches.concept(spec, spec.className, Concept.Kind.OBJECT);
            if (type != null && !type.isEmbodiment()) {
                mismatches.add(spec, type.name() + " is no Embodiment");
            } else if (type != null && specs.put(type, spec) != null) {
                mismatches.add(spec, "it is given twice");
            }
        }
        return specs;
    }

    void spawn(ToGame.Spawn request, Session session) {
        if (session.closed) {
            return;
        }
        ToMind.Refused refusal;
        synchronized (governor.directory) {
            refusal = refusal(request, session);
            // Kept while the body is made, so that another link with this token cannot take the last place.
            session.grant.count(refusal == null ? 1 : 0);
        }
        if (refusal != null) {
            session.link.send(refusal);
            return;
        }
        ToMind.Refused failure = spawnAllowed(request, session);
        if (failure != null) {
            synchronized (governor.directory) {
                session.grant.count(-1);
            }
            session.link.send(failure);
        }
    }

    private static ToMind.@Nullable Refused refusal(ToGame.Spawn request, Session session) {
        int most = session.quotas.spawnedBodies();
        return session.spawned() < most
                ? session.grant.refusal(request.ref(), null)
                : new ToMind.Refused(request.ref(), "too-many-bodies", "a link may have " + most + " spawned bodies");
    }

    /** Turns the place that was kept into a claim and returns null, or returns why not. */
    private ToMind.@Nullable Refused spawnAllowed(ToGame.Spawn request, Session session) {
        Spec spec;
        Term wishes;
        try {
            Concept type = governor.schema().concept(request.type(), Concept.Kind.OBJECT);
            spec = specs.get(type);
            if (spec == null) {
                List<String> allowed =
                        specs.keySet().stream().map(Concept::name).toList();
                throw new IllegalArgumentException(
                        "the game lets minds spawn " + (allowed.isEmpty() ? "nothing" : "only " + allowed));
            }
            wishes = type.partialTerm(request.attributes());
            if (Weight.ofTerm(wishes) > WISHES_WEIGHT) {
                throw new IllegalArgumentException("the attributes of a spawn may take " + WISHES_WEIGHT + " bytes");
            }
        } catch (IllegalArgumentException e) {
            return new ToMind.Refused(request.ref(), "cannot-spawn", String.valueOf(e.getMessage()));
        }
        WorldBody body = make(spec, wishes);
        if (body == null) {
            return new ToMind.Refused(
                    request.ref(),
                    "spawn-refused",
                    "the game made no " + wishes.type().name());
        }
        Holding holding;
        synchronized (governor.directory) {
            session.grant.count(-1);
            holding = governor.holdings.open(session, body.entity().id(), spec.despawn);
            holding.acknowledged = true;
            // The offer comes first, since it tells the mind the body's class.
            governor.directory.claim(holding, body.entity().type());
            session.link.send(new ToMind.Ok(request.ref(), holding.id, null));
            if (session.closed) {
                session.command(() -> governor.holdings.end(holding, Reception.LINK_CLOSED));
            }
        }
        governor.holdings.attach(holding);
        return null;
    }

    private @Nullable WorldBody make(Spec spec, Term wishes) {
        Object handle = null;
        try {
            handle = spec.spawn.apply(governor.world.units().toGame(wishes));
            if (handle == null) {
                return null;
            }
            // A game that adds all it creates has added this one already, and a population may do so now.
            governor.world.census().refresh();
            WorldEntity added = governor.world.find(handle);
            WorldEntity entity = added != null ? added : governor.add(handle, null, spec.className, false);
            if (governor.directory.offeredAs(entity.id()) != null) {
                throw new IllegalStateException(entity + " is no new body");
            }
            return governor.bodies.of(entity);
        } catch (Throwable thrown) {
            governor.world.faults().thrown(spec.toString(), thrown);
            if (handle != null && governor.world.find(handle) == null) {
                despawn(spec.despawn, handle);
            }
            return null;
        }
    }

    /** Has the game take out what it made, and removes the entity unless the game did so too. */
    void despawn(Consumer<Object> despawn, Object handle) {
        WorldEntity entity = governor.world.find(handle);
        governor.world.faults().contain("the removal of a spawned body", () -> despawn.accept(handle));
        if (entity != null) {
            governor.remove(entity);
        }
    }
}
