package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.ssl.SslHandler;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javax.net.ssl.SSLEngine;
import org.ciga.transport.Encoding;

/** How messages are cut out of the byte stream, in each encoding. */
final class Framing {
    /** Opens a binary link. Its first byte is in no UTF-8 text. */
    static final int BINARY_OPENING = 0xC1_43_49_47;

    // The kinds of binary message.
    static final byte JSON = 0;
    static final byte FRAME = 1;
    static final byte PART = 2;
    static final byte ACT = 3;
    static final byte DONE = 4;
    static final byte TIME = 5;

    /** How long a closing link may take to send its last messages. */
    static final int CLOSE_SECONDS = 2;

    private static final int LENGTH_BYTES = 4;

    private Framing() {}

    static boolean mayOpenBinary(ByteBuf first) {
        return first.getUnsignedByte(first.readerIndex()) == BINARY_OPENING >>> 24;
    }

    /** Each side times the handshake together with the hello or the welcome, and a close does not wait on the peer. */
    static SslHandler tls(SSLEngine engine) {
        SslHandler handler = new SslHandler(engine);
        handler.setHandshakeTimeoutMillis(0);
        handler.setCloseNotifyFlushTimeoutMillis(1);
        return handler;
    }

    /** Cuts out messages of up to the given size, and fails as soon as one is longer. */
    static ByteToMessageDecoder decoder(Encoding encoding, int maxBytes, BooleanSupplier takesUnendedLine) {
        if (encoding == Encoding.BINARY) {
            return new LengthFieldBasedFrameDecoder(maxBytes + LENGTH_BYTES, 0, LENGTH_BYTES, 0, LENGTH_BYTES, true);
        }
        return new LineBasedFrameDecoder(maxBytes, true, true) {
            @Override
            protected void decodeLast(ChannelHandlerContext context, ByteBuf in, List<Object> out) throws Exception {
                super.decodeLast(context, in, out);
                // A file piped into a socket often lacks its last line ending.
                if (in.isReadable() && takesUnendedLine.getAsBoolean()) {
                    out.add(in.readRetainedSlice(in.readableBytes()));
                }
            }
        };
    }

    /** The bytes that the decoder strips from each message. */
    static int overhead(Encoding encoding) {
        return encoding == Encoding.BINARY ? LENGTH_BYTES : 1;
    }

    static void write(Channel channel, Encoding encoding, Encoded message) {
        int length = message.bytes().length;
        ByteBuf out = channel.alloc().buffer(LENGTH_BYTES + 1 + length);
        if (encoding == Encoding.BINARY) {
            write(channel, out.writeInt(1 + length).writeByte(message.kind()).writeBytes(message.bytes()));
        } else {
            write(channel, out.writeBytes(message.bytes()).writeByte('\n'));
        }
    }

    /** A failed write reaches the pipeline's exception handler, through the void promise. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void write(Channel channel, ByteBuf bytes) {
        channel.write(bytes, channel.voidPromise());
    }

    /** Closes at once. Nothing can be done about a close that fails. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void close(Channel channel) {
        channel.close();
    }

    /**
     * Sends what was written and then the end of the stream, and leaves it to the peer to close. Closing with unread
     * input would reset the connection, and the peer might lose the last messages.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void finish(SocketChannel channel) {
        channel.config().setAutoRead(true);
        channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(written -> {
            SslHandler tls = channel.pipeline().get(SslHandler.class);
            if (!written.isSuccess() || channel.isInputShutdown()) {
                channel.close();
            } else if (tls == null) {
                channel.shutdownOutput();
            } else {
                tls.closeOutbound().addListener(notified -> channel.shutdownOutput());
            }
        });
    }

    /** Closes a channel whose peer does not play its part in {@link #finish}. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void closeSoon(Channel channel) {
        if (channel.isOpen()) {
            channel.eventLoop().schedule(() -> close(channel), CLOSE_SECONDS, TimeUnit.SECONDS);
        }
    }
}
