package org.ciga.jason;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.protocol.Printable;

/** Lists what a game's agents can believe, notice and do, as AgentSpeak writes it. */
final class Phrasebook {
    private static final int COMMENT_COLUMN = 44;

    private final Literals literals;
    private final Vocabulary vocabulary;
    private final List<String> lines = new ArrayList<>();

    private Phrasebook(CognitiveInterface game) {
        literals = new Literals(game);
        vocabulary = literals.vocabulary;
    }

    static List<String> of(CognitiveInterface game) {
        Phrasebook book = new Phrasebook(game);
        book.heading("Bodies");
        game.bodies()
                .forEach(body ->
                        book.line(Atoms.of(body.id()).toString(), body.type().name()));
        book.beliefs();
        book.events();
        book.heading("Actions");
        book.vocabulary
                .usable(Concept.Kind.ACTION)
                .forEach(action -> book.line(book.literals.signature(action), action.description()));
        book.queries(book.vocabulary.usable(Concept.Kind.QUERY));
        return book.lines;
    }

    private void beliefs() {
        heading("Beliefs");
        line("me(X)", "The agent's own body.");
        line("class(X, Class)", "The class that the game gave an object.");
        line("affords(X, Action)", "What an object lends itself to now.");
        List<Concept> classes = vocabulary.below(Concept.Kind.OBJECT);
        classes.forEach(type -> line(vocabulary.functor(type) + "(X)", type.description()));
        Map<String, Attribute> attributes = new TreeMap<>();
        classes.forEach(
                type -> type.attributes().forEach(each -> attributes.putIfAbsent(vocabulary.functor(each), each)));
        attributes.forEach((functor, attribute) -> line(
                functor + "(X, " + literals.variable(attribute) + ")",
                attribute.description() + " (" + kind(attribute) + ")"));
    }

    private String kind(Attribute attribute) {
        String item = switch (attribute.type()) {
            case FLOAT, DOUBLE, INTEGER -> "number";
            case BOOLEAN -> "true or false";
            case TEXT -> "string";
            case ENUMERATION ->
                Vocabulary.list(attribute.choices().stream().map(vocabulary.choices(attribute)::functor));
            case VECTOR -> "[X,Y,Z]";
            case IMAGE -> "image(Width,Height,Pixels)";
            case REFERENCE -> attribute.isList() ? "object" : "object or none";
        };
        return (attribute.isList() ? "list of " : "")
                + item
                + (attribute.unit().isEmpty() ? "" : ", in " + attribute.unit());
    }

    private void events() {
        heading("Events, and the acts of others");
        Stream.concat(
                        vocabulary.below(Concept.Kind.EVENT).stream(),
                        vocabulary.below(Concept.Kind.ACTION).stream()
                                .filter(act -> !act.senses().isEmpty()))
                .forEach(type -> line(
                        "+" + vocabulary.functor(type) + "(Source)" + literals.annotations(type.attributes().stream()),
                        type.description()));
    }

    private void queries(List<Concept> queries) {
        if (!queries.isEmpty()) {
            heading("Queries");
        }
        queries.forEach(query -> query.answer()
                .ifPresent(answer -> line(
                        "ciga.ask(" + literals.signature(query) + ", " + literals.signature(answer) + ")",
                        query.description())));
    }

    private void heading(String title) {
        if (!lines.isEmpty()) {
            lines.add("");
        }
        lines.add("// " + title);
    }

    private void line(String code, String comment) {
        String words = comment.strip().replaceAll("\\s+", " ");
        lines.add(Printable.line(
                words.isEmpty()
                        ? code
                        : code + " ".repeat(Math.max(1, COMMENT_COLUMN - code.length())) + "// " + words));
    }
}
