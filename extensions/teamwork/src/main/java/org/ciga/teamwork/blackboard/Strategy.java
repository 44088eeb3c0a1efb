package org.ciga.teamwork.blackboard;

import java.util.List;
import java.util.Objects;

/**
 * How arbiters order knowledge sources and settle conflicts. Override what you would do otherwise. Every member must
 * judge entries alike, and by nothing but the entries.
 */
public interface Strategy {

    /** The defaults: sources in the order given, one claim to a target and to a subject, and the earlier claim wins. */
    static Strategy firstCome() {
        return new Strategy() {};
    }

    /** The sources to try in a round, in order. Any that is left out does not run. */
    default List<KnowledgeSource> order(List<KnowledgeSource> sources, Blackboard board) {
        return sources;
    }

    /** Whether two entries that say different things cannot both stand. It is asked both ways round. */
    default boolean conflict(Entry one, Entry other) {
        return one.isClaim()
                && other.isClaim()
                && (one.target().equals(other.target()) || Objects.equals(one.subject(), other.subject()));
    }

    /**
     * Ranks entries as a comparator does: of two in conflict, the lesser stands. A tie goes to the earlier, and then to
     * the author whose id sorts first.
     */
    default int compare(Entry one, Entry other) {
        return 0;
    }
}
