package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.TooLongFrameException;
import java.io.IOException;
import javax.net.ssl.SSLException;
import org.ciga.transport.internal.message.BadMessage;

/** Tells a mind's link what happens on one of its sockets, until the link has given that socket up. */
final class NoticeHandler extends SimpleChannelInboundHandler<ByteBuf> {
    private final TcpLinkToGame link;
    private final NoticeReader reader;
    private boolean retired;

    NoticeHandler(TcpLinkToGame link, NoticeReader reader) {
        this.link = link;
        this.reader = reader;
    }

    void retire() {
        retired = true;
    }

    boolean isRetired() {
        return retired;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
        if (!retired) {
            int bytes = message.readableBytes();
            link.receive(reader.read(message), bytes);
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (!retired) {
            link.heard();
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        link.wake();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (!retired) {
            link.cut("the game closed the link");
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (retired) {
            return;
        }
        Throwable inner = cause instanceof DecoderException && cause.getCause() != null ? cause.getCause() : cause;
        if (inner instanceof SSLException failure) {
            link.refused(TlsFailures.explain(failure));
        } else if (cause instanceof IOException) {
            link.cut("the link failed: " + cause.getMessage());
        } else {
            link.fail(explain(cause));
        }
    }

    private String explain(Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            // The first bytes of some other protocol read as a huge length.
            return (reader.hasSchema() ? "" : "the other end sent no valid CIGA message, or ")
                    + tooMuch("a message has more than " + reader.maxBytes + " bytes");
        } else if (cause instanceof BadMessage bad && bad.isTooLarge()) {
            return tooMuch(String.valueOf(bad.getMessage()));
        }
        return "the other end sent no valid CIGA message: " + cause.getMessage();
    }

    private static String tooMuch(String detail) {
        return "the game sent more than the mind's memory limit allows: " + detail;
    }
}
