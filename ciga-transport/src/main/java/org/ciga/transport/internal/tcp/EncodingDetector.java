package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.message.Limits;

/** Tells from a new link's first bytes which encoding it uses, and then gives way to that encoding's handlers. */
final class EncodingDetector extends ByteToMessageDecoder {
    private final Game game;

    private final Door door;

    EncodingDetector(Door door, Game game) {
        this.door = door;
        this.game = game;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        Encoding encoding = Encoding.JSON;
        if (Framing.mayOpenBinary(in)) {
            if (in.readableBytes() < Integer.BYTES) {
                return;
            }
            if (in.getInt(in.readerIndex()) == Framing.BINARY_OPENING) {
                in.skipBytes(Integer.BYTES);
                encoding = Encoding.BINARY;
            }
        }
        RequestHandler requests = new RequestHandler((SocketChannel) context.channel(), encoding, door, game);
        context.pipeline()
                .addLast(Framing.decoder(encoding, Limits.MESSAGE_BYTES, requests::takesUnendedLine), requests)
                .remove(this);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            Framing.close(context.channel());
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        RequestHandler.closeAfter(cause, context.channel());
    }
}
