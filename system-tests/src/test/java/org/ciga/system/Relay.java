package org.ciga.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Stands between one mind's link and its game, and fails as it is told. It moves bytes only when it is pumped. */
final class Relay implements AutoCloseable {
    private final ServerSocketChannel listener;
    private final List<Pipe> pipes = new ArrayList<>();
    private final ByteBuffer scratch = ByteBuffer.allocateDirect(1 << 16);

    final Way toGame = new Way();
    final Way toMind = new Way();

    /** Null while it turns connections away. */
    InetSocketAddress game;

    int calls;
    int cuts;

    /** One direction of every connection. */
    static final class Way {
        long passed;

        /** The connection is cut as soon as this many bytes have passed. */
        long cutAt = Long.MAX_VALUE;

        boolean stalled;
        Consumer<String> tap = bytes -> {};

        void cutAfter(long bytes) {
            cutAt = passed + bytes;
        }
    }

    private final class Pipe {
        final SocketChannel mind;
        final SocketChannel host;
        final ByteBuffer[] pending = {ByteBuffer.allocate(0), ByteBuffer.allocate(0)};
        final boolean[] ended = new boolean[2];
        boolean dead;

        Pipe(SocketChannel mind, SocketChannel host) throws IOException {
            this.mind = mind;
            this.host = host;
            for (SocketChannel end : List.of(mind, host)) {
                end.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            }
        }

        boolean pump() {
            try {
                return !dead && (move(0, toGame, mind, host) || move(1, toMind, host, mind));
            } catch (IOException reset) {
                close();
                return true;
            }
        }

        private boolean move(int side, Way way, SocketChannel from, SocketChannel to) throws IOException {
            if (way.stalled || ended[side]) {
                return false;
            }
            if (pending[side].hasRemaining()) {
                return to.write(pending[side]) > 0;
            }
            if (way.passed >= way.cutAt) {
                way.cutAt = Long.MAX_VALUE;
                cuts++;
                close();
                return true;
            }
            int count = from.read(scratch.clear().limit((int) Math.min(scratch.capacity(), way.cutAt - way.passed)));
            if (count < 0) {
                ended[side] = true;
                to.shutdownOutput();
                if (ended[1 - side]) {
                    close();
                }
            } else if (count > 0) {
                way.passed += count;
                pending[side] = ByteBuffer.allocate(count).put(scratch.flip()).flip();
                way.tap.accept(new String(pending[side].array(), StandardCharsets.ISO_8859_1));
            }
            return count != 0;
        }

        void close() {
            dead = true;
            pipes.remove(this);
            shut(mind);
            shut(host);
        }
    }

    Relay(InetSocketAddress game) {
        this.game = game;
        try {
            listener = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            listener.configureBlocking(false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int port() {
        return listener.socket().getLocalPort();
    }

    /** Returns whether anything happened. */
    boolean pump() {
        boolean any = accept();
        for (Pipe pipe : List.copyOf(pipes)) {
            any |= pipe.pump();
        }
        return any;
    }

    private boolean accept() {
        try {
            SocketChannel mind = listener.accept();
            if (mind == null) {
                return false;
            }
            calls++;
            if (game == null) {
                mind.close();
            } else {
                pipes.add(new Pipe(mind, SocketChannel.open(game)));
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Closes every connection, at both ends. */
    void cut() {
        cuts += pipes.stream().anyMatch(pipe -> !pipe.dead) ? 1 : 0;
        List.copyOf(pipes).forEach(Pipe::close);
    }

    /** Has the present connections carry nothing ever again, and tells neither end. */
    void swallow() {
        cuts += pipes.stream().anyMatch(pipe -> !pipe.dead) ? 1 : 0;
        pipes.forEach(pipe -> pipe.dead = true);
    }

    /** The same, but the mind's end is closed, so that only the game is left with a half-open connection. */
    void cutAtTheMind() {
        swallow();
        pipes.forEach(pipe -> shut(pipe.mind));
    }

    /** Cuts, and turns connections away. Returns the address that would let them in again. */
    InetSocketAddress goDown() {
        InetSocketAddress address = game;
        game = null;
        cut();
        return address;
    }

    private static void shut(AutoCloseable end) {
        try {
            end.close();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        cut();
        shut(listener);
    }
}
