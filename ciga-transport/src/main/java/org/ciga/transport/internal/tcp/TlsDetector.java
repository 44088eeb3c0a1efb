package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.ssl.SslCloseCompletionEvent;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import org.ciga.transport.Encoding;

/** Starts TLS on a new connection, or tells a mind that has it wrong whether the game uses TLS. */
final class TlsDetector extends ChannelInboundHandlerAdapter {
    /** The first byte of every TLS connection, and of no JSON text. */
    private static final byte HANDSHAKE = 22;

    private final Door door;
    private final Doorstep doorstep;

    TlsDetector(Door door, Doorstep doorstep) {
        this.door = door;
        this.doorstep = doorstep;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf in = (ByteBuf) message;
        boolean speaksTls = in.getByte(in.readerIndex()) == HANDSHAKE;
        SSLContext tls = door.tls();
        if (tls != null && speaksTls) {
            SSLEngine engine = tls.createSSLEngine();
            engine.setUseClientMode(false);
            engine.setNeedClientAuth(door.needsClientCertificate());
            context.pipeline()
                    .addAfter(context.name(), null, new EndOfInput())
                    .addAfter(context.name(), null, Framing.tls(engine));
        } else if (tls != null) {
            doorstep.turnAway(
                    "tls-required",
                    "the game uses TLS, and the mind connected without",
                    Framing.mayOpenBinary(in) ? Encoding.BINARY : Encoding.JSON);
        } else if (speaksTls) {
            doorstep.turnAway(
                    "tls-not-used", "the game does not use TLS, and the mind connected with it", Encoding.JSON);
        }
        context.fireChannelRead(in);
        context.pipeline().remove(this);
    }

    /** A mind may end its TLS stream and leave the socket open, which is as if it had shut the socket's output. */
    private static final class EndOfInput extends ChannelInboundHandlerAdapter {
        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            boolean ends = event instanceof SslCloseCompletionEvent closed && closed.isSuccess();
            context.fireUserEventTriggered(ends ? ChannelInputShutdownEvent.INSTANCE : event);
        }
    }
}
