package org.ciga.mcp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.View;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;

/** The tool {@code speak}. */
final class Speech {
    private static final List<String> PERFORMATIVES =
            Stream.of(Performative.values()).map(Performative::fipaName).toList();

    private final Body body;
    private final Deeds deeds;
    private final List<Concept> speechActs;

    Speech(Body body, Set<String> unimplemented, Deeds deeds) {
        this.body = body;
        this.deeds = deeds;
        speechActs = OntologyTools.actions(body.schema())
                .filter(act -> canCarrySpeech(act) && !unimplemented.contains(act.name()))
                .toList();
    }

    static boolean canCarrySpeech(Concept action) {
        return !action.senses().isEmpty() && action.attributes().stream().noneMatch(Attribute::isRequired);
    }

    /** None, in a game that has no act to carry it. */
    Stream<Tool> all() {
        return speechActs.isEmpty() ? Stream.empty() : Stream.of(tool());
    }

    private Tool tool() {
        Map<String, Object> properties = Inputs.json(
                "text", Inputs.text("The words."),
                "to", Inputs.texts("The ids of those whom you address. With none, you address everyone."),
                "performative", Inputs.choice(PERFORMATIVES, "What kind of message it is. The default is inform."),
                "class",
                        Inputs.text(
                                "In place of text, for characters that are programs: the name of an action, a thing or an event."),
                "attributes",
                        Inputs.json("type", "object", "description", "With 'class': its arguments or attributes."),
                "conversation_id", Inputs.text("That of the message which you answer, if it had one."),
                "in_reply_to", Inputs.text("The reply_with of the message which you answer, if it had one."),
                "act",
                        Inputs.choice(
                                speechActs.stream().map(Concept::name).toList(),
                                "The action that carries it. The default is your usual one."));
        return new Tool(
                "speak",
                "Says something. Whoever perceives the whole act gets the message, addressed or not. You are not told who did.",
                Inputs.object(properties, List.of()),
                false,
                view -> speechActs.stream().anyMatch(act -> view.can(act.name())),
                this::speak);
    }

    private Tool.Task speak(Call call) {
        Concept act = act(call);
        Intent intent = Intent.of(performative(call)).to(call.texts("to").toArray(String[]::new));
        for (Intent.Field field : List.of(Intent.Field.CONVERSATION_ID, Intent.Field.IN_REPLY_TO)) {
            Optional<String> value = call.text(field.name().toLowerCase(Locale.ROOT));
            intent = value.isPresent() ? intent.with(field, value.get()) : intent;
        }
        return deeds.begin(call, act, Instruction.of(act.name()).intent(withContent(intent, call)));
    }

    /** A body with no voice may yet make signs. */
    private Concept act(Call call) {
        Optional<String> named = call.text("act");
        View view = body.view();
        Optional<Concept> act = named.isPresent()
                ? speechActs.stream()
                        .filter(each -> each.name().equals(named.get()))
                        .findFirst()
                : view.speechAct()
                        .or(() -> speechActs.stream()
                                .filter(each -> view.can(each.name()))
                                .findFirst());
        return act.orElseThrow(() ->
                new IllegalArgumentException("you can speak only with one of " + speechActs + " that your body has"));
    }

    private static Performative performative(Call call) {
        String kind = call.text("performative").orElse("inform");
        return Stream.of(Performative.values())
                .filter(each -> each.fipaName().equalsIgnoreCase(kind.replace('_', '-')))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "'performative' must be one of " + PERFORMATIVES + ", not '" + kind + "'"));
    }

    private Intent withContent(Intent intent, Call call) {
        Optional<String> text = call.text("text");
        Optional<String> type = call.text("class");
        if (text.isPresent() && type.isPresent()) {
            throw new IllegalArgumentException("give 'text' or 'class', not both");
        } else if (type.isPresent()) {
            Map<String, Object> attributes = new LinkedHashMap<>();
            Map<?, ?> given = call.get("attributes", Map.class, "an object")
                    .map(map -> (Map<?, ?>) map)
                    .orElse(Map.of());
            given.forEach((name, value) -> attributes.put(String.valueOf(name), value));
            return intent.content(body.schema().concept(type.get()).partialTerm(attributes));
        } else if (text.isEmpty() && intent.performative() == Performative.INFORM) {
            throw new IllegalArgumentException("give the 'text' to say");
        }
        return text.map(intent::content).orElse(intent);
    }
}
