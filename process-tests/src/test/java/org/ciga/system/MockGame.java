package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import org.ciga.transport.Encoding;

/** Plays a game to one mind, by writing whatever bytes a test wants. */
final class MockGame implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final Encoding encoding;
    private Socket socket;
    private DataOutputStream out;

    /** A frame of the binary form, from its tick on. */
    static final class Frame extends ByteArrayOutputStream {
        Frame() {
            u(1);
            writeBytes(new byte[Double.BYTES]);
        }

        Frame u(long... numbers) {
            for (long number : numbers) {
                long rest = number;
                for (; rest > 0x7F; rest >>>= 7) {
                    write((int) rest | 0x80);
                }
                write((int) rest);
            }
            return this;
        }

        Frame text(String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            u(bytes.length).writeBytes(bytes);
            return this;
        }

        /** The state that gives the next object number, up to its values. */
        Frame declare(String id, String type) {
            return u(1 << 2 | 1).text(id).u(1, Town.SCHEMA.concept(type).index());
        }
    }

    MockGame(Encoding encoding) throws IOException {
        this.encoding = encoding;
    }

    int port() {
        return server.getLocalPort();
    }

    void accept() throws IOException {
        socket = server.accept();
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    void welcome(String clock) throws IOException {
        String head = "{'type':'welcome','protocol':1,'resume':'k','clock':'" + clock
                + "','world':1,'tick':0,'time':0,'bodies':[{'id':'a','class':'Person'}],'schema':";
        sendJson(head.replace('\'', '"') + Town.SCHEMA.toJson() + "}");
    }

    /** Welcomes the mind, and gives it the body that it then asks for. */
    void giveBody(String clock) throws IOException {
        welcome(clock);
        out.flush();
        StringBuilder heard = new StringBuilder();
        while (heard.indexOf("embody") < 0) {
            int octet = socket.getInputStream().read();
            assertThat(octet).isNotNegative();
            heard.append((char) octet);
        }
        send("{'type':'ok','ref':1,'body':'a'}");
    }

    /** Sends JSON that is written with single quotes. */
    void send(String json) throws IOException {
        sendJson(json.replace('\'', '"'));
    }

    private void sendJson(String json) throws IOException {
        byte[] bytes = json.getBytes(StandardCharsets.UTF_8);
        if (encoding == Encoding.BINARY) {
            send(0, bytes);
        } else {
            out.write(bytes);
            out.write('\n');
        }
    }

    void send(Frame frame) throws IOException {
        send(1, frame.toByteArray());
    }

    void send(int kind, byte[] bytes) throws IOException {
        out.writeInt(1 + bytes.length);
        out.write(kind);
        out.write(bytes);
    }

    /** Sends what is left and then the end of the stream. */
    void finish() throws IOException {
        out.flush();
        socket.shutdownOutput();
    }

    @Override
    public void close() throws IOException {
        server.close();
        if (socket != null) {
            socket.close();
        }
    }
}
