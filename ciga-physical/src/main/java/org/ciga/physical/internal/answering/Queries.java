package org.ciga.physical.internal.answering;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.physical.acting.Check;
import org.ciga.physical.answering.Answer;
import org.ciga.physical.answering.QueryCall;
import org.ciga.physical.internal.acting.GivenArguments;
import org.ciga.physical.internal.acting.Implementations;
import org.ciga.physical.internal.world.Mismatches;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.world.Entity;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.Weight;

/** The game's answers to queries, checked against the ontology. Confined to the game thread. */
public final class Queries {
    private final World world;
    private final Map<Concept, Spec> specs = new HashMap<>();

    /** A query as the game gave it. */
    public record Spec(String name, Function<QueryCall, ? extends Answer> answerer) {
        @Override
        public String toString() {
            return "the query " + name;
        }
    }

    private static final class Call extends GivenArguments implements QueryCall {
        private final Entity asker;

        Call(World world, Entity asker, Term query) {
            super(world, query);
            this.asker = asker;
        }

        @Override
        public Entity asker() {
            return asker;
        }
    }

    public Queries(World world, List<Spec> given, Mismatches mismatches) {
        this.world = world;
        Map<Concept, Spec> own = new HashMap<>();
        for (Spec spec : given) {
            Concept type = mismatches.concept(spec, spec.name, Concept.Kind.QUERY);
            if (type != null && type.answer().isEmpty()) {
                mismatches.add(spec, "the ontology gives it no answer; implement the queries below it");
            } else if (type != null && own.put(type, spec) != null) {
                mismatches.add(spec, "it is given twice");
            }
        }
        for (Concept type : world.schema().concepts()) {
            if (type.kind() == Concept.Kind.QUERY && type.answer().isPresent()) {
                bind(type, own, mismatches);
            }
        }
    }

    private void bind(Concept type, Map<Concept, Spec> own, Mismatches mismatches) {
        Optional<Spec> serving = Implementations.serving(type, own);
        if (serving.isPresent()) {
            specs.put(type, serving.get());
        } else if (type.children().isEmpty()) {
            mismatches.missing("the query " + type.name(), "the ontology has it, so implement it with query()");
        }
    }

    public boolean has(Concept type) {
        return specs.containsKey(type);
    }

    /** The answer in the ontology's units, or why there is none. */
    public Term answer(Entity asker, Term query) throws Rejection {
        Concept type = query.type();
        Spec spec = specs.get(type);
        if (spec == null) {
            throw new Rejection("not-implemented", "the game does not answer " + type.name());
        }
        Call call = new Call(world, asker, query);
        if (call.resolve(world) instanceof Check.Failed failed) {
            throw new Rejection(failed.code(), failed.message());
        }
        Answer answer;
        try {
            answer = Objects.requireNonNull(spec.answerer.apply(call), "the answer is null");
        } catch (Throwable thrown) {
            throw crash(type, thrown);
        }
        if (answer instanceof Answer.Declined declined) {
            throw new Rejection(declined.code(), declined.message());
        }
        return validate(type, (Answer.Given) answer);
    }

    private Term validate(Concept query, Answer.Given given) throws Rejection {
        Term answer;
        try {
            answer = world.term(query.answer().orElseThrow(), given.attributes());
        } catch (IllegalArgumentException e) {
            // The details stay in the game, since they may tell of what the body does not perceive.
            world.faults().report(place(query), "gave a bad answer: " + e.getMessage());
            throw gameError(query, "gave an answer that the ontology does not allow");
        } catch (Throwable thrown) {
            // Walking a collection of the game's runs the game's code.
            throw crash(query, thrown);
        }
        if (Weight.ofTerm(answer) > Limits.QUERY_WEIGHT) {
            throw new Rejection("too-large", "the answer would take over " + Limits.QUERY_WEIGHT + " bytes");
        }
        return answer;
    }

    private Rejection crash(Concept query, Throwable thrown) {
        world.faults().thrown(place(query), thrown);
        return gameError(query, "threw " + thrown.getClass().getSimpleName());
    }

    private static Rejection gameError(Concept query, String problem) {
        return new Rejection("game-error", "the game's code for " + query.name() + " " + problem);
    }

    private static String place(Concept query) {
        return "the query " + query.name();
    }
}
