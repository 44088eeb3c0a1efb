package org.ciga.testing;

import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.world.Fault;

/** The choices for a {@link Playtest}. For one thread, and one test. */
public final class PlaytestBuilder {
    /** A way to join minds to a game. */
    @FunctionalInterface
    public interface Link {
        /** Connects with the given connector, through which the test hears of the minds' exceptions. */
        CognitiveInterface connect(Connector connector, PhysicalInterface game) throws IOException;
    }

    private final PhysicalBuilder game;
    private final Failures failures = new Failures();
    private Link link = (connector, built) -> connector.connect(built.endpoint());
    private Duration patience = Duration.ofSeconds(20);
    private Consumer<Fault> onFault =
            fault -> failures.add(fault.message(), fault.exception().orElse(null));

    PlaytestBuilder(PhysicalBuilder game) {
        this.game = Objects.requireNonNull(game);
    }

    /** Chooses how minds connect. The default is in this process; for TCP, have the game listen on port 0. */
    public PlaytestBuilder link(Link chosen) {
        link = Objects.requireNonNull(chosen);
        return this;
    }

    /** Sets how long, in real time, a mind may take over a turn. The default is 20 seconds; raise it to debug a mind. */
    public PlaytestBuilder patience(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("patience must be positive, not " + limit);
        }
        patience = limit;
        return this;
    }

    /** Takes the game's faults, a late mind among them, which then no longer fail the test. */
    public PlaytestBuilder onFault(Consumer<Fault> listener) {
        onFault = Objects.requireNonNull(listener);
        return this;
    }

    /** Builds the game, with the test's clock in place of its own, and joins a link to it. */
    public Playtest start() {
        PhysicalInterface built =
                game.clock(Clock.lockStep().timeout(patience)).onFault(onFault).build();
        try {
            return new Playtest(built, link, patience, failures);
        } catch (RuntimeException | Error e) {
            built.close();
            throw e;
        }
    }
}
