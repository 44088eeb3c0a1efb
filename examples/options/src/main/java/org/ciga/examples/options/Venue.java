package org.ciga.examples.options;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.ciga.inspector.Inspector;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.access.Token;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin, which builds an example's world to be served, inspected and recorded as asked. For the game's thread. */
public final class Venue {
    private static final int SECONDS_FOR_A_PERSON = 30;
    private static final int SECONDS_FOR_A_SCRIPT = 10;

    /** So that the page has the story from its first tick, and reloading it does not end the command. */
    private static final long MOMENT_NANOS = TimeUnit.SECONDS.toNanos(1);

    @Option(
            names = "--inspect",
            description = "Show the world in the inspector, at a person's pace, and stay until stopped."
                    + " With --json, stay only while a page is open.")
    private boolean inspect;

    @Option(names = "--no-open", description = "Print the inspector's address, and open no browser.")
    private boolean noBrowser;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Record the world, for ciga replay. It replaces an earlier recording, and no other file.")
    private @Nullable Path recording;

    private final Invocation given;
    private final PrintWriter err;
    private @Nullable Inspector inspector;
    private boolean offersNewWorlds;
    private boolean wantsNewWorld;
    private @Nullable LongConsumer reset;
    private long watchedAt = System.nanoTime() - MOMENT_NANOS;

    Venue(Invocation given, PrintWriter err) {
        this.given = given;
        this.err = err;
    }

    void check() {
        given.usage().requireFor("--no-open", inspect, "--inspect");
    }

    /** Lets the inspector ask for a new world. The example's loop must then heed {@link #wantsNewWorld}. */
    public Venue offeringNewWorlds() {
        offersNewWorlds = true;
        return this;
    }

    /** Lets minds {@linkplain PhysicalBuilder#allowReset ask for a new world}, wherever the game may be controlled. */
    public Venue offeringResets(LongConsumer populate) {
        reset = populate;
        return this;
    }

    /**
     * Builds the game, listening where {@code --serve} says or else on a free port. It must stand still while {@code
     * update} returns false. With {@code --inspect} alone, this returns once a page is open, or after a while.
     *
     * @throws CommandFailure if it cannot listen or record there
     */
    public PhysicalInterface open(PhysicalBuilder game) {
        return open(game, "--port", given.link().port());
    }

    /** The same, on the port that another option gave, for an example whose {@code --port} is a gateway's. */
    public PhysicalInterface open(PhysicalBuilder game, String portOption, int port) {
        LinkOptions link = given.link();
        if (inspect || (link.serves() && !link.servesAnyone())) {
            game.allowControl();
            if (offersNewWorlds) {
                game.allowNewWorld(() -> wantsNewWorld = true);
            }
            if (reset != null) {
                game.allowReset(reset);
            }
        } else if (link.serves()) {
            game.allowObservers();
        }
        if (recording != null) {
            game.record(recording);
        }
        String secret = UUID.randomUUID().toString();
        PhysicalInterface built = build(link.listen(game, port, Token.of(secret).controlling()), portOption);
        if (inspect) {
            show(built, secret);
        }
        return built;
    }

    private static PhysicalInterface build(PhysicalBuilder game, String portOption) {
        try {
            return game.build();
        } catch (UncheckedIOException e) {
            String why = String.valueOf(e.getMessage());
            throw new CommandFailure(
                    why.startsWith("cannot listen")
                            ? why + "; choose another --host or " + portOption + ", or let " + portOption
                                    + " 0 pick one"
                            : why);
        }
    }

    private void show(PhysicalInterface game, String secret) {
        InetAddress host = game.address().getAddress();
        try {
            inspector = Inspector.builder()
                    .token(secret)
                    .watch(
                            host.isAnyLocalAddress() ? "127.0.0.1" : host.getHostAddress(),
                            game.address().getPort());
        } catch (IOException e) {
            game.close();
            throw new CommandFailure(String.valueOf(e.getMessage()));
        }
        say("The inspector is at " + inspector.address());
        if (!noBrowser && !given.json()) {
            inspector.openBrowser();
        }
        if (!given.link().serves()) {
            awaitAudience(inspector, given.json() ? SECONDS_FOR_A_SCRIPT : SECONDS_FOR_A_PERSON);
        }
    }

    private void awaitAudience(Inspector page, int seconds) {
        say("The story starts when that page is open, or in " + seconds + " s."
                + (given.json() ? "" : " Ctrl-C stops it." + System.lineSeparator()));
        long until = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        try {
            while (page.audience() == 0 && System.nanoTime() - until < 0) {
                TimeUnit.MILLISECONDS.sleep(50);
            }
            TimeUnit.NANOSECONDS.sleep(MOMENT_NANOS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void say(String text) {
        if (given.json()) {
            err.println(text);
            err.flush();
        } else {
            given.printer().remark(text);
        }
    }

    /** Whether a person is meant to watch, so that the world must keep a {@linkplain Invocation#pace pace}. */
    public boolean isInspected() {
        return inspect;
    }

    /** Whether the world is to run on though its story is over. Ask in every tick from then on. */
    public boolean staysOpen() {
        if (inspector != null && (!given.json() || inspector.audience() > 0)) {
            watchedAt = System.nanoTime();
        }
        return System.nanoTime() - watchedAt < MOMENT_NANOS;
    }

    /** Runs the world on, at a pace, for as long as it {@link #staysOpen}. Ctrl-C is the ordinary end of that. */
    public void linger(Pace pace, Tick world) {
        try {
            while (staysOpen()) {
                pace.awaitTick();
                world.tick();
            }
        } catch (InterruptedException stopped) {
            // The story has been told.
        }
    }

    /** One frame of an example's loop. */
    @FunctionalInterface
    public interface Tick {
        void tick() throws InterruptedException;
    }

    /** Whether the inspector has asked for a new world since the last {@link #startedNewWorld}. */
    public boolean wantsNewWorld() {
        return wantsNewWorld;
    }

    public void startedNewWorld() {
        wantsNewWorld = false;
    }

    void close() {
        if (inspector != null) {
            inspector.close();
        }
    }
}
