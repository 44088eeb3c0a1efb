package org.ciga.mcp;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.QueryResult;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.protocol.Instruction;

/** A tool for each action and each query of the game. */
final class OntologyTools {
    private final Body body;
    private final Set<String> unimplemented;
    private final Narrator narrator;
    private final Deeds deeds;
    private final Inputs inputs;

    OntologyTools(Body body, Set<String> unimplemented, Narrator narrator, Deeds deeds) {
        this.body = body;
        this.unimplemented = unimplemented;
        this.narrator = narrator;
        this.deeds = deeds;
        inputs = new Inputs(body.schema());
    }

    static Stream<Concept> actions(Schema schema) {
        return schema.concepts().stream()
                .filter(type ->
                        type.kind() == Concept.Kind.ACTION && !type.iri().equals("urn:ciga:core#Action"));
    }

    Stream<Tool> all() {
        return Stream.concat(
                actions(body.schema()).map(this::action),
                body.schema().concepts().stream()
                        .filter(type -> type.kind() == Concept.Kind.QUERY
                                && type.answer().isPresent())
                        .map(this::query));
    }

    private Tool action(Concept type) {
        String description = Words.sentences(
                type.description().isEmpty() ? "The action " + type.name() + "." : type.description(),
                actions(body.schema())
                        .filter(above -> type.ancestors().contains(above)
                                && !above.description().isEmpty())
                        .map(above -> "It is a kind of " + above.name() + ": " + above.description())
                        .collect(Collectors.joining(" ")),
                type.resources().isEmpty() ? "" : "It occupies your " + String.join(" and ", type.resources()) + ".",
                Speech.canCarrySpeech(type) && type.senses().contains("auditory")
                        ? "This carries no words; for those, use speak."
                        : "");
        return new Tool(
                type.name(),
                description,
                inputs.of(type),
                false,
                view -> view.can(type.name()),
                call -> deeds.begin(call, type, Instruction.of(type.name()).with(given(call, type))));
    }

    /** Some models send null for what they mean to leave out. */
    private static Map<String, Object> given(Call call, Concept type) {
        Map<String, Object> given = new LinkedHashMap<>(call.arguments());
        given.entrySet()
                .removeIf(entry -> entry.getValue() == null
                        && !type.attribute(entry.getKey()).isRequired());
        return given;
    }

    private Tool query(Concept type) {
        String description =
                Words.sentences(type.description(), "This is a question to the game, and takes no game time.");
        return new Tool(
                type.name(), description, inputs.of(type), true, view -> !unimplemented.contains(type.name()), call -> {
                    QueryResult<Term> result =
                            body.ask(type.name(), given(call, type)).await();
                    result.answer().ifPresent(answer -> call.answer(narrator.answer(answer)));
                    result.failure()
                            .ifPresent(why -> call.fail(narrator.page(
                                    type.name() + " has no answer (" + why.code() + "): " + why.message() + ".")));
                    return Tool.Task.DONE;
                });
    }
}
