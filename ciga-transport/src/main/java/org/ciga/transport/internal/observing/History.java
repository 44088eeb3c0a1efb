package org.ciga.transport.internal.observing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.ciga.ontology.Term;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.Intent;
import org.ciga.transport.internal.journal.Deed;
import org.ciga.transport.internal.journal.Entry;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.Weight;

/** The log and the actions of a scene. It keeps all that are pending, and the latest of the rest. */
final class History {
    private static final int MOST = 2000;
    static final long MOST_WEIGHT = 8 << 20;

    /** Of each action's reports. The latest is kept whatever its weight. */
    private static final int MOST_REPORTS = 32;

    private static final long MOST_WEIGHT_OF_REPORTS = 64 << 10;

    /** An instruction, and how far it has come. Times that have not come are NaN. */
    static final class Course {
        final Deed deed;

        /** With the last reports of all its feedback. */
        ActionPercept latest;

        double started = Double.NaN;
        double ended = Double.NaN;

        /** The history's version at its last change. */
        long version;

        Course(Deed deed) {
            this.deed = deed;
            latest = ActionPercept.of(deed.id(), ActionStatus.SCHEDULED);
        }

        void write(Journal journal) {
            journal.deed(deed);
            boolean isOver = latest.status().isFinal();
            if (!Double.isNaN(started)) {
                journal.feedback(
                        deed.number(), isOver ? ActionPercept.of(deed.id(), ActionStatus.RUNNING) : latest, started);
            }
            if (isOver || (Double.isNaN(started) && !latest.reports().isEmpty())) {
                journal.feedback(deed.number(), latest, isOver ? ended : deed.asked());
            }
        }
    }

    final Deque<Entry> log = new ArrayDeque<>();
    final NavigableMap<Long, Course> courses = new TreeMap<>();
    long version;

    private final Deque<Course> ended = new ArrayDeque<>();
    private long logWeight;
    private long endedWeight;

    void clear() {
        log.clear();
        courses.clear();
        ended.clear();
        logWeight = 0;
        endedWeight = 0;
    }

    void add(Entry entry) {
        log.add(entry);
        logWeight += weight(entry);
    }

    void add(Deed deed) {
        Course course = new Course(deed);
        course.version = ++version;
        courses.put(deed.number(), course);
    }

    void update(long deed, ActionPercept feedback, double time) {
        Course course = courses.get(deed);
        if (course == null || course.latest.status().isFinal()) {
            return;
        }
        course.latest = feedback.withReports(lastOf(course.latest.reports(), feedback.reports()));
        course.version = ++version;
        if (feedback.status() == ActionStatus.RUNNING && Double.isNaN(course.started)) {
            course.started = time;
        } else if (feedback.status().isFinal()) {
            course.ended = time;
            ended.add(course);
            endedWeight += weight(course);
        }
    }

    private static List<Term> lastOf(List<Term> earlier, List<Term> later) {
        if (later.isEmpty()) {
            return earlier;
        }
        List<Term> all = new ArrayList<>(earlier);
        all.addAll(later);
        int from = all.size() - 1;
        for (long weight = Weight.ofTerm(all.get(from)); from > Math.max(0, all.size() - MOST_REPORTS); from--) {
            weight += Weight.ofTerm(all.get(from - 1));
            if (weight > MOST_WEIGHT_OF_REPORTS) {
                break;
            }
        }
        return all.subList(from, all.size());
    }

    /** The weight of the pending actions, and of whatever else is beyond the limits that {@link #trim} keeps to. */
    long weightPastTrimming() {
        long pending = courses.values().stream()
                .filter(course -> !course.latest.status().isFinal())
                .mapToLong(History::weight)
                .sum();
        return pending + Math.max(0, logWeight - MOST_WEIGHT) + Math.max(0, endedWeight - MOST_WEIGHT);
    }

    /** Comes before a slice and not during it, so that a reader of every slice misses nothing. */
    void trim() {
        while (log.size() > MOST || logWeight > MOST_WEIGHT) {
            logWeight -= weight(log.remove());
        }
        while (ended.size() > MOST || endedWeight > MOST_WEIGHT) {
            Course oldest = ended.remove();
            courses.remove(oldest.deed.number());
            endedWeight -= weight(oldest);
        }
    }

    /** Tells a journal the log and the actions that have ended, in the order in which they did. */
    void writeSettled(Journal journal) {
        log.forEach(journal::entry);
        ended.forEach(course -> course.write(journal));
    }

    static long weight(Entry entry) {
        long verdicts = 0;
        for (Map.Entry<String, Explanation> verdict : entry.verdicts().entrySet()) {
            long chars = (long) verdict.getKey().length()
                    + verdict.getValue().message().length();
            verdicts += Math.max(4L * Weight.ITEM, Weight.ITEM + chars);
        }
        return weight(entry.term(), entry.intent())
                + Weight.of(entry.text())
                + Weight.of(entry.source().orElse(null))
                + verdicts;
    }

    static long weight(Course course) {
        return weight(course.deed) + Weight.ofFeedback(course.latest);
    }

    static long weight(Deed deed) {
        return weight(deed.arguments(), deed.intent())
                + Weight.ofText(deed.body().length()
                        + deed.id().length()
                        + deed.action().length());
    }

    private static long weight(Optional<Term> term, Optional<Intent> intent) {
        return 4 * Weight.ITEM
                + term.map(Weight::ofTerm).orElse(0L)
                + intent.map(Weight::ofIntent).orElse(0L);
    }
}
