package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.PhysicalInterface;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A client that stops reading, or floods, in real time. */
class SlowLinkTest {
    private static final String PADDING = "x".repeat(50_000);

    private final Town.Person actor = new Town.Person(2, 0);
    private final List<Reason> releases = new ArrayList<>();
    private final PhysicalInterface game = Town.game()
            .onReleased((body, reason) -> releases.add(reason))
            .listen(0)
            .build();

    @BeforeEach
    void addBodies() {
        game.add(new Town.Person(0, 0), "slow");
        game.add(new Town.Person(1, 0), "quick");
        game.prepare(actor).id("actor").withheld().add();
    }

    @AfterEach
    void closeGame() {
        game.close();
    }

    /** Changes far more bytes than any socket buffers, while a mind on another link must get every change. */
    private void outrunTheSlowClient(int ticks, Runnable eachTick) {
        try (CognitiveInterface other = Link.BINARY.connect(game)) {
            Body quick = other.embody("quick");
            for (int tick = 1; tick <= ticks; tick++) {
                actor.animation = tick + PADDING;
                eachTick.run();
                while (quick.view()
                        .object("actor")
                        .filter(seen -> seen.text("animation").equals(actor.animation))
                        .isEmpty()) {
                    assertThat(game.update(0.001)).isTrue();
                    quick.next(Duration.ofMillis(5));
                }
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Keeps the game running on another thread, while the test blocks on a socket. */
    private AutoCloseable keepUpdating() {
        AtomicBoolean stop = new AtomicBoolean();
        Thread thread = new Thread(() -> {
            while (!stop.get()) {
                game.update(0.001);
            }
        });
        thread.start();
        return () -> {
            stop.set(true);
            thread.join();
        };
    }

    @Test
    void aClientThatStopsReadingHoldsNoOneUpAndLaterGetsTheLatestStateAndAllThatMustNotBeLost() throws Exception {
        int ticks = 500;
        int eventsPerTick = 20;
        try (RawClient slow = RawClient.holding(game, "slow")) {
            slow.ask("{'type':'act','ref':2,'body':'slow','id':'m1','action':'Wait','args':{'seconds':0.45}}");
            outrunTheSlowClient(ticks, () -> {
                IntStream.range(0, eventsPerTick).forEach(i -> game.emit("Waved", actor));
                game.embodiment(actor).perform(Instruction.of("Say").intent(Intent.of(Performative.INFORM)));
            });

            int states = 0;
            long waves = 0;
            long dropped = 0;
            int messages = 0;
            List<String> finals = new ArrayList<>();
            String animation = "";
            try (AutoCloseable running = keepUpdating()) {
                while (!animation.equals(actor.animation)) {
                    JsonNode percepts = slow.next("percepts");
                    for (JsonNode object : percepts.path("objects")) {
                        if (object.path("id").asText().equals("actor")) {
                            animation = object.at("/attributes/animation").asText();
                            states++;
                        }
                    }
                    waves += percepts.path("events").size();
                    dropped += percepts.path("dropped").asLong();
                    messages += percepts.path("messages").size();
                    finals.addAll(percepts.path("actions").findValuesAsText("status"));
                }
            }

            assertThat(states)
                    .as("states sent, which would be one a tick if they queued")
                    .isLessThan(ticks / 2);
            assertThat(dropped).isPositive();
            assertThat(waves + dropped)
                    .as("events, with the start of each speech")
                    .isEqualTo(ticks * (eventsPerTick + 1L));
            assertThat(messages).isEqualTo(ticks);
            assertThat(finals).containsOnlyOnce("succeeded");
        }
    }

    @Test
    void aBodyWhoseMessagesPileUpIsReleasedWithAReasonAndItsLinkStays() throws Exception {
        try (RawClient slow = RawClient.holding(game, "slow")) {
            outrunTheSlowClient(250, () -> {});
            int spoken = 0;
            for (; releases.stream().noneMatch(reason -> reason.code().equals("too-slow")); spoken++) {
                assertThat(spoken).isLessThan(100_000);
                game.embodiment(actor).perform(Instruction.of("Say").intent(Intent.of(Performative.INFORM)));
                game.update(0.001);
            }

            int messages = 0;
            JsonNode message = slow.next("percepts", "released");
            for (; message.has("tick"); message = slow.next("percepts", "released")) {
                messages += message.path("messages").size();
            }
            assertThat(message.path("code").asText()).isEqualTo("too-slow");
            assertThat(messages).isEqualTo(spoken);
            assertThat(slow.ask("{'type':'embody','body':'slow'}").path("type").asText())
                    .isEqualTo("ok");
        }
    }

    @Test
    void eachOfAFloodOfInstructionsGetsOneFinalStatus() throws Exception {
        int flood = 30_000;
        try (RawClient client = RawClient.holding(game, "slow");
                AutoCloseable running = keepUpdating()) {
            CompletableFuture<Void> sent = CompletableFuture.runAsync(() -> {
                try {
                    client.send(IntStream.range(0, flood)
                            .mapToObj(i -> "{'type':'act','body':'slow','id':'m" + i
                                    + "','action':'Wait','args':{'seconds':1e9}}")
                            .collect(Collectors.joining("\n")));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });

            Set<String> rejected = new HashSet<>();
            while (rejected.size() < flood - 256) {
                for (JsonNode action : client.next("percepts").path("actions")) {
                    if (action.has("cause")) {
                        assertThat(action.at("/cause/code").asText()).isIn("too-many-actions", "too-fast");
                        assertThat(rejected.add(action.path("id").asText())).isTrue();
                    }
                }
            }
            sent.get();
            assertThat(rejected).doesNotContain("m0", "m255").contains("m256");
        }
    }
}
