package org.ciga.physical.internal.sensing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Description;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.transport.internal.message.Interest;

/** The subscriptions of one body, which add up. With none, it is interested in everything. */
final class Interests {
    private final Timeline timeline;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Concept, ForClass> byClass = new HashMap<>(2);

    private static final class Entry {
        final String id;
        final Interest interest;
        double nextReport = Double.NEGATIVE_INFINITY;
        boolean due;

        Entry(String id, Interest interest) {
            this.id = id;
            this.interest = interest;
        }
    }

    /** The subscriptions that objects of one class can match, each with the attributes that it asks for. */
    private record ForClass(List<Candidate> candidates, long attributes) {}

    private record Candidate(Entry entry, long attributes) {}

    /** What the subscriptions that one object matches ask for. Reused. */
    static final class Match {
        boolean any;
        long attributes;
        long due;
    }

    Interests(Timeline timeline) {
        this.timeline = timeline;
    }

    void put(String id, Interest interest) {
        remove(id);
        entries.add(new Entry(id, interest));
    }

    void remove(String id) {
        entries.removeIf(entry -> entry.id.equals(id));
        byClass.clear();
    }

    /** Whether an object's class alone decides what is reported of it. */
    boolean goByClassAlone() {
        return entries.stream().allMatch(entry -> entry.interest.goesByClassAlone());
    }

    /** Starts a tick, and returns whether a subscription with a rate may report in it. */
    boolean advance(boolean urgent) {
        boolean any = false;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entry.due = urgent || timeline.hasReached(entry.nextReport);
            if (entry.due && entry.interest.period() > 0) {
                entry.nextReport = timeline.seconds() + entry.interest.period();
                any = true;
            }
        }
        return any;
    }

    boolean mayMatch(Concept type) {
        return entries.isEmpty() || !forClass(type).candidates.isEmpty();
    }

    /** All that any subscription may ask for, or read, of an object of this class. */
    long attributes(Concept type) {
        return entries.isEmpty() ? -1L : forClass(type).attributes;
    }

    void match(Description object, Match result) {
        result.any = entries.isEmpty();
        result.attributes = result.any ? -1L : 0;
        result.due = result.attributes;
        if (result.any) {
            return;
        }
        List<Candidate> candidates = forClass(object.type()).candidates;
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            if (candidate.entry.interest.condition().test(object)) {
                result.any = true;
                result.attributes |= candidate.attributes;
                result.due |= candidate.entry.due ? candidate.attributes : 0;
            }
        }
    }

    boolean admit(Term event, double metres) {
        return entries.isEmpty() || entries.stream().anyMatch(entry -> entry.interest.admits(event, metres));
    }

    private ForClass forClass(Concept type) {
        ForClass known = byClass.get(type);
        if (known == null) {
            List<Candidate> possible = entries.stream()
                    .filter(entry -> entry.interest.condition().evaluate(type) != Condition.Truth.FALSE)
                    .map(entry -> new Candidate(entry, entry.interest.attributes(type)))
                    .toList();
            known = new ForClass(
                    possible, possible.stream().mapToLong(Candidate::attributes).reduce(0, (a, b) -> a | b));
            byClass.put(type, known);
        }
        return known;
    }
}
