package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.TooLongFrameException;
import java.io.IOException;
import javax.net.ssl.SSLException;
import org.ciga.ontology.Schema;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryRequests;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.json.Fields;
import org.ciga.transport.internal.json.JsonInput;
import org.ciga.transport.internal.json.JsonRequests;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decodes what comes on one socket, and hands it to the game, until its link has given that socket up. */
final class RequestHandler extends SimpleChannelInboundHandler<ByteBuf> {
    private static final Logger LOG = LoggerFactory.getLogger(RequestHandler.class);
    private static final JsonInput JSON = new JsonInput(Limits.REQUEST_WEIGHT);

    final SocketChannel channel;
    private final Schema schema;
    private final Encoding encoding;

    /** A new link, unless the hello resumes an older one. */
    private TcpLinkToMind link;

    private boolean retired;
    private boolean broken;

    RequestHandler(SocketChannel channel, Encoding encoding, Door door, Game game) {
        this.channel = channel;
        this.encoding = encoding;
        schema = game.schema();
        link = new TcpLinkToMind(this, encoding, door, game);
    }

    void serve(TcpLinkToMind resumed) {
        link = resumed;
    }

    void retire() {
        retired = true;
        Framing.close(channel);
    }

    /** On a link that can be resumed, a last line with no ending was cut off, and will come again. */
    boolean takesUnendedLine() {
        return !link.isResumable();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
        if (retired) {
            return;
        }
        byte[] bytes = ByteBufUtil.getBytes(message);
        Fields fields = null;
        try {
            if (encoding == Encoding.BINARY && (bytes.length == 0 || bytes[0] != Framing.JSON)) {
                receive(readBinary(bytes), bytes.length);
            } else {
                int offset = encoding == Encoding.BINARY ? 1 : 0;
                fields = JSON.parse(bytes, offset, bytes.length - offset);
                receive(fields == null ? null : JsonRequests.read(schema, fields), bytes.length);
            }
        } catch (BadMessage e) {
            link.count(bytes.length);
            link.game().refuse(fields == null ? e.answer(null, null, null) : fields.answer(e));
        }
        link.applyReading();
    }

    private ToGame readBinary(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, 1, bytes.length, Limits.REQUEST_WEIGHT);
        return switch (bytes.length == 0 ? -1 : bytes[0]) {
            case Framing.ACT -> BinaryRequests.readAct(schema, in);
            case Framing.DONE -> BinaryRequests.readDone(in);
            default -> throw new BadMessage("a binary message from a mind must be of kind 0, 3 or 4");
        };
    }

    private void receive(@Nullable ToGame request, int bytes) {
        if (request instanceof ToGame.Ack ack && isWelcomed()) {
            acknowledge(ack);
        } else if (request instanceof ToGame.Bye && isWelcomed()) {
            link.leave(Game.Ending.LEFT);
        } else if (request != null) {
            link.count(bytes);
            link.game().receive(request);
        }
    }

    /** Ends that disagree on the count could lose a message or repeat one, so they part. */
    private void acknowledge(ToGame.Ack ack) {
        try {
            link.acknowledge(ack);
        } catch (BadMessage e) {
            closeWith(e.answer(null, null, null));
        }
    }

    boolean isWelcomed() {
        return link.game().isWelcomed();
    }

    void closeWith(ToMind.Refused error) {
        link.send(error);
        link.close();
        link.leave(Game.Ending.CLOSED);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (!retired) {
            link.heard();
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        link.writabilityChanged();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent && !retired) {
            link.inputEnded(channel);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (!retired) {
            link.cut(Game.Ending.CLOSED);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException && !retired) {
            closeWith(BadMessage.tooLarge().answer(null, null, null));
        } else if (!(cause instanceof IOException)) {
            closeAfter(cause, context.channel());
        } else if (!broken) {
            // What came before the break is still read, and the end of the input then closes the socket.
            broken = true;
            Framing.closeSoon(channel);
        }
    }

    /** What the network or a stranger can cause at will is not worth a warning. */
    static void closeAfter(Throwable cause, Channel channel) {
        if (cause.getCause() instanceof SSLException failure) {
            LOG.info("TLS with {} failed: {}", channel.remoteAddress(), TlsFailures.printable(failure));
        } else if (!(cause instanceof IOException)) {
            LOG.warn("Closing the link to {}", channel.remoteAddress(), cause);
        }
        Framing.close(channel);
    }
}
