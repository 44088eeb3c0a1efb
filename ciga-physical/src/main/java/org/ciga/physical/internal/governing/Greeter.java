package org.ciga.physical.internal.governing;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.ciga.ontology.Schema;
import org.ciga.physical.access.Token;
import org.ciga.physical.access.Tokens;
import org.ciga.physical.internal.limiting.Quotas;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** Welcomes links that open with a good hello. Safe for any thread. */
public final class Greeter implements Game {
    private static final String HELLO_EXPECTED =
            "the first message must be {\"type\":\"hello\",\"protocol\":" + Limits.PROTOCOL + "}";
    private static final int KEY_BYTES = 24;

    private final Governor governor;
    private final Quotas quotas;
    private final @Nullable Tokens tokens;
    private final Grant withoutToken = new Grant(null);
    private final Map<Token, Grant> grants = new ConcurrentHashMap<>();
    private final SecureRandom random = new SecureRandom();

    /** With no tokens, it asks for none. */
    public Greeter(Governor governor, Quotas quotas, @Nullable Tokens tokens) {
        this.governor = governor;
        this.quotas = quotas;
        this.tokens = tokens;
    }

    @Override
    public Schema schema() {
        return governor.schema();
    }

    @Override
    public Receiver accept(LinkToMind link) {
        return new Visitor(link);
    }

    /** The grant of the token that a hello gives; null if the game does not know it. */
    private @Nullable Grant grantOf(ToGame.Hello hello) {
        if (tokens == null) {
            return withoutToken;
        }
        return tokens.find(Objects.requireNonNullElse(hello.token(), ""))
                .map(token -> grants.computeIfAbsent(token, Grant::new))
                .orElse(null);
    }

    private String randomKey() {
        byte[] key = new byte[KEY_BYTES];
        random.nextBytes(key);
        return Base64.getUrlEncoder().encodeToString(key);
    }

    /** A link that has no session until its hello is accepted, and from then on is the reception's. */
    private final class Visitor implements Receiver {
        private final LinkToMind link;
        private @Nullable Reception reception;
        private boolean gone;

        Visitor(LinkToMind link) {
            this.link = link;
        }

        @Override
        public void receive(ToGame request) {
            if (reception != null) {
                reception.receive(request);
            } else if (!(request instanceof ToGame.Hello hello)) {
                turnAway(request.ref(), "hello-expected", HELLO_EXPECTED);
            } else if (!gone) {
                greet(hello);
            }
        }

        private void greet(ToGame.Hello hello) {
            Grant grant = grantOf(hello);
            if (hello.protocol() != Limits.PROTOCOL) {
                turnAway(
                        hello.ref(),
                        "wrong-protocol",
                        "the game speaks protocol " + Limits.PROTOCOL + ", and the mind asked for " + hello.protocol());
            } else if (grant == null) {
                turnAway(
                        hello.ref(),
                        "wrong-token",
                        "the game asks for a token, and the hello has " + (hello.token() == null ? "none" : "another"));
            } else if (!resume(hello, grant)) {
                welcome(hello, grant);
            }
        }

        /** Returns false if the game knows no such link, so that the mind is welcomed as a new one. */
        private boolean resume(ToGame.Hello hello, Grant grant) {
            ToGame.Resume resume = hello.resume();
            if (resume == null) {
                return false;
            }
            try {
                for (Session session : governor.directory.sessions()) {
                    if (session.hasKey(resume.key())
                            && session.grant == grant
                            && !session.closed
                            && session.link.resumeOn(link, resume)) {
                        session.resumed(resume.attempt(), () -> governor.catchUp(session));
                        return true;
                    }
                }
                return false;
            } catch (BadMessage e) {
                turnAway(hello.ref(), "cannot-resume", String.valueOf(e.getMessage()));
                return true;
            }
        }

        private void welcome(ToGame.Hello hello, Grant grant) {
            String key = randomKey();
            Directory directory = governor.directory;
            synchronized (directory) {
                if (directory.isClosed()) {
                    turnAway(hello.ref(), Governor.CLOSED.code(), Governor.CLOSED.message());
                } else if (directory.sessions().size() >= quotas.links()) {
                    turnAway(
                            hello.ref(),
                            "too-many-links",
                            "the game takes " + quotas.links() + " links, and has as many");
                } else {
                    Session session = new Session(link, key, governor, quotas, grant);
                    session.timeUpdates.setInterval(hello.timeInterval());
                    reception = new Reception(governor, session);
                    link.welcome(
                            new ToMind.Welcome(
                                    key,
                                    directory.gameId,
                                    schema(),
                                    governor.unimplemented,
                                    directory.offers(),
                                    governor.turns.isLockStep(),
                                    governor.timeline.now(),
                                    directory.world(),
                                    Duration.ZERO,
                                    Duration.ZERO),
                            hello);
                    directory.join(session);
                }
            }
        }

        @Override
        public boolean isWelcomed() {
            return reception != null;
        }

        @Override
        public void refuse(ToMind.Refused error) {
            if (reception != null) {
                reception.refuse(error);
            } else {
                turnAway(error.ref(), "hello-expected", HELLO_EXPECTED + "; " + error.message());
            }
        }

        private void turnAway(@Nullable Object ref, String code, String why) {
            link.send(new ToMind.Refused(ref, code, why));
            closed(Ending.CLOSED);
        }

        @Override
        public boolean hasRunSinceLastAsked() {
            return reception != null && reception.hasRunSinceLastAsked();
        }

        @Override
        public void closed(Ending ending) {
            if (reception != null) {
                reception.closed(ending);
            } else {
                gone = true;
                link.close();
            }
        }
    }
}
