package org.ciga.benchmarks.measuring;

/** The run cannot give true figures, as when a view differs from brute force. */
public final class BenchmarkFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BenchmarkFailure(String message) {
        super(message);
    }
}
