package org.ciga.benchmarks.chaos;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.ciga.benchmarks.arena.Arena;
import org.ciga.benchmarks.arena.Findings;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.proxy.FaultyProxy;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.governing.Embodiment;
import org.ciga.transport.Encoding;

/** A storm of actions and faults, and then quiet. One thread runs the game and all the minds. */
public final class Chaos implements AutoCloseable {
    static final Duration FOR_EVER = Duration.ofDays(1);

    private static final Size FULL = new Size(12, 3, 100_000, 1000);
    private static final Size TINY = new Size(4, 2, 500, 12);
    private static final Duration LINK_TIMEOUT = Duration.ofMillis(400);
    private static final double TICK = 0.01;
    private static final long PAUSE_NANOS = 5_000_000;
    private static final double STRIKES_A_SECOND = 5;
    private static final long QUIET_LIMIT_NANOS = 30_000_000_000L;

    private final Size size;
    private final Random random;
    private final Arena arena;
    private final Accounts accounts = new Accounts();
    private final History history = new History();
    private final List<Line> lines = new ArrayList<>();
    private final List<Player> players = new ArrayList<>();

    private record Size(int links, int bodiesEach, int actions, int faults) {}

    private Chaos(Settings settings) {
        size = settings.tiny() ? TINY : FULL;
        random = new Random(settings.seed());
        arena = new Arena(
                random.nextLong(),
                accounts,
                game -> game.limits(limits -> limits.linkTimeout(LINK_TIMEOUT).gracePeriod(FOR_EVER)));
    }

    public static Findings run(Settings settings, Report report) throws IOException {
        long start = System.nanoTime();
        try (Chaos chaos = new Chaos(settings)) {
            chaos.connect();
            chaos.storm();
            chaos.calmDown();
            chaos.compareViews();
            return new Verdict(chaos.accounts, chaos.lines, chaos.players)
                    .give(report, (System.nanoTime() - start) / 1e9);
        }
    }

    private void connect() throws IOException {
        for (int i = 0; i < size.links; i++) {
            Line line = new Line(
                    new FaultyProxy(arena.game.address(), LINK_TIMEOUT, random.nextLong()),
                    i % 2 == 0 ? Encoding.BINARY : Encoding.JSON);
            lines.add(line);
            for (int j = 0; j < size.bodiesEach; j++) {
                String id = "person" + players.size();
                Embodiment inGame = arena.addPerson(id);
                tick();
                players.add(new Player(line.link.embody(id), inGame, accounts, random.nextLong()));
            }
        }
    }

    /** Ends early if a body is lost, or if no action can be given for long, since the rest would never come. */
    private void storm() {
        long last = System.nanoTime();
        long lastAction = last;
        while ((accounts.size() < size.actions || faults() < size.faults)
                && players.stream().allMatch(player -> player.body.isActive())
                && last - lastAction < QUIET_LIMIT_NANOS) {
            long now = System.nanoTime();
            // Faults keep pace with actions, or a slow machine would get more of them and be slower still.
            boolean faultsAreDue = faults() * size.actions <= (long) accounts.size() * size.faults;
            for (Line line : lines) {
                if (faultsAreDue && random.nextDouble() < STRIKES_A_SECOND * (now - last) / 1e9) {
                    line.proxy.strike();
                }
            }
            int before = accounts.size();
            for (Player player : players) {
                if (random.nextBoolean()) {
                    player.act();
                }
            }
            lastAction = accounts.size() > before ? now : lastAction;
            last = now;
            arena.stir();
            tick();
        }
    }

    private long faults() {
        return lines.stream().mapToLong(Line::faults).sum();
    }

    private void calmDown() {
        lines.forEach(line -> line.proxy.calm());
        tickUntilAll(Player::isIdle);
        players.forEach(Player::clearThroat);
        tickUntilAll(Player::isIdle);
    }

    /** Holds each view to brute force, and then the view that a new mind gets of the same body. */
    private void compareViews() {
        players.forEach(player -> player.judge(history.isCurrent(player.body.view(), player.whims.wantsOnlyCrates())));
        players.forEach(player -> player.body.release());
        tickUntilAll(player -> !isHeld(player));
        try (CognitiveInterface fresh = CognitiveInterface.connect(arena.game.endpoint())) {
            Map<Player, Body> bodies = new HashMap<>();
            players.stream()
                    .filter(player -> !isHeld(player))
                    .forEach(player -> bodies.put(player, fresh.embody(player.body.id())));
            tickUntilAll(player ->
                    !bodies.containsKey(player) || !bodies.get(player).view().isEmpty());
            for (Player player : players) {
                Body body = bodies.get(player);
                player.judge(body != null && history.isCurrent(body.view(), false));
            }
        }
    }

    private boolean isHeld(Player player) {
        return arena.game
                .embodiment(
                        arena.game.entityWithId(player.body.id()).orElseThrow().handle())
                .hasMind();
    }

    /** Gives up in the end, and what is then missing is counted. */
    private void tickUntilAll(Predicate<Player> done) {
        long start = System.nanoTime();
        while (!players.stream().allMatch(done) && System.nanoTime() - start < QUIET_LIMIT_NANOS) {
            tick();
        }
    }

    private void tick() {
        arena.game.update(TICK);
        history.add(arena.game.time().tick(), arena.truth());
        LockSupport.parkNanos(PAUSE_NANOS);
        players.forEach(player -> player.read(history));
        lines.forEach(Line::look);
        history.forgetBefore(
                players.stream().mapToLong(player -> player.viewTick).min().orElse(0));
    }

    @Override
    public void close() throws IOException {
        try (arena) {
            for (Line line : lines) {
                line.close();
            }
        }
    }
}
