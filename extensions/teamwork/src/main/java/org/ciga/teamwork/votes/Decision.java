package org.ciga.teamwork.votes;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One member's count of a vote.
 *
 * @param winner the option with the most points; of equals, the one that the poll lists first
 * @param isCertain whether no ballots of the missing members could change the winner. All who are certain have the same
 *     winner. A member that is not must reckon that others have another.
 * @param points for each option, in the poll's order
 * @param missing the members whose ballots this one has not heard
 */
public record Decision(String winner, boolean isCertain, Map<String, Integer> points, List<String> missing) {

    /** Copies the collections. */
    public Decision {
        points = Collections.unmodifiableMap(new LinkedHashMap<>(points));
        missing = List.copyOf(missing);
    }

    /** A Borda count: of n options, a ballot gives its first n - 1 points, its second n - 2, and its last none. */
    static Decision count(List<String> options, Iterable<List<Integer>> ballots, List<String> missing) {
        int top = options.size() - 1;
        int[] sums = new int[options.size()];
        for (List<Integer> ballot : ballots) {
            for (int place = 0; place < ballot.size(); place++) {
                sums[ballot.get(place)] += top - place;
            }
        }
        int best = 0;
        Map<String, Integer> points = new LinkedHashMap<>();
        for (int i = 0; i < sums.length; i++) {
            best = sums[i] > sums[best] ? i : best;
            points.put(options.get(i), sums[i]);
        }
        boolean isCertain = true;
        for (int rival = 0; rival < sums.length; rival++) {
            // At worst each missing ballot puts the rival first and the winner last.
            int leastLead = sums[best] - sums[rival] - top * missing.size();
            isCertain &= rival == best || leastLead > 0 || (leastLead == 0 && best < rival);
        }
        return new Decision(options.get(best), isCertain, points, missing);
    }
}
