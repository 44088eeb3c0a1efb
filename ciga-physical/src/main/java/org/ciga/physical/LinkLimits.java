package org.ciga.physical;

import java.net.InetSocketAddress;
import java.time.Duration;
import javax.net.ssl.SSLContext;
import org.ciga.physical.internal.limiting.Quotas;
import org.ciga.transport.internal.tcp.Door;
import org.jspecify.annotations.Nullable;

/**
 * How long a game waits for a link, and how much it takes from one. Set them in {@link PhysicalBuilder#limits}, on the
 * builder's thread. A value that is out of range gets an {@link IllegalArgumentException}.
 */
public final class LinkLimits {
    private static final Duration SHORTEST_TIMEOUT = Duration.ofMillis(50);

    private Duration helloTimeout = Duration.ofSeconds(30);
    private Duration linkTimeout = Duration.ofSeconds(10);
    private Duration gracePeriod = Duration.ofSeconds(15);
    private int maxLinks = 2048;
    private int maxSpawned = 256;
    private long linkMemory = 8 << 20;
    private int requestShare = 1024;
    private int instructionsPerTick = 32;
    private int instructionBurst = 512;

    LinkLimits() {}

    /** Sets how long a connection has for its TLS handshake and its hello. The default is 30 seconds. */
    public LinkLimits helloTimeout(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("the time to say hello must be positive, not " + limit);
        }
        helloTimeout = limit;
        return this;
    }

    /**
     * Sets how long either end of a link with heartbeats may be silent before its connection is taken for dead. Each
     * end beats five times in this time, whether or not the game is updating. The default is 10 seconds.
     */
    public LinkLimits linkTimeout(Duration silence) {
        if (silence.compareTo(SHORTEST_TIMEOUT) < 0) {
            throw new IllegalArgumentException(
                    "a link's time-out must be at least " + SHORTEST_TIMEOUT + ", not " + silence);
        }
        linkTimeout = silence;
        return this;
    }

    /**
     * Sets how long a mind whose connection is lost keeps its bodies, which go on acting, so that it can resume. Only
     * time in which the game runs counts. The default is 15 seconds.
     */
    public LinkLimits gracePeriod(Duration kept) {
        if (kept.isNegative()) {
            throw new IllegalArgumentException("a grace period must be zero or more, not " + kept);
        }
        gracePeriod = kept;
        return this;
    }

    /** Sets how many links the game takes at a time, those in its own process included. The default is 2,048. */
    public LinkLimits maxLinks(int most) {
        requirePositive("the number of links", most);
        maxLinks = most;
        return this;
    }

    /** Sets how many spawned bodies one link may have at a time. The default is 256. */
    public LinkLimits maxSpawnedBodies(int perLink) {
        requirePositive("the number of spawned bodies", perLink);
        maxSpawned = perLink;
        return this;
    }

    /**
     * Sets the estimated bytes that one link's pending actions and subscriptions may take. It has 16 KiB more for each
     * body that it holds. The default is 8 MiB.
     */
    public LinkLimits linkMemory(long bytes) {
        requirePositive("a link's memory", bytes);
        linkMemory = bytes;
        return this;
    }

    /**
     * Sets how many of one link's requests an update takes; the rest wait. It takes 16 more for each body that the link
     * holds. The default is 1,024.
     */
    public LinkLimits requestShare(int perUpdate) {
        requirePositive("a link's share of requests", perUpdate);
        requestShare = perUpdate;
        return this;
    }

    /**
     * Sets how fast a mind may instruct each body. A body has an allowance of {@code burst} instructions, of which each
     * tick gives back {@code perTick}; past it they are rejected as {@code too-fast}. The defaults are 32 and 512.
     * Its queries have a second allowance of the same size.
     */
    public LinkLimits instructionRate(int perTick, int burst) {
        requirePositive("the instructions of a tick", perTick);
        if (burst < perTick) {
            throw new IllegalArgumentException("a burst of " + burst + " is less than the " + perTick + " of a tick");
        }
        instructionsPerTick = perTick;
        instructionBurst = burst;
        return this;
    }

    private static void requirePositive(String what, long number) {
        if (number < 1) {
            throw new IllegalArgumentException(what + " must be 1 or more, not " + number);
        }
    }

    Quotas quotas() {
        return new Quotas(maxLinks, maxSpawned, linkMemory, requestShare, instructionsPerTick, instructionBurst);
    }

    Door door(InetSocketAddress address, @Nullable SSLContext tls, boolean clientCertificates) {
        return new Door(address, tls, clientCertificates, helloTimeout, linkTimeout, gracePeriod);
    }
}
