package org.ciga.examples.options;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.RefusedException;
import org.ciga.protocol.BodyOffer;

/** How an example's minds come into its world. */
public final class Guests {
    private Guests() {}

    /** Joins a world of this process by its socket, as any other process would. */
    public static CognitiveInterface connect(InetSocketAddress world) throws IOException {
        return CognitiveInterface.connect(world.getHostString(), world.getPort());
    }

    /** Ends the command unless the game's ontology has a class that marks it as the example. */
    public static void requireGame(CognitiveInterface link, String markingClass, String example) {
        if (link.schema().findConcept(markingClass).isEmpty()) {
            throw new CommandFailure("the game there is not " + example);
        }
    }

    /** The ids of all the game's bodies, free or not. */
    public static List<String> everyBody(CognitiveInterface link) {
        return link.bodies().stream().map(BodyOffer::id).toList();
    }

    /** Takes those that are free and allowed, since the rest may be for other people's minds. With none, the command ends. */
    public static List<Body> takeWhatIsAllowed(CognitiveInterface link, List<String> ids, Mind mind) {
        List<Body> bodies = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (String id : ids) {
            try {
                bodies.add(link.embody(id, mind));
            } catch (RefusedException refused) {
                refusals.add(refused.getMessage());
            }
        }
        if (bodies.isEmpty()) {
            throw new CommandFailure(
                    "the minds got no body: " + (ids.isEmpty() ? "there is none left" : String.join("; ", refusals)));
        }
        return bodies;
    }
}
