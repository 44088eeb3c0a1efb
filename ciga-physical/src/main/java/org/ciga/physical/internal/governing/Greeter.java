package org.ciga.physical.internal.governing;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.UUID;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** Welcomes links that open with a good hello. Safe for any thread. */
public final class Greeter implements Game {
    static final String HELLO_EXPECTED =
            "the first message must be {\"type\":\"hello\",\"protocol\":" + Limits.PROTOCOL + "}";

    private final Governor governor;
    private final @Nullable String token;

    public Greeter(Governor governor, @Nullable String token) {
        this.governor = governor;
        this.token = token;
    }

    @Override
    public Schema schema() {
        return governor.schema();
    }

    @Override
    public Receiver accept(LinkToMind link) {
        return new Reception(governor, this, new Session(link, governor));
    }

    /** Sends the welcome and returns null, or returns why not. */
    ToMind.@Nullable Refused greet(ToGame first, Session session) {
        if (!(first instanceof ToGame.Hello hello)) {
            return new ToMind.Refused(first.ref(), "hello-expected", HELLO_EXPECTED);
        }
        if (hello.protocol() != Limits.PROTOCOL) {
            return new ToMind.Refused(
                    hello.ref(),
                    "wrong-protocol",
                    "the game speaks protocol " + Limits.PROTOCOL + ", and the mind asked for " + hello.protocol());
        }
        if (token != null && !MessageDigest.isEqual(bytes(hello.token()), bytes(token))) {
            return new ToMind.Refused(
                    hello.ref(),
                    "wrong-token",
                    "the game asks for a token, and the hello has " + (hello.token() == null ? "none" : "another"));
        }
        String key = UUID.randomUUID().toString();
        session.timeUpdates.setInterval(hello.timeInterval());
        Directory directory = governor.directory;
        synchronized (directory) {
            if (directory.isClosed()) {
                return new ToMind.Refused(hello.ref(), Governor.CLOSED.code(), Governor.CLOSED.message());
            }
            session.link.send(new ToMind.Welcome(
                    key,
                    schema(),
                    directory.offers(),
                    governor.turns.isLockStep(),
                    governor.timeline.now(),
                    directory.world()));
            directory.join(session);
        }
        return null;
    }

    private static byte[] bytes(@Nullable String text) {
        return text == null ? new byte[0] : text.getBytes(StandardCharsets.UTF_8);
    }
}
