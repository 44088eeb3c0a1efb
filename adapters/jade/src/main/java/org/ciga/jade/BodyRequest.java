package org.ciga.jade;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.jspecify.annotations.Nullable;

/**
 * The body that an agent's arguments ask for. Arguments of any other form are the agent's own.
 *
 * @param name the id of a body, or the class of one to spawn
 */
record BodyRequest(String name, boolean spawns) {
    private static final String BODY = "body=";
    private static final String SPAWN = "spawn=";
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Reads {@code body=ID} or {@code spawn=CLASS}. With neither, it is the body that has the agent's name. */
    static BodyRequest of(String agentName, Object @Nullable [] arguments) {
        BodyRequest request = null;
        for (Object argument : arguments == null ? new Object[0] : arguments) {
            String text = argument instanceof String given ? given.strip() : "";
            if (text.startsWith(BODY) || text.startsWith(SPAWN)) {
                if (request != null) {
                    throw new IllegalArgumentException("an agent has one body, so '" + text + "' is one too many");
                }
                request = new BodyRequest(text.substring(text.indexOf('=') + 1), text.startsWith(SPAWN));
            }
        }
        return request == null ? new BodyRequest(agentName, false) : request;
    }

    CompletionStage<Body> send(CognitiveInterface link, Map<String, ?> wishes, Mind mind) throws InterruptedException {
        if (spawns) {
            return link.spawn(name, wishes, mind);
        }
        // If it never comes, the game's refusal says why.
        link.awaitOffer(name, PATIENCE);
        return CompletableFuture.completedStage(link.embody(name, mind));
    }
}
