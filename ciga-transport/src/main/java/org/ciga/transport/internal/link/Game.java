package org.ciga.transport.internal.link;

import org.ciga.ontology.Schema;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;

/** What a game gives to the servers that bring it links. Any thread may call it. */
public interface Game {

    Schema schema();

    /** Takes a new link, and returns where its messages go. */
    Receiver accept(LinkToMind link);

    /** Takes the messages of one link, one call at a time. */
    interface Receiver {
        void receive(ToGame request);

        /** Whether the link has said a hello that the game accepted. */
        boolean isWelcomed();

        /** The mind sent something that is no valid message. */
        void refuse(ToMind.Refused error);

        /** Whether the game has ticked, or waited for its minds, since the last call. Only such time counts against one. */
        boolean hasRunSinceLastAsked();

        /** Nothing more will come, so the game is to close the link. Of several calls, the first says how it ended. */
        void closed(Ending ending);
    }

    /** How a link came to end. */
    enum Ending {
        /** The mind said goodbye. */
        LEFT,
        /** The socket closed. */
        CLOSED,
        /** The mind fell silent, or did not come back. */
        LOST
    }
}
