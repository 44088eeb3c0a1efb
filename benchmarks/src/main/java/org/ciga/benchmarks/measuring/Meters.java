package org.ciga.benchmarks.measuring;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Reads the JVM's meters of CPU time and memory. */
public final class Meters {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private Meters() {}

    public static long compilingNanos() {
        return 1_000_000 * ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
    }

    public static long threadCpuNanos() {
        return THREADS.getCurrentThreadCpuTime();
    }

    /** Includes the collector and the compiler, and may move only in steps of 10 ms. */
    public static long processCpuNanos() {
        return SYSTEM.getProcessCpuTime();
    }

    public static long threadAllocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** The CPU time of every other live Java thread. The collector's and the compiler's are not among them. */
    @SuppressWarnings("deprecation") // Thread.threadId() came after Java 17.
    public static Map<Thread, Long> otherThreadsCpuNanos() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[2 * root.activeCount()];
        Map<Thread, Long> nanos = new HashMap<>();
        for (int i = root.enumerate(threads) - 1; i >= 0; i--) {
            long used = THREADS.getThreadCpuTime(threads[i].getId());
            if (used >= 0 && threads[i] != Thread.currentThread()) {
                nanos.put(threads[i], used);
            }
        }
        return nanos;
    }

    /** The bytes of reachable objects. It collects twice, since what the first one hands to cleaners dies in the second. */
    public static long liveHeapBytes() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .map(pool -> pool.getCollectionUsage())
                .filter(Objects::nonNull)
                .mapToLong(usage -> usage.getUsed())
                .sum();
    }
}
