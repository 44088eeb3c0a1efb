package org.ciga.benchmarks.measuring;

import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a run was asked for. A tiny run does all that a full one does, in a small world and for a moment. */
public record Settings(long seed, boolean tiny) {
    private static final int TINY_SHARE_OF_TIME = 500;

    /** How long to spend on what takes this many seconds in a full run. */
    public long nanos(double seconds) {
        return (long) (seconds * 1e9 / (tiny ? TINY_SHARE_OF_TIME : 1));
    }

    /** What a reader needs to know to compare this run with another. */
    public Map<String, Object> conditions() {
        Map<String, Object> conditions = new LinkedHashMap<>();
        conditions.put("seed", seed);
        conditions.put("size", tiny ? "tiny" : "full");
        conditions.put("java", Runtime.version().toString());
        conditions.put(
                "collector",
                ManagementFactory.getGarbageCollectorMXBeans().get(0).getName());
        conditions.put("cores", Runtime.getRuntime().availableProcessors());
        return conditions;
    }
}
