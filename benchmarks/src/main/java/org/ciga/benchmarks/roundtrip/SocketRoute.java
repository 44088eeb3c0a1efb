package org.ciga.benchmarks.roundtrip;

import java.io.IOException;
import java.net.Socket;
import org.ciga.benchmarks.measuring.Loopback;
import org.ciga.ontology.Vec3;

/** The least that TCP allows: each side's one thread blocks on its socket, and nothing is handed between threads. */
final class SocketRoute implements Route {
    private final Loopback sockets = Loopback.open();
    private final byte[] answer = new byte[Payload.BYTES];
    private long id;

    SocketRoute() {
        new Thread(this::serve, "socket-game").start();
    }

    private void serve() {
        byte[] request = new byte[Payload.BYTES];
        try (Socket socket = sockets.game()) {
            while (socket.getInputStream().readNBytes(request, 0, request.length) == request.length) {
                socket.getOutputStream().write(Payload.answer(request));
            }
        } catch (IOException closed) {
            // A caller that still waits learns of it from the end of its stream.
        }
    }

    @Override
    public void jump(Vec3 destination) throws IOException {
        sockets.mind().getOutputStream().write(Payload.request(id++, destination));
        if (sockets.mind().getInputStream().readNBytes(answer, 0, answer.length) < answer.length) {
            throw new IOException("the raw socket closed");
        }
    }

    @Override
    public Vec3 position() {
        return Payload.position(answer);
    }

    @Override
    public void close() {
        sockets.close();
    }
}
