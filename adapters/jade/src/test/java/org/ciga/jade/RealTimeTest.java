package org.ciga.jade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jade.core.Profile;
import jade.core.ProfileImpl;
import jade.core.behaviours.CyclicBehaviour;
import jade.lang.acl.ACLMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that waits for no one, with agents in this process and in others. */
class RealTimeTest {
    private final Yard yard = new Yard();
    private final List<Process> processes = new ArrayList<>();
    private PhysicalInterface game;

    @TempDir
    Path folder;

    @TempDir
    Path logs;

    public static class Newcomer extends Picker {
        @Override
        protected Map<String, ?> wishes() {
            return Map.of("position", new Vec3(-200, 0, 0));
        }
    }

    private void open(UnaryOperator<PhysicalBuilder> choices) {
        game = choices.apply(yard.describe().listen(0)).build();
        yard.ciga = game;
    }

    @AfterEach
    void close() {
        processes.forEach(Process::destroyForcibly);
        game.close();
    }

    private void runUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted())
                    .as(() -> "out of time; the process said: " + output())
                    .isFalse();
            game.update(0.1);
            LockSupport.parkNanos(5_000_000);
        }
    }

    private Process java(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(logs.resolve("output").toFile());
        // The JVM would report these.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        processes.add(builder.start());
        return processes.get(processes.size() - 1);
    }

    private String output() {
        try {
            return new String(Files.readAllBytes(logs.resolve("output")), UTF_8);
        } catch (IOException e) {
            return e.toString();
        }
    }

    private boolean isGone(String id) {
        return game.entityWithId(id).isEmpty();
    }

    @Test
    void aProgramEndsWithItsGameHavingPrintedAndLeftNothing() throws Exception {
        open(builder -> builder);
        game.add(new Yard.Person(0), "ann");
        game.add(new Yard.Apple(2), "apple");

        Process picker = java(Picker.class.getName(), "" + game.address().getPort());
        runUntil(() -> isGone("apple"));
        game.close();

        assertThat(picker.waitFor()).isZero();
        assertThat(output()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void bootArgumentsNameOrSpawnBodiesOnOneLinkAndSayWhatIsWrong() throws Exception {
        open(builder -> builder.token("sesame").limits(limits -> limits.maxLinks(1)));
        game.add(new Yard.Person(0), "ann");
        game.add(new Yard.Person(100), "bob");
        List<String> apples = List.of("-199", "1", "101");
        apples.forEach(x -> game.add(new Yard.Apple(Double.parseDouble(x)), x));
        String picker = Picker.class.getName();

        java(("jade.Boot -nomtp -detect-main false -host 127.0.0.1 -icps org.ciga.jade.internal.NoNetwork"
                        + " -services org.ciga.jade.CigaService -ciga-token sesame -ciga-connect 127.0.0.1:%d"
                        + " -agents ann:%s;x:%s(own,body=bob);y:%s(spawn=Person);w:%s(spawn=Troll)")
                .formatted(game.address().getPort(), picker, picker, Newcomer.class.getName(), picker)
                .split(" "));
        runUntil(() -> apples.stream().allMatch(this::isGone) && output().contains("w got no body"));

        assertThat(yard.spawned).singleElement().matches(person -> person.x == -199);
        assertThat(output()).contains("'Troll'").doesNotContain("\tat ");
    }

    @Test
    void anAgentThatIsStuckAndThenBusyStillGetsEveryEventInOrder() throws Exception {
        open(builder -> builder);
        game.add(new Yard.Person(0), "ann");
        Yard.Apple bell = new Yard.Apple(1);
        game.add(bell);
        List<Long> strokes = new CopyOnWriteArrayList<>();
        CompletableFuture<Void> stuck = new CompletableFuture<>();
        CompletableFuture<Void> freed = new CompletableFuture<>();

        try (JadePlatform jade = JadePlatform.start();
                CognitiveInterface link =
                        CognitiveInterface.connect("127.0.0.1", game.address().getPort())) {
            Body ann = link.embody(
                    "ann",
                    jade.mind(() -> YardFixture.agent(me -> {
                        me.addBehaviour(TurnsTest.perceiving(percepts -> {
                            stuck.complete(null);
                            freed.join();
                            percepts.events().forEach(event -> strokes.add(event.integer("stroke")));
                        }));
                        me.addBehaviour(new CyclicBehaviour() {
                            @Override
                            public void action() {}
                        });
                    })));
            runUntil(stuck::isDone);
            for (int stroke = 0; stroke < 400; stroke++) {
                game.emit(new Yard.Rang(bell, stroke));
                game.update(0.1);
                if (stroke == 200) {
                    freed.complete(null);
                }
            }
            runUntil(() -> strokes.size() >= 400);

            assertThat(strokes).isEqualTo(LongStream.range(0, 400).boxed().toList());
            assertThat(ann.isActive()).isTrue();
        }
    }

    @Test
    void anAgentWaitsForABodyThatAStartingGameHasYetToAdd() throws Exception {
        open(builder -> builder);
        try (CognitiveInterface link = CognitiveInterface.connect(game.endpoint())) {
            FutureTask<Body> asking = new FutureTask<>(() -> BodyRequest.of("ann", null)
                    .send(link, Map.of(), body -> {})
                    .toCompletableFuture()
                    .join());
            Thread asker = new Thread(asking);
            asker.start();
            runUntil(() -> asker.getState() == Thread.State.TIMED_WAITING || asking.isDone());
            game.add(new Yard.Person(0), "ann");
            runUntil(asking::isDone);

            assertThat(asking.get().id()).isEqualTo("ann");
        }
    }

    @Test
    void aMissingTokenNamesItsOption() {
        open(builder -> builder.token("sesame"));
        Profile options = new ProfileImpl();
        options.setParameter("ciga-connect", "127.0.0.1:" + game.address().getPort());

        assertThatThrownBy(new SharedLink(options)::get).hasMessageEndingWith("-ciga-token, or in CIGA_TOKEN");
    }

    @Test
    void inAGameWithNoCodeForSayAnAgentSpeaksWithAnotherAudibleAct() throws Exception {
        game = PhysicalInterface.builder(Yard.SCHEMA)
                .allowPartial()
                .bridge(Yard.Person.class, "Person", b -> b.position((person, out) -> out.set(person.x, 0, 0)))
                .action("Shout", call -> Actions.lasting(0.1))
                .build();
        game.add(new Yard.Person(0), "ann");
        CompletableFuture<String> act = new CompletableFuture<>();

        try (JadePlatform jade = JadePlatform.start();
                CognitiveInterface link = CognitiveInterface.connect(game.endpoint())) {
            link.embody(
                    "ann",
                    jade.mind(() -> YardFixture.agent(me ->
                            act.complete(me.spoken(YardFixture.message(ACLMessage.INFORM, "Hello", me.addressOfAll()))
                                    .action()))));
            runUntil(act::isDone);
        }

        assertThat(act).isCompletedWithValue("Shout");
    }
}
