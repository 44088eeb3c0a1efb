package org.ciga.teamwork.blackboard;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ciga.ontology.Term;
import org.ciga.teamwork.internal.Talk;

/** A member's whole copy of the board as the content of a message: a table of pages and one of entries, by columns. */
final class Copies {
    static final String CLASS = team("BoardCopy");

    private final Map<String, Iterator<?>> columns = new HashMap<>();
    private final Term term;

    private Copies(Term term) {
        this.term = term;
    }

    static Map<String, List<Object>> write(Map<String, Page> pages) {
        Map<String, List<Object>> columns = new LinkedHashMap<>();
        pages.forEach((author, page) -> {
            add(columns, "pageAuthors", author);
            add(columns, "pageFirstSerials", page.firstSerial);
            add(columns, "pageLastSerials", page.lastSerial);
            add(columns, "pageTimes", page.aliveAt);
            add(columns, "pageSizes", (long) page.entries.size());
            page.entries.forEach((serial, entry) -> {
                add(columns, "entrySerials", serial);
                add(columns, "entrySubjects", Objects.requireNonNullElse(entry.subject(), ""));
                add(columns, "entryTargets", entry.target());
                add(columns, "entrySources", entry.source());
                add(columns, "entryTimes", entry.time());
            });
        });
        return columns;
    }

    private static void add(Map<String, List<Object>> columns, String column, Object value) {
        columns.computeIfAbsent(team(column), name -> new ArrayList<>()).add(value);
    }

    /** @throws IllegalArgumentException if it is no copy of a board whose pages hold this many entries */
    static Map<String, Page> read(Term term, int capacity) {
        Copies copy = new Copies(term);
        Map<String, Page> pages = new LinkedHashMap<>();
        while (copy.column("pageAuthors").hasNext()) {
            String author = (String) copy.next("pageAuthors");
            pages.put(author, copy.nextPage(author, capacity));
        }
        return pages;
    }

    private Page nextPage(String author, int capacity) {
        Page page = new Page();
        page.firstSerial = (Long) next("pageFirstSerials");
        page.lastSerial = (Long) next("pageLastSerials");
        page.aliveAt = (Double) next("pageTimes");
        long size = (Long) next("pageSizes");
        if (size > capacity) {
            throw new IllegalArgumentException("a page has over " + capacity + " entries");
        }
        for (int i = 0; i < size; i++) {
            long serial = (Long) next("entrySerials");
            if (!page.spans(serial)) {
                throw new IllegalArgumentException("an entry's number is outside its page's span");
            }
            String subject = (String) next("entrySubjects");
            page.entries.put(
                    serial,
                    new Entry(
                            subject.isEmpty() ? null : subject,
                            (String) next("entryTargets"),
                            (String) next("entrySources"),
                            (Double) next("entryTimes"),
                            author));
        }
        return page;
    }

    private Iterator<?> column(String name) {
        return columns.computeIfAbsent(
                name, key -> Talk.list(term, team(key), Object.class).iterator());
    }

    private Object next(String name) {
        if (!column(name).hasNext()) {
            throw new IllegalArgumentException("it has too few " + name);
        }
        return column(name).next();
    }
}
