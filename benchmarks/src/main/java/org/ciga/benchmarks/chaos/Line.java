package org.ciga.benchmarks.chaos;

import java.io.IOException;
import org.ciga.benchmarks.proxy.FaultyProxy;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.transport.Encoding;

/** A link, and the proxy that it goes through. */
final class Line implements AutoCloseable {
    final FaultyProxy proxy;
    final CognitiveInterface link;
    /** Those that were seen: one that is over between two looks is missed. */
    long resumes;

    private boolean wasConnected = true;

    Line(FaultyProxy proxy, Encoding encoding) throws IOException {
        this.proxy = proxy;
        link = proxy.connect(CognitiveInterface.connector().encoding(encoding).retryFor(Chaos.FOR_EVER));
    }

    void look() {
        boolean isConnected = link.isConnected();
        resumes += isConnected && !wasConnected ? 1 : 0;
        wasConnected = isConnected;
    }

    long faults() {
        return proxy.hits().values().stream().mapToLong(Long::longValue).sum();
    }

    @Override
    public void close() throws IOException {
        link.close();
        proxy.close();
    }
}
