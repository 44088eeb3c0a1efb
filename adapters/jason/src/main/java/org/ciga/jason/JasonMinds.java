package org.ciga.jason;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.protocol.Reason;

/**
 * The agents of a Jason project, at work in a game. Safe for any thread. An agent reasons on its body's callback thread,
 * one cycle at a time.
 *
 * <pre>{@code
 * JasonProject project = JasonProject.read(Path.of("orchard.mas2j"));
 * try (CognitiveInterface link = project.connect();
 *         JasonMinds minds = JasonMinds.builder(project).build(link)) {
 *     minds.start();
 *     minds.awaitClose();
 * }
 * }</pre>
 */
public final class JasonMinds implements AutoCloseable {
    private final Society society;
    private final Casting casting;
    private final AtomicBoolean started = new AtomicBoolean();

    private JasonMinds(Society society, CognitiveInterface link) {
        this.society = society;
        casting = new Casting(society, link);
    }

    /** Begins the choices for running a project. */
    public static Builder builder(JasonProject project) {
        return new Builder(project);
    }

    /** The choices for running a project. For one thread. */
    public static final class Builder {
        private final JasonProject project;
        private long seed = ThreadLocalRandom.current().nextLong();
        private BiConsumer<String, String> printer = (agent, text) -> System.out.println(AgentLog.lines(agent, text));

        private Builder(JasonProject project) {
            this.project = Objects.requireNonNull(project);
        }

        /** Seeds {@code .random}, {@code math.random} and {@code .shuffle}, differently for each agent's name. */
        public Builder seed(long chosen) {
            seed = chosen;
            return this;
        }

        /**
         * Takes each agent's name and what it prints, in place of standard output. Agents call it side by side, so it
         * must be safe for any thread.
         */
        public Builder onPrint(BiConsumer<String, String> listener) {
            printer = Objects.requireNonNull(listener);
            return this;
        }

        /** Joins the project to a game, whichever one its file names. No agent exists yet. */
        public JasonMinds build(CognitiveInterface link) {
            return new JasonMinds(new Society(project, link, seed, printer), link);
        }
    }

    /**
     * Makes the project's agents, and gives them the bodies that it says. It waits up to five seconds for a named body
     * that is not on offer yet, and for no tick.
     *
     * @throws ProjectException if the game does not have, or refuses, what the project names; no agent is left then
     */
    public void start() {
        if (started.getAndSet(true)) {
            throw new IllegalStateException("the project has been started already");
        }
        casting.castAll();
    }

    /**
     * A mind that makes a new agent for each body that it is given, as the project's entry of this name describes. The
     * agent takes the body's name, and ends with it. This needs no {@link #start}.
     *
     * @throws IllegalArgumentException if the project has no such entry, or that has no body
     */
    public Mind mind(String entry) {
        return casting.mindOf(society.project.roles().stream()
                .filter(role -> role.name().equals(entry) && role.hasBody())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the project has no agent " + entry + " with a body")));
    }

    /** The names of the agents that there are now, in order. */
    public List<String> agents() {
        return society.agents().stream().map(agent -> agent.name).toList();
    }

    /**
     * Waits until every agent has ended and no more can come, and says why. That is the link's reason if it closed,
     * {@code stopped} after {@code .stopMAS} or {@link #close}, {@code refused} if the game would not spawn a body, and
     * else the reason why the last agent ended.
     */
    public Reason awaitClose() throws InterruptedException {
        try {
            return society.ended.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    CompletionStage<Reason> ended() {
        return society.ended;
    }

    int exitStatus() {
        return society.exitStatus();
    }

    /** Ends every agent and releases its body, and returns at once. The link stays open. */
    @Override
    public void close() {
        society.stop(new Reason("stopped", "the project was closed"), 0);
    }
}
