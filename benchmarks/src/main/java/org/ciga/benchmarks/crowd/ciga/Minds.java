package org.ciga.benchmarks.crowd.ciga;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.benchmarks.measuring.Patience;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.LinkCounters;
import org.ciga.cognitive.RefusedException;
import org.ciga.cognitive.View;
import org.ciga.physical.counting.Counter;

/** The minds' side: a mind for each agent, spread evenly over TCP links. */
final class Minds implements AutoCloseable {
    private final CrowdGame game;
    private final List<CognitiveInterface> links = new ArrayList<>();
    /** By the agents' indexes. */
    final List<Body> bodies = new ArrayList<>();

    Minds(CrowdGame game, Usage usage) {
        this.game = game;
        int agents = game.crowd.scene().agents();
        game.embodyAll(agent -> {
            if (agent * usage.links() >= links.size() * agents) {
                links.add(connect(game.address()));
            }
            Body body = links.get(links.size() - 1).embody(game.crowd.creatures()[agent].id);
            usage.start(body);
            bodies.add(body);
        });
        links.forEach(Minds::awaitRequests);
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
