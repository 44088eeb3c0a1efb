package org.ciga.benchmarks.crowd.ciga;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.View;

/** The minds' side: a mind for each agent, spread evenly over TCP links. */
public final class Minds implements AutoCloseable {
    final List<CognitiveInterface> links = new ArrayList<>();
    /** By the agents' indexes. */
    final List<Body> bodies = new ArrayList<>();

    public Minds(CrowdGame game, Usage usage) {
        int agents = game.crowd.scene().agents();
        for (int agent = 0; agent < agents; agent++) {
            if (agent * usage.links() >= links.size() * agents) {
                links.add(connect(game.address()));
            }
            Body body = links.get(links.size() - 1).embody(game.crowd.creatures()[agent].id);
            usage.start(body);
            bodies.add(body);
        }
        game.awaitEmbodied();
    }

    private static CognitiveInterface connect(InetSocketAddress game) {
        try {
            return CognitiveInterface.connect(game.getHostString(), game.getPort());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An agent's view as it is now. */
    public List<Percept> percepts(int agent) {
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
