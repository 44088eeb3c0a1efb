package org.ciga.benchmarks.crowd.baselines;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import org.ciga.benchmarks.crowd.game.Crowd;

/** Writes every agent's whole view, in the order of the agents, each as an array of entities. */
interface Snapshots {
    /** With Jackson's quicker ways to write and to parse floats, which are off by default. */
    JsonFactory JSON = new JsonFactoryBuilder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .rootValueSeparator("\n")
            .build();

    /** Writes one tick, and flushes it. */
    void write() throws IOException;

    /** Starts snapshots of a crowd, in a format, to a stream. */
    @FunctionalInterface
    interface Opener {
        Snapshots open(Crowd crowd, JsonFactory format, OutputStream out) throws IOException;
    }
}
