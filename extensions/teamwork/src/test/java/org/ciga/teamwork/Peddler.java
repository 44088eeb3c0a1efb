package org.ciga.teamwork;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.teamwork.goals.Goals;
import org.ciga.teamwork.trades.Goods;
import org.ciga.teamwork.trades.Offer;
import org.ciga.teamwork.trades.Trades;

/** A mind in a process of its own. It sells tools and passes chores on, and after ten seconds starts to do them. */
final class Peddler {
    static final List<String> MEMBERS = List.of("ann", "bob", "cat");
    static final int CHORES = 12;

    private Peddler() {}

    /** Takes the game's port, and then the bodies. */
    public static void main(String[] args) throws Exception {
        try (CognitiveInterface ciga = CognitiveInterface.connect("127.0.0.1", Integer.parseInt(args[0]))) {
            List.of(args).subList(1, args.length).forEach(body -> ciga.embody(body, Peddler::start));
            ciga.awaitClose();
        }
    }

    private static void start(Body me) {
        Team team = Team.builder(me, MEMBERS).speakingBy("Crackle").join();
        Map<String, String> shares = new TreeMap<>();
        for (int i = 0; i < CHORES; i++) {
            shares.put("chore" + i, MEMBERS.get(i % MEMBERS.size()));
        }
        Goals goals = Goals.join(team, shares, (goal, giver) -> true);
        Trades trades = Trades.join(team, Offer::accept);
        Random random = new Random(me.id().hashCode());
        team.every(0.5, () -> {
            String other = MEMBERS.get((MEMBERS.indexOf(me.id()) + 1 + random.nextInt(2)) % MEMBERS.size());
            me.view().self().list("carries").stream()
                    .findFirst()
                    .ifPresent(
                            tool -> trades.offer(other, Goods.items((String) tool), Goods.money(random.nextInt(9)), 2));
            goals.mine().stream().findFirst().ifPresent(chore -> {
                if (team.time() < 10) {
                    goals.handOver(chore, other, 2);
                } else {
                    me.act("Work", Map.of("chore", chore)).outcome().thenRun(() -> goals.achieve(chore));
                }
            });
        });
    }
}
