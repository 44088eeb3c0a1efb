package org.ciga.benchmarks.roundtrip;

import io.grpc.CallOptions;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.function.Consumer;
import org.ciga.benchmarks.measuring.Patience;
import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One bidirectional gRPC stream, with the default executor on both sides. The server answers in its callback, with no
 * game thread to hand over to.
 */
final class GrpcRoute implements Route {
    private static final String SERVICE = "Game";
    private static final MethodDescriptor<byte[], byte[]> ACT = MethodDescriptor.newBuilder(new Bytes(), new Bytes())
            .setType(MethodDescriptor.MethodType.BIDI_STREAMING)
            .setFullMethodName(MethodDescriptor.generateFullMethodName(SERVICE, "Act"))
            .build();

    private final Server server;
    private final ManagedChannel channel;
    private final StreamObserver<byte[]> requests;
    private long id;

    // Guarded by this.
    private byte @Nullable [] answer;
    private @Nullable Throwable failure;

    /** gRPC knows the length of a {@code ByteArrayInputStream}, and so frames it without a copy of its own. */
    private static final class Bytes implements MethodDescriptor.Marshaller<byte[]> {
        @Override
        public InputStream stream(byte[] message) {
            return new ByteArrayInputStream(message);
        }

        @Override
        public byte[] parse(InputStream stream) {
            try {
                return stream.readNBytes(Payload.BYTES);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private record Observer(Consumer<byte[]> next, Consumer<Throwable> error, Runnable completed)
            implements StreamObserver<byte[]> {
        @Override
        public void onNext(byte[] message) {
            next.accept(message);
        }

        @Override
        public void onError(Throwable thrown) {
            error.accept(thrown);
        }

        @Override
        public void onCompleted() {
            completed.run();
        }
    }

    GrpcRoute() {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        ServerServiceDefinition game = ServerServiceDefinition.builder(SERVICE)
                .addMethod(
                        ACT,
                        ServerCalls.asyncBidiStreamingCall(answers -> new Observer(
                                request -> answers.onNext(Payload.answer(request)), this::fail, answers::onCompleted)))
                .build();
        try {
            server = NettyServerBuilder.forAddress(new InetSocketAddress(loopback, 0))
                    .addService(game)
                    .build()
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        channel = NettyChannelBuilder.forAddress(new InetSocketAddress(loopback, server.getPort()))
                .usePlaintext()
                .build();
        requests = ClientCalls.asyncBidiStreamingCall(
                channel.newCall(ACT, CallOptions.DEFAULT),
                new Observer(this::receive, this::fail, () -> fail(new IOException("the server ended it"))));
    }

    private synchronized void receive(byte[] message) {
        answer = message;
        notifyAll();
    }

    private synchronized void fail(Throwable thrown) {
        failure = thrown;
        notifyAll();
    }

    @Override
    public void jump(Vec3 destination) throws IOException, InterruptedException {
        synchronized (this) {
            answer = null;
        }
        requests.onNext(Payload.request(id++, destination));
        synchronized (this) {
            while (answer == null) {
                if (failure != null) {
                    throw new IOException("the gRPC stream failed: " + failure, failure);
                }
                wait();
            }
        }
    }

    @Override
    public synchronized Vec3 position() {
        return Payload.position(Objects.requireNonNull(answer));
    }

    @Override
    public void close() {
        requests.onCompleted();
        channel.shutdown();
        server.shutdown();
        Patience.await("gRPC to stop", () -> channel.isTerminated() && server.isTerminated());
    }
}
