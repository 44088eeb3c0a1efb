package org.ciga.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.physical.PhysicalInterface;
import org.ciga.transport.Encoding;

/** Every way to join a mind to a game. A test that takes one as a parameter is part of the contract of all three. */
enum Link {
    IN_PROCESS,
    BINARY,
    JSON;

    /** All, unless {@code ciga.link} names one, as {@code bin/mutate} does to save time. */
    static List<Link> tested() {
        String only = System.getProperty("ciga.link");
        return only == null ? List.of(values()) : List.of(valueOf(only));
    }

    CognitiveInterface connect(PhysicalInterface game) {
        return connect(CognitiveInterface.connector(), game);
    }

    CognitiveInterface connect(Connector connector, PhysicalInterface game) {
        if (this == IN_PROCESS) {
            return connector.connect(game.endpoint());
        }
        try {
            return connector
                    .encoding(Encoding.valueOf(name()))
                    .connect(game.address().getHostString(), game.address().getPort());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
