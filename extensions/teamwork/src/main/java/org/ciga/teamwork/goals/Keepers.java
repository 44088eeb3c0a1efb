package org.ciga.teamwork.goals;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ciga.teamwork.Team;

/**
 * The members that take part in goals, and when each was last alive. Members pass this on, so that two which cannot hear
 * each other do not take each other's goals up. Guarded by the team.
 */
final class Keepers {
    private final Team team;
    private final Map<String, Double> aliveAt = new TreeMap<>();

    Keepers(Team team) {
        this.team = team;
    }

    void learn(Map<String, Double> heard) {
        heard.forEach((member, time) -> aliveAt.merge(member, Math.min(time, team.time()), Math::max));
    }

    Map<String, Double> toTell() {
        aliveAt.put(team.id(), team.time());
        return aliveAt;
    }

    /** Those that this member hears, or hears of. */
    List<String> living() {
        Stream<String> heardOf = aliveAt.entrySet().stream()
                .filter(last -> team.time() - last.getValue() <= team.patience())
                .map(Map.Entry::getKey);
        return Stream.concat(team.living().stream(), heardOf).distinct().toList();
    }

    boolean takesPart(String member) {
        return member.equals(team.id()) || aliveAt.containsKey(member);
    }
}
