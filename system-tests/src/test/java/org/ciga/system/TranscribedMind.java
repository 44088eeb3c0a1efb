package org.ciga.system;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.QueryResult;
import org.ciga.cognitive.RefusedException;
import org.ciga.cognitive.Registration;
import org.ciga.ontology.Description;
import org.ciga.ontology.Image;
import org.ciga.ontology.None;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Subscription;
import org.ciga.protocol.WhenBusy;
import org.ciga.transport.Encoding;

/** Makes the calls of a transcript on the Java client, and gives their results as plain values. */
final class TranscribedMind implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final int port;
    private final Map<String, ActionHandle> handles = new HashMap<>();
    private volatile CognitiveInterface link;
    private Body me;
    private Registration subscription;
    private MessagePercept lastMessage;

    TranscribedMind(int port) {
        this.port = port;
    }

    Object call(String verb, JsonNode given) throws Exception {
        try {
            return result(verb, given);
        } catch (RefusedException refusal) {
            return Map.of("refused", refusal.code());
        } catch (IllegalArgumentException slip) {
            return "invalid";
        }
    }

    private Object result(String verb, JsonNode given) throws Exception {
        return switch (verb) {
            case "embody" -> take(link.embody(text(given, "body")));
            case "spawn" -> take(link.spawn(text(given, "class"), map(given, "attributes")));
            case "bodies" ->
                link.bodies().stream()
                        .map(offer -> Map.of("id", offer.id(), "held", offer.held()))
                        .toList();
            case "next" -> plain(me.next());
            case "objects" -> ids(me.view().objects(text(given, "where")));
            case "affording" -> ids(me.view().affording(text(given, "action")));
            case "remembered" -> ids(me.view().remembered());
            case "object" -> plain(object(given).attributes());
            case "slot" -> plain(object(given).slot(text(given, "name")));
            case "check" -> me.check(instruction(given)).map(Cause::code).orElse(null);
            case "outcome" -> plain(handles.get(text(given, "name")).await());
            case "ask" -> plain(me.ask(text(given, "query"), map(given, "args")).await());
            case "release" -> {
                me.release();
                yield me.released().toCompletableFuture().get().code();
            }
            case "close" -> {
                link.close();
                yield link.awaitClose().code();
            }
            case "closed" -> link.awaitClose().code();
            default -> {
                perform(verb, given);
                yield null;
            }
        };
    }

    private void perform(String verb, JsonNode given) throws Exception {
        switch (verb) {
            case "connect" -> {
                Connector connector = CognitiveInterface.connector().encoding(Encoding.JSON);
                link = (given.has("token") ? connector.token(text(given, "token")) : connector)
                        .connect("127.0.0.1", port);
            }
            case "reset" -> link.reset(given.get("seed").longValue());
            case "sleep" -> me.sleep(given.get("seconds").doubleValue());
            case "subscribe" -> subscription = me.subscribe(subscription(given));
            case "unsubscribe" -> subscription.close();
            case "act" -> handles.put(text(given, "name"), me.act(instruction(given)));
            case "note" -> me.note(text(given, "text"));
            case "abort" -> handles.get(text(given, "name")).abort();
            case "reply" ->
                me.act(Instruction.of(text(given, "action"))
                        .intent(lastMessage.reply(performative(given)).content(text(given, "content"))));
            default -> throw new UnsupportedOperationException(verb);
        }
    }

    private String take(Body body) {
        me = body;
        return body.type().name();
    }

    private PerceivedObject object(JsonNode given) {
        return me.view().object(text(given, "id")).orElseThrow();
    }

    private static Subscription subscription(JsonNode given) {
        Subscription wanted = Subscription.to(text(given, "where"));
        if (given.has("attributes")) {
            wanted = wanted.attributes(JSON.convertValue(given.get("attributes"), String[].class));
        }
        return given.has("rate") ? wanted.rate(given.get("rate").doubleValue()) : wanted;
    }

    private Instruction instruction(JsonNode given) {
        Instruction instruction = Instruction.of(text(given, "action")).with(map(given, "args"));
        if (given.has("when_busy")) {
            instruction = instruction.whenBusy(WhenBusy.valueOf(constant(text(given, "when_busy"))));
        }
        if (given.has("after")) {
            instruction = instruction.after(handles.get(text(given, "after")).id());
        }
        if (given.has("deadline")) {
            instruction = instruction.deadline(given.get("deadline").doubleValue());
        }
        JsonNode intent = given.get("intent");
        return intent == null
                ? instruction
                : instruction.intent(Intent.of(performative(intent)).content(text(intent, "content")));
    }

    private static Performative performative(JsonNode given) {
        return Performative.valueOf(constant(text(given, "performative")));
    }

    private static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String text(JsonNode given, String field) {
        return given.get(field).textValue();
    }

    private static Map<String, Object> map(JsonNode given, String field) {
        return given.has(field) ? JSON.convertValue(given.get(field), new TypeReference<>() {}) : Map.of();
    }

    private static List<String> ids(List<PerceivedObject> objects) {
        return objects.stream().map(PerceivedObject::id).toList();
    }

    private Object plain(Percepts percepts) {
        percepts.messages().forEach(message -> lastMessage = message);
        return Map.of(
                "tick", percepts.view().tick(),
                "new_world", percepts.isNewWorld(),
                "dropped", percepts.droppedEvents(),
                "objects",
                        percepts.objects().stream()
                                .map(object -> object.id() + " " + word(object.change()))
                                .sorted()
                                .toList(),
                "reports",
                        percepts.actions().stream()
                                .flatMap(feedback -> feedback.reports().stream())
                                .map(TranscribedMind::plain)
                                .toList(),
                "events",
                        percepts.events().stream()
                                .map(event -> Map.of(
                                        "class", event.term().type().name(),
                                        "source", event.source().orElseThrow(),
                                        "attributes", plain(event.term().attributes())))
                                .toList(),
                "messages",
                        percepts.messages().stream()
                                .map(message -> Map.of(
                                        "sender", message.sender(),
                                        "performative", word(message.intent().performative()),
                                        "content", plain(message.intent().term().orElseThrow())))
                                .toList());
    }

    private static Object plain(ActionPercept feedback) {
        Map<String, Object> fields = new HashMap<>(Map.of("status", word(feedback.status())));
        fields.put("code", feedback.cause().map(Cause::code).orElse(null));
        return fields;
    }

    private static Object plain(QueryResult<Term> result) {
        return result.answer().isPresent()
                ? plain(result.answer().get())
                : Map.of("refused", result.failure().orElseThrow().code());
    }

    private static Object plain(Object value) {
        if (value instanceof Description term) {
            return Map.of("class", term.type().name(), "attributes", plain(term.attributes()));
        } else if (value instanceof Map<?, ?> values) {
            Map<Object, Object> fields = new HashMap<>();
            values.forEach((name, each) -> fields.put(name, plain(each)));
            return fields;
        } else if (value instanceof Vec3 vector) {
            return List.of(vector.x(), vector.y(), vector.z());
        }
        return value instanceof Image image ? image.toMap() : value == None.NONE ? null : value;
    }

    @Override
    public void close() {
        if (link != null) {
            link.close();
        }
    }
}
