package org.ciga.teamwork.votes;

import static org.ciga.teamwork.internal.Talk.team;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.ciga.ontology.Term;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.internal.Talk;

/** Writes and reads the content of a vote's messages. What makes no sense is an {@link IllegalArgumentException}. */
final class Boxes {
    static final String BOX = team("BallotBox");
    private static final int MOST_OPTIONS = 64;

    private Boxes() {}

    static Term pack(
            Channel channel,
            String question,
            List<String> options,
            double closesAt,
            Map<String, List<Integer>> ballots) {
        List<String> rankings = ballots.values().stream()
                .map(ballot -> ballot.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .toList();
        return channel.term(
                BOX,
                Map.of(
                        team("pollQuestion"), question,
                        team("pollOptions"), options,
                        team("closesAt"), closesAt,
                        team("pollVoters"), List.copyOf(ballots.keySet()),
                        team("pollRankings"), rankings));
    }

    static void check(String question, List<String> options) {
        Talk.name("a question", question);
        options.forEach(option -> Talk.name("an option", option));
        Talk.require(
                !options.isEmpty()
                        && options.size() <= MOST_OPTIONS
                        && Set.copyOf(options).size() == options.size(),
                "a poll must have from 1 to " + MOST_OPTIONS + " options, all different");
    }

    static Map<String, List<Integer>> unpack(Term box, List<String> members) {
        List<String> options = Talk.texts(box, team("pollOptions"));
        check(box.text(team("pollQuestion")), options);
        List<String> voters = Talk.texts(box, team("pollVoters"));
        List<String> rankings = Talk.texts(box, team("pollRankings"));
        Talk.require(
                voters.size() == rankings.size() && members.containsAll(voters), "its ballots are not the members'");
        Map<String, List<Integer>> ballots = new HashMap<>();
        for (int i = 0; i < voters.size(); i++) {
            ballots.put(voters.get(i), ballot(rankings.get(i), options.size()));
        }
        return ballots;
    }

    private static List<Integer> ballot(String ranking, int options) {
        if (ranking.isEmpty()) {
            return List.of();
        }
        List<Integer> places = Arrays.stream(ranking.split(" ", options + 1))
                .map(place -> place.matches("\\d{1,2}") ? Integer.parseInt(place) : options)
                .toList();
        Talk.require(
                places.size() == options
                        && places.stream()
                                        .filter(place -> place < options)
                                        .distinct()
                                        .count()
                                == options,
                "a ballot does not rank each option once");
        return places;
    }
}
