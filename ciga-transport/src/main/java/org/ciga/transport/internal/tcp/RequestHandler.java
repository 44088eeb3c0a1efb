package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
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
import org.ciga.transport.internal.message.ToMind;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decodes what one mind sends, and hands it to the game. */
final class RequestHandler extends SimpleChannelInboundHandler<ByteBuf> {
    private static final Logger LOG = LoggerFactory.getLogger(RequestHandler.class);
    private static final JsonInput JSON = new JsonInput(Limits.REQUEST_WEIGHT);

    private final Schema schema;
    private final Encoding encoding;
    private final TcpLinkToMind link;
    private final Game.Receiver game;

    RequestHandler(Schema schema, Encoding encoding, TcpLinkToMind link, Game.Receiver game) {
        this.schema = schema;
        this.encoding = encoding;
        this.link = link;
        this.game = game;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
        byte[] bytes = ByteBufUtil.getBytes(message);
        try {
            if (encoding == Encoding.JSON) {
                readJson(bytes, 0);
            } else {
                readBinary(bytes);
            }
        } catch (BadMessage e) {
            game.refuse(e.answer(null, null, null));
        }
        link.applyReading();
    }

    boolean isWelcomed() {
        return game.isWelcomed();
    }

    void closeWith(ToMind.Refused error) {
        link.send(error);
        link.close();
        game.closed();
    }

    private void readBinary(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, 1, bytes.length, Limits.REQUEST_WEIGHT);
        switch (bytes.length == 0 ? -1 : bytes[0]) {
            case Framing.JSON -> readJson(bytes, 1);
            case Framing.ACT -> game.receive(BinaryRequests.readAct(schema, in));
            case Framing.DONE -> game.receive(BinaryRequests.readDone(in));
            default -> throw new BadMessage("a binary message from a mind must be of kind 0, 3 or 4");
        }
    }

    private void readJson(byte[] bytes, int offset) {
        Fields fields = JSON.parse(bytes, offset, bytes.length - offset);
        if (fields != null) {
            try {
                game.receive(JsonRequests.read(schema, fields));
            } catch (BadMessage e) {
                game.refuse(fields.answer(e));
            }
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        link.writabilityChanged();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            game.closed();
            link.inputEnded();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        link.lost();
        game.closed();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            closeWith(BadMessage.tooLarge().answer(null, null, null));
        } else {
            closeAfter(cause, context.channel());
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
