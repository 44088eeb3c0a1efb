package org.ciga.physical.internal.sensing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.physical.internal.world.Faults;
import org.ciga.physical.internal.world.Mismatches;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.sensing.Inference;
import org.ciga.physical.sensing.SensoryCache;
import org.jspecify.annotations.Nullable;

/** The game's inference rules, checked against the ontology. */
public final class Inferences {
    private final Faults faults;
    private final List<Rule> rules = new ArrayList<>();

    /** A rule as the game wrote it: it concludes an attribute of its subject, or else an event from it. */
    public record Spec(String subject, String conclusion, boolean isEvent, Inference<?> inference) {
        @Override
        public String toString() {
            return "the inference of '" + conclusion + "' for " + subject;
        }
    }

    private record Rule(
            String place,
            Concept subject,
            @Nullable Attribute attribute,
            @Nullable Concept event,
            Inference<?> inference) {}

    public Inferences(List<Spec> specs, Faults faults, Mismatches mismatches) {
        this.faults = faults;
        for (Spec spec : specs) {
            Concept subject = mismatches.concept(spec, spec.subject, Concept.Kind.OBJECT);
            Concept event = spec.isEvent ? mismatches.concept(spec, spec.conclusion, Concept.Kind.EVENT) : null;
            Attribute attribute =
                    spec.isEvent || subject == null ? null : mismatches.attribute(spec, subject, spec.conclusion);
            if (subject != null && attribute != null && gives(subject, attribute)) {
                mismatches.add(spec, "an earlier inference gives it");
            } else if (subject != null && (attribute != null || event != null)) {
                rules.add(new Rule(spec.toString(), subject, attribute, event, spec.inference));
            }
        }
    }

    /** Whether a rule gives this attribute for objects of this class. */
    public boolean gives(Concept type, Attribute attribute) {
        return rules.stream()
                .anyMatch(rule -> rule.attribute != null
                        && type.isA(rule.subject)
                        && rule.attribute.iri().equals(attribute.iri()));
    }

    boolean isEmpty() {
        return rules.isEmpty();
    }

    boolean concern(Concept type) {
        for (int i = 0; i < rules.size(); i++) {
            if (rules.get(i).subject.condition().evaluate(type) != Condition.Truth.FALSE) {
                return true;
            }
        }
        return false;
    }

    void run(List<Detail> details, SensoryCache cache, BiConsumer<Term, Detail> events) {
        details.forEach(detail -> detail.concluded = 0);
        for (Rule rule : rules) {
            for (Detail detail : details) {
                boolean isSubject = rule.subject.condition().test(detail);
                if (rule.attribute != null && (isSubject || detail.inferred != 0)) {
                    detail.type()
                            .findAttribute(rule.attribute.iri())
                            .filter(own -> rule.subject.condition().evaluate(detail.type()) != Condition.Truth.FALSE)
                            .ifPresent(own -> inferAttribute(rule, own, isSubject, detail, cache));
                } else if (rule.event != null && isSubject && (detail.freshSenses & rule.event.senseMask()) != 0) {
                    inferEvent(rule, rule.event, detail, cache, events);
                }
            }
        }
    }

    private void inferAttribute(Rule rule, Attribute attribute, boolean isSubject, Detail detail, SensoryCache cache) {
        long bit = 1L << attribute.index();
        if (detail.entity().binding().gives(attribute) || (detail.concluded & bit) != 0) {
            return;
        }
        Object value = null;
        if (isSubject && (detail.senses & attribute.senseMask()) != 0) {
            value = conclude(rule, detail, cache, given -> attribute.canonical(withIds(attribute, given)));
        }
        if (value == null) {
            detail.inferred &= ~bit;
            detail.values.clear(bit);
        } else {
            detail.inferred |= bit;
            detail.concluded |= bit;
            detail.untold |= detail.values.set(attribute.index(), value) ? bit : 0;
        }
    }

    private void inferEvent(
            Rule rule, Concept event, Detail detail, SensoryCache cache, BiConsumer<Term, Detail> events) {
        Term term = conclude(rule, detail, cache, given -> {
            Map<String, Object> attributes = new LinkedHashMap<>();
            ((Map<?, ?>) given)
                    .forEach((name, value) ->
                            attributes.put((String) name, withIds(event.attribute((String) name), value)));
            return event.term(attributes);
        });
        if (term != null) {
            Vec3 position = (Vec3) detail.values.get(detail.values.layout().position());
            events.accept(Occurrence.revealed(term, detail.senses, position), detail);
        }
    }

    private <T> @Nullable T conclude(Rule rule, Detail detail, SensoryCache cache, Function<Object, T> validate) {
        Object given;
        try {
            given = rule.inference.infer(detail, cache);
        } catch (Throwable thrown) {
            faults.thrown(rule.place, thrown);
            return null;
        }
        try {
            return given == null ? null : validate.apply(given);
        } catch (IllegalArgumentException e) {
            faults.report(rule.place, "gave a bad value: " + e.getMessage());
        } catch (RuntimeException e) {
            // Walking a collection of the game's runs the game's code.
            faults.thrown(rule.place, e);
        }
        return null;
    }

    private static Object withIds(Attribute attribute, Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(item -> withIds(attribute, item)).toList();
        }
        return value instanceof Detail object ? object.entity().idAs(attribute) : value;
    }
}
