package org.ciga.transport.internal.message;

import java.util.List;
import java.util.Map;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Image;
import org.ciga.ontology.Term;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Cause;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the bytes of heap that a message keeps. Limits go by this, since a short message can hold many objects. The
 * same values weigh the same on every link and every JVM.
 */
public final class Weight {
    /** A small object, with the reference to it. */
    public static final int ITEM = 64;

    private Weight() {}

    public static long ofText(int chars) {
        return ITEM + 2L * chars;
    }

    /** A value of the schema or of JSON, or a list or a map of them. */
    public static long of(@Nullable Object value) {
        long weight = value == null ? 0 : ITEM;
        if (value instanceof String text) {
            return ofText(text.length());
        } else if (value instanceof Image image) {
            return weight + image.byteCount();
        } else if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                weight += Math.max(ITEM, of(items.get(i)));
            }
        } else if (value instanceof Map<?, ?> named) {
            for (Map.Entry<?, ?> entry : named.entrySet()) {
                weight += of(entry.getKey()) + of(entry.getValue());
            }
        }
        return weight;
    }

    public static long ofTerm(Term term) {
        List<Attribute> attributes = term.type().attributes();
        long weight = ofEmptyTerm(term.type());
        for (int i = 0; i < attributes.size(); i++) {
            weight += of(term.valueOf(attributes.get(i)));
        }
        return weight;
    }

    public static long ofEmptyTerm(Concept type) {
        return ITEM + 4L * type.attributes().size();
    }

    public static long ofIntent(Intent intent) {
        Term term = intent.term().orElse(null);
        return of(intent.receivers())
                + of(intent.fields())
                + (term == null ? of(intent.text().orElse(null)) : ofTerm(term));
    }

    /** An instruction that has passed validation, from its arrival to its final status. */
    public static long ofAction(String id, Term action, Instruction instruction) {
        return 4 * ITEM
                + of(id)
                + of(instruction.after().orElse(null))
                + ofTerm(action)
                + instruction.intent().map(Weight::ofIntent).orElse(0L);
    }

    static long ofEvent(EventPercept event) {
        return ofTerm(event.term()) + of(event.source().orElse(null));
    }

    public static long ofFeedback(ActionPercept feedback) {
        Cause cause = feedback.cause().orElse(null);
        long reports = 0;
        for (int i = 0; i < feedback.reports().size(); i++) {
            reports += ofTerm(feedback.reports().get(i));
        }
        return reports
                + of(feedback.id())
                + of(feedback.achievedOtherwise().orElse(null))
                + (cause == null ? 0 : of(cause.code()) + of(cause.message()));
    }

    static long ofMessage(MessagePercept message) {
        return of(message.sender()) + ofIntent(message.intent());
    }

    private static long ofEstate(ToMind.Inherited estate) {
        return estate.subscriptions().values().stream()
                        .mapToLong(subscription -> of(subscription.where()))
                        .sum()
                + estate.actions().stream().mapToLong(Weight::ofGiven).sum();
    }

    public static long ofGiven(ToMind.Inherited.Given given) {
        return ITEM
                + of(given.instruction().arguments())
                + given.instruction().intent().map(Weight::ofIntent).orElse(0L)
                + ofFeedback(given.feedback());
    }

    /** Only answers are a link's own. Other notices are shared by all links, or are small. */
    public static long ofNotice(ToMind notice) {
        if (notice instanceof ToMind.Ok ok) {
            return ITEM + of(ok.ref()) + of(ok.id());
        } else if (notice instanceof ToMind.Answered answered) {
            return ITEM + of(answered.ref()) + ofTerm(answered.answer());
        } else if (notice instanceof ToMind.Inherited inherited) {
            return ITEM + of(inherited.ref()) + ofEstate(inherited);
        } else if (notice instanceof ToMind.Report report) {
            return (long) ITEM + report.json().length;
        } else if (notice instanceof ToMind.Refused error) {
            return ITEM + of(error.ref()) + of(error.message()) + of(error.body()) + of(error.id());
        }
        return ITEM;
    }

    /** An object's state without its id or texts, with room for a vector in each attribute. */
    public static long ofObject(int attributes) {
        return 2 * ITEM + 12L * attributes;
    }
}
