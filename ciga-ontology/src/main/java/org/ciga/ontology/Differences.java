package org.ciga.ontology;

import java.util.ArrayList;
import java.util.List;
import org.ciga.ontology.internal.declared.ValueSpace;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;

/** Finds what a mind counts on in its own schema and would not find in a game's. */
final class Differences {
    private Differences() {}

    static List<String> between(Schema mind, Schema game) {
        List<String> sentences = new ArrayList<>();
        missing(mind.senses(), game.senses()).forEach(sense -> sentences.add("The game has no sense '" + sense + "'."));
        missing(mind.resources(), game.resources())
                .forEach(resource -> sentences.add("The game has no body resource '" + resource + "'."));
        List<List<String>> inheritable = mind.concepts().stream()
                .map(mine -> game.findConcept(mine.iri())
                        .map(theirs -> inMembers(mine, theirs))
                        .orElse(List.of()))
                .toList();
        for (Concept mine : mind.concepts()) {
            Concept theirs = game.findConcept(mine.iri()).orElse(null);
            if (theirs == null) {
                sentences.add("The game has no class " + mine + " (" + mine.iri() + ").");
                continue;
            }
            List<String> found = inClass(mine, theirs);
            List<String> own = new ArrayList<>(inheritable.get(mine.index()));
            // An inherited difference is told once, at the top.
            mine.ancestors().stream()
                    .filter(ancestor -> !ancestor.isA(mine))
                    .forEach(ancestor -> own.removeAll(inheritable.get(ancestor.index())));
            found.addAll(own);
            found.forEach(difference -> sentences.add("In the game, " + mine + " " + difference + "."));
        }
        return List.copyOf(sentences);
    }

    private static List<String> inClass(Concept mine, Concept theirs) {
        List<String> found = new ArrayList<>();
        Schema game = theirs.schema();
        if (game.findConcept(mine.name()).orElse(null) != theirs) {
            found.add("must be called " + theirs);
        }
        if (mine.kind() != theirs.kind()) {
            found.add("is " + Schema.inWords(theirs.kind()) + ", not " + Schema.inWords(mine.kind()));
        }
        for (Concept parent : mine.parents()) {
            if (game.findConcept(parent.iri())
                    .filter(above -> !theirs.isA(above))
                    .isPresent()) {
                found.add("is not a subclass of " + parent);
            }
        }
        mine.definition().ifPresent(definition -> {
            if (theirs.definition().filter(other -> same(definition, other)).isEmpty()) {
                found.add(
                        theirs.definition()
                                        .map(other -> "is defined as '" + other + "', not")
                                        .orElse("is not defined") + " as '" + definition + "'");
            }
        });
        return found;
    }

    private static List<String> inMembers(Concept mine, Concept theirs) {
        List<String> found = new ArrayList<>();
        for (Attribute attribute : mine.attributes()) {
            Attribute other = theirs.attributeOrNull(attribute.iri());
            if (other == null) {
                found.add("has no attribute '" + attribute.name() + "'");
            } else {
                inAttribute(attribute, other).forEach(change -> found.add("has '" + attribute.name() + "' " + change));
            }
        }
        for (Attribute argument : theirs.attributes()) {
            if (mine.kind() == Concept.Kind.ACTION
                    && argument.isRequired()
                    && mine.findAttribute(argument.iri())
                            .filter(Attribute::isRequired)
                            .isEmpty()) {
                found.add("requires '" + argument.name() + "'");
            }
        }
        for (Affordance affordance : mine.affordances()) {
            List<Condition> offered = theirs.affordances().stream()
                    .filter(other ->
                            other.action().iri().equals(affordance.action().iri()))
                    .map(Affordance::condition)
                    .toList();
            if (offered.isEmpty()) {
                found.add("does not afford " + affordance.action());
            } else if (offered.stream()
                    .noneMatch(when ->
                            when.evaluate(theirs) == Condition.Truth.TRUE || same(when, affordance.condition()))) {
                found.add("affords " + affordance.action() + " when '" + offered.get(0) + "', not when '"
                        + affordance.condition() + "'");
            }
        }
        missing(slotNames(mine), slotNames(theirs)).forEach(slot -> found.add("has no slot '" + slot + "'"));
        missing(mine.senses(), theirs.senses()).forEach(sense -> found.add("is hidden from the " + sense + " sense"));
        if (mine.isSalient() && !theirs.isSalient()) {
            found.add("is not salient");
        }
        return found;
    }

    private static List<String> inAttribute(Attribute mine, Attribute theirs) {
        if (mine.type() != theirs.type() || mine.isList() != theirs.isList()) {
            return List.of("as " + theirs.typeInWords() + ", not as " + mine.typeInWords());
        }
        List<String> found = new ArrayList<>();
        if (!mine.name().equals(theirs.name())) {
            found.add("under the name '" + theirs.name() + "'");
        }
        if (!mine.unit().isEmpty() && !mine.unit().equals(theirs.unit())) {
            found.add("in '" + theirs.unit() + "', not in '" + mine.unit() + "'");
        }
        missing(mine.choices(), theirs.choices()).forEach(choice -> found.add("without the choice '" + choice + "'"));
        missing(mine.senses(), theirs.senses()).stream()
                .filter(theirs.owner().schema().senses()::contains)
                .forEach(sense -> found.add("hidden from the " + sense + " sense"));
        // Tighter limits matter only for what a mind sends.
        if (mine.owner().kind() == Concept.Kind.ACTION) {
            found.addAll(tighterLimits(mine, theirs));
        }
        return found;
    }

    private static List<String> tighterLimits(Attribute mine, Attribute theirs) {
        List<String> found = new ArrayList<>();
        ValueSpace sent = mine.declared().values();
        ValueSpace taken = theirs.declared().values();
        boolean losesValues = mine.type() != ValueType.ENUMERATION
                && !taken.choices().isEmpty()
                && (sent.choices().isEmpty() || !taken.choices().containsAll(sent.choices()));
        if (losesValues
                || !theirs.rule().numbers().encloses(mine.rule().numbers())
                || taken.minLength() > sent.minLength()
                || taken.maxLength() < sent.maxLength()) {
            found.add("limited to " + theirs.rule().inWords());
        }
        int least = theirs.declared().minCount();
        int most = theirs.declared().maxCount();
        if (least > Math.max(1, mine.declared().minCount())
                || most < mine.declared().maxCount()) {
            found.add("limited to " + ValueRule.sizeInWords(least, most) + " values");
        }
        if (!same(mine.referent(), theirs.referent())
                && !theirs.referent().expression().equals(Expression.Constant.TRUE)) {
            found.add("referring to '" + theirs.referent() + "', not to '" + mine.referent() + "'");
        }
        return found;
    }

    private static boolean same(Condition a, Condition b) {
        return ConditionPrinter.print(a.expression()).equals(ConditionPrinter.print(b.expression()));
    }

    private static List<String> slotNames(Concept concept) {
        return concept.slots().stream().map(Slot::name).toList();
    }

    private static List<String> missing(List<String> wanted, List<String> present) {
        return wanted.stream().filter(name -> !present.contains(name)).toList();
    }
}
