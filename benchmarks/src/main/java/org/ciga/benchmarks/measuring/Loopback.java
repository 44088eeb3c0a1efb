package org.ciga.benchmarks.measuring;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** The two ends of a TCP connection within this process, with Nagle's algorithm off. */
public record Loopback(Socket game, Socket mind) implements AutoCloseable {
    public static Loopback open() {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Socket mind = new Socket(server.getInetAddress(), server.getLocalPort());
            Socket game = server.accept();
            mind.setTcpNoDelay(true);
            game.setTcpNoDelay(true);
            return new Loopback(game, mind);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            game.close();
            mind.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
