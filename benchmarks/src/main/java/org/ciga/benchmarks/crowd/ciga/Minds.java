package org.ciga.benchmarks.crowd.ciga;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.benchmarks.measuring.Patience;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.LinkCounters;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.RefusedException;
import org.ciga.cognitive.View;
import org.ciga.physical.counting.Counter;

/** The minds' side: a mind for each agent, spread evenly over TCP links. */
final class Minds implements AutoCloseable {
    private final CrowdGame game;
    private final List<CognitiveInterface> links = new ArrayList<>();
    /** By the agents' indexes. */
    final List<Body> bodies;

    Minds(CrowdGame game, Usage usage) {
        this.game = game;
        List<String> ids = Arrays.stream(
                        game.crowd.creatures(), 0, game.crowd.scene().agents())
                .map(agent -> agent.id)
                .toList();
        Map<String, Body> started = new ConcurrentHashMap<>();
        Mind mind = body -> {
            usage.start(body);
            started.put(body.id(), body);
        };
        embody(ids, mind, Math.min(usage.links(), ids.size()));
        game.awaitEmbodied();
        Patience.await("the minds to start", () -> started.size() == ids.size());
        bodies = ids.stream().map(started::get).toList();
        links.forEach(Minds::awaitRequests);
    }

    /** One link asks for all at once. That is quicker, and does not wait for a game that has too many requests waiting. */
    private void embody(List<String> ids, Mind mind, int linkCount) {
        for (int i = 0; i < linkCount; i++) {
            CognitiveInterface link = connect(game.address());
            links.add(link);
            if (linkCount == 1) {
                link.embodyAll(Map.of("Agent", mind));
            } else {
                ids.subList(i * ids.size() / linkCount, (i + 1) * ids.size() / linkCount)
                        .forEach(id -> link.embody(id, mind));
            }
        }
    }

    /** Subscribing returns at once. A link keeps its order, so the game has those requests when it refuses a later one. */
    private static void awaitRequests(CognitiveInterface link) {
        try {
            link.embody("nobody");
        } catch (RefusedException expected) {
            // The refusal is the answer that was waited for.
        }
    }

    /** Waits until every frame that the game has sent is in the views. */
    void awaitFrames() {
        long sent = game.ciga.counters().get(Counter.FRAMES);
        Patience.await("the minds to take their frames", () -> sum(LinkCounters::frames) == sent);
    }

    long sum(ToLongFunction<LinkCounters> counter) {
        return links.stream()
                .map(CognitiveInterface::counters)
                .mapToLong(counter)
                .sum();
    }

    private static CognitiveInterface connect(InetSocketAddress game) {
        try {
            return CognitiveInterface.connect(game.getHostString(), game.getPort());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An agent's view as it is now. */
    List<Percept> percepts(int agent) {
        View view = bodies.get(agent).view();
        return Stream.concat(view.isEmpty() ? Stream.empty() : Stream.of(view.self()), view.objects().stream())
                .map(object -> new Percept(object.id(), object.attributes()))
                .toList();
    }

    @Override
    public void close() {
        links.forEach(CognitiveInterface::close);
    }
}
