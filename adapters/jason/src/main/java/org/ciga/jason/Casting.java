package org.ciga.jason;

import jason.asSyntax.Literal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.RefusedException;
import org.ciga.ontology.Concept;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Reason;

/** Makes a project's agents, and finds each its body. */
final class Casting {
    /** A game listens a moment before it has added its bodies. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Society society;
    private final CognitiveInterface link;

    Casting(Society society, CognitiveInterface link) {
        this.society = society;
        this.link = link;
    }

    Mind mindOf(Role role) {
        return body -> society.add(Atoms.of(body.id()).getFunctor(), role).inhabit(body);
    }

    void castAll() {
        try {
            Map<String, Mind> byClass = new LinkedHashMap<>();
            List<Reasoner> named = new ArrayList<>();
            // All exist before any reasons, so that a first message finds its receiver.
            for (Role role : society.project.roles()) {
                if (role.each().isEmpty()) {
                    role.agentNames().forEach(name -> named.add(society.add(name, role)));
                } else if (role.instances() > 0) {
                    checked(role, () -> addClass(role, byClass));
                }
            }
            named.forEach(agent -> checked(agent.role, () -> giveBody(agent)));
            if (!byClass.isEmpty()) {
                link.embodyAll(byClass);
            }
            society.begin(!byClass.isEmpty());
        } catch (ProjectException e) {
            society.stop(new Reason("refused", String.valueOf(e.getMessage())), 0);
            throw e;
        }
    }

    private static void checked(Role role, Runnable step) {
        try {
            step.run();
        } catch (IllegalArgumentException | RefusedException e) {
            throw role.mistake(e);
        }
    }

    private void addClass(Role role, Map<String, Mind> byClass) {
        String name = role.each().orElseThrow();
        Concept type = society.literals
                .vocabulary
                .find(name)
                .orElseGet(() -> link.schema().concept(name, Concept.Kind.OBJECT));
        if (link.schema().concepts().stream().noneMatch(below -> below.isA(type) && below.isEmbodiment())) {
            throw new IllegalArgumentException("no " + type.name() + " is a body");
        }
        if (byClass.put(type.name(), mindOf(role)) != null) {
            throw new IllegalArgumentException("another agent takes each " + type.name() + " already");
        }
    }

    private void giveBody(Reasoner agent) {
        Literal wish = agent.role.spawn().orElse(null);
        if (wish != null) {
            Concept type = society.literals.vocabulary.concept(wish.getFunctor(), Concept.Kind.OBJECT);
            link.spawn(type.name(), society.literals.arguments(type, wish, Set.of()), agent::inhabit)
                    .exceptionally(refusal -> {
                        Exception cause = refusal.getCause() instanceof Exception inner ? inner : (Exception) refusal;
                        society.stop(
                                new Reason(
                                        "refused",
                                        String.valueOf(agent.role.mistake(cause).getMessage())),
                                0);
                        return null;
                    });
        } else if (agent.role.hasBody()) {
            String id = agent.role.bodyId(agent.name);
            awaitOffer(id);
            link.embody(id, agent::inhabit);
        }
    }

    private void awaitOffer(String id) {
        try {
            if (link.awaitOffer(id, PATIENCE).isEmpty()) {
                throw new IllegalArgumentException("the game offers no body '" + id + "'; it offers "
                        + Vocabulary.list(link.bodies().stream().map(BodyOffer::id)));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalArgumentException("interrupted while waiting for the body '" + id + "'", e);
        }
    }
}
