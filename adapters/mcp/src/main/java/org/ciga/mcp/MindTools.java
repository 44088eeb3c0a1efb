package org.ciga.mcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Registration;
import org.ciga.cognitive.View;
import org.ciga.ontology.Description;

/** The tools that are the same in every game. */
final class MindTools {
    private static final double USUAL_WAIT = 10;
    private static final int LONGEST_WAIT = 3600;

    private final Body body;
    private final Narrator narrator;
    private final Deeds deeds;
    private final String conditionHelp;
    private List<Registration> subscriptions = List.of();

    MindTools(Body body, Narrator narrator, Deeds deeds) {
        this.body = body;
        this.narrator = narrator;
        this.deeds = deeds;
        conditionHelp = Examples.ofConditions(body.schema());
    }

    Stream<Tool> all() {
        return Stream.of(
                new Tool(
                        "look",
                        "Tells what your body perceives now, nearest first: each thing's id, classes, place and attributes, the"
                                + " actions that it affords, and what has changed since your last look. It takes no game time.",
                        Inputs.object(
                                Inputs.json("where", Inputs.text("Shows only the things that match. " + conditionHelp)),
                                List.of()),
                        true,
                        view -> true,
                        this::look),
                new Tool(
                        "wait_for",
                        "Lets game time pass until something happens, and then looks. It ends early when you hear a message, or an"
                                + " action that was left running ends. With no 'until', any event does too, and anything that comes into"
                                + " view or leaves it.",
                        Inputs.object(
                                Inputs.json(
                                        "until",
                                                Inputs.text("Waits for an event, or a thing in view, that matches. "
                                                        + conditionHelp),
                                        "seconds",
                                                Inputs.json(
                                                        "type",
                                                        "number",
                                                        "exclusiveMinimum",
                                                        0,
                                                        "maximum",
                                                        LONGEST_WAIT,
                                                        "description",
                                                        "The most game time to wait. The default is 10.")),
                                List.of()),
                        false,
                        view -> true,
                        this::waitFor),
                new Tool(
                        "subscribe",
                        "Narrows what you perceive, from the next tick on, to the things and events that match any of the conditions."
                                + " They replace earlier ones, and an empty list brings everything back. Your own body, messages and"
                                + " salient events always reach you.",
                        Inputs.object(
                                Inputs.json(
                                        "conditions",
                                        Inputs.json("type", "array", "items", Inputs.text(conditionHelp))),
                                List.of("conditions")),
                        false,
                        view -> true,
                        this::subscribe),
                new Tool(
                        "abort",
                        "Aborts all that your body is doing.",
                        Inputs.object(Map.of(), List.of()),
                        false,
                        view -> true,
                        deeds::abortAll));
    }

    private Tool.Task look(Call call) {
        call.answer(narrator.look("", call.text("where").orElse(""), deeds.underWay()));
        return Tool.Task.DONE;
    }

    private Tool.Task waitFor(Call call) {
        double seconds = call.number("seconds").orElse(USUAL_WAIT);
        if (!(seconds > 0 && seconds <= LONGEST_WAIT)) {
            throw new IllegalArgumentException(
                    "'seconds' must be above 0 and at most " + LONGEST_WAIT + ", not " + seconds);
        }
        Optional<Predicate<Description>> until =
                call.text("until").map(text -> body.schema().condition(text)::test);
        double start = body.time();
        long turnover = narrator.turnover();
        // The body may come to match, as in "holds != none", but is not what "distance < 3" waits for.
        boolean heedsSelf = until.filter(wanted ->
                        !body.view().isEmpty() && wanted.test(body.view().self()))
                .isEmpty();
        return () -> {
            double waited = body.time() - start;
            boolean hasHappened = narrator.news.hasPressing()
                    || narrator.news.hasEvent(until.orElse(event -> true))
                    || until.map(wanted -> isInView(wanted, heedsSelf)).orElse(narrator.turnover() != turnover);
            if (call.isCancelled()) {
                return true;
            } else if (!hasHappened && waited < seconds - 1e-6 && !call.isStalled()) {
                call.progress(waited / seconds, () -> "waiting");
                return false;
            }
            String headline = hasHappened && waited == 0
                    ? "There was no need to wait: a thing in view matches already, or there is news."
                    : hasHappened || !call.isStalled()
                            ? (hasHappened ? "Something happened, after " : "The wait ran out, after ")
                                    + Words.number(waited) + " s."
                            : Narrator.STANDSTILL;
            call.answer(narrator.look(headline, "", deeds.underWay()));
            return true;
        };
    }

    private boolean isInView(Predicate<Description> wanted, boolean heedsSelf) {
        View view = body.view();
        return view.objects().stream().anyMatch(wanted) || (heedsSelf && !view.isEmpty() && wanted.test(view.self()));
    }

    private Tool.Task subscribe(Call call) {
        if (call.arguments().get("conditions") == null) {
            throw new IllegalArgumentException("'conditions' is needed; give an empty list to perceive everything");
        }
        List<String> conditions = call.texts("conditions");
        List<Registration> added = new ArrayList<>();
        try {
            conditions.forEach(condition -> added.add(body.subscribe(condition)));
        } catch (IllegalArgumentException | IllegalStateException e) {
            added.forEach(Registration::close);
            throw new IllegalArgumentException("in '" + conditions.get(added.size()) + "', " + e.getMessage(), e);
        }
        subscriptions.forEach(Registration::close);
        subscriptions = added;
        narrator.subscribedTo(conditions);
        call.answer(narrator.page("From the next tick on, you perceive "
                + (conditions.isEmpty() ? "everything." : "only: " + String.join("; ", conditions))));
        return Tool.Task.DONE;
    }
}
