package org.ciga.leakcheck;

import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.util.ResourceLeakDetector;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Tracks every buffer, and fails the test class after which one turns out to have been dropped unreleased. JUnit finds
 * it on the class path.
 */
public final class LeakCheck implements BeforeAllCallback, AfterAllCallback {
    private static final Queue<String> LEAKS = new ConcurrentLinkedQueue<>();

    /** Starts tracking. A process that is no JUnit run calls this itself. */
    public static void start() {
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.PARANOID);
        ByteBufUtil.setLeakListener((type, records) -> LEAKS.add(records));
    }

    /** Throws {@link AssertionError} if a buffer has leaked since the last call. */
    public static void verify() throws InterruptedException {
        // Once the marker of a second collection is queued, so is all that the first one found.
        collect();
        collect();
        // Netty looks for leaks only as it hands out a buffer.
        ByteBufAllocator.DEFAULT.buffer(1).release();
        List<String> leaks =
                Stream.generate(LEAKS::poll).takeWhile(Objects::nonNull).toList();
        if (!leaks.isEmpty()) {
            throw new AssertionError("A network buffer was never released:" + String.join("\n", leaks));
        }
    }

    private static void collect() throws InterruptedException {
        ReferenceQueue<Object> collected = new ReferenceQueue<>();
        Reference<Object> marker = new WeakReference<>(new Object(), collected);
        try {
            System.gc();
            collected.remove();
        } finally {
            Reference.reachabilityFence(marker);
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        start();
    }

    @Override
    public void afterAll(ExtensionContext context) throws InterruptedException {
        verify();
    }
}
