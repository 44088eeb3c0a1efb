package org.ciga.transport.internal.link;

import org.ciga.transport.Endpoint;

/** Joins minds to a game in the same process. */
public final class LocalEndpoint implements Endpoint {
    private final Game game;

    public LocalEndpoint(Game game) {
        this.game = game;
    }

    public LinkToGame connect(LinkToGame.Receiver mind) {
        return new LocalLink(game, mind).open();
    }
}
