package org.ciga.jason;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs projects over TCP, in real time unless a test says otherwise. */
class CommandTest {
    private static final Path MANUAL = Path.of("src/test/resources/manual").toAbsolutePath();

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Object... arguments) {
        return JasonCommand.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }

    private void project(String game, String agents, String program) {
        Show.write(
                folder.resolve("p.mas2j"),
                "MAS p { environment: org.ciga.jason.Game(" + game + ") agents: " + agents + " }");
        Show.write(folder.resolve("ann.asl"), program);
    }

    @Test
    void theManualsAgentsRunFromJava() throws Exception {
        try (RunningYard yard = new RunningYard(game -> game.clock(Clock.lockStep("ann", "bob")));
                CognitiveInterface link = CognitiveInterface.connect(yard.game.endpoint())) {
            List<String> story = new CopyOnWriteArrayList<>();
            Path folder = MANUAL;
            JasonProject project = JasonProject.read(folder.resolve("yard.mas2j"));
            try (JasonMinds minds = JasonMinds.builder(project)
                    .seed(1)
                    .onPrint((agent, text) -> story.add(text))
                    .build(link)) {
                minds.start();
                minds.awaitClose();
            }
            assertThat(story).containsExactly("bob has picked cox");
        }
    }

    @Test
    void theProjectsTokenOpensTheGameAndAnAgentChoosesTheExitStatus() throws Exception {
        try (RunningYard yard = new RunningYard(game -> game.token("s3cret"))) {
            project("\"" + yard.address() + "\", \"s3cret\"", "ann; clerk [body=none];", """
                    !go. !spin.
                    +!spin <- !!spin.
                    +!go <- .send(clerk, askOne, where(_), where(P)); walk(P); .wait(200);
                        .print("one\\ntwo \033[2J"); .stopMAS(0, 7).
                    """);
            Show.write(folder.resolve("clerk.asl"), "+?where([1,0,0]) <- .wait(100).");
            assertThat(run(folder)).isEqualTo(7);
            assertThat(out.toString().lines()).containsExactly("[ann] one", "[ann] two \\u001b[2J");
            assertThat(yard.yard.log).containsExactly("walk to 1");

            assertThat(run(folder, "--token", "wrong")).isOne();
            assertThat(err.toString())
                    .contains("with --token, or in CIGA_TOKEN")
                    .doesNotContain("\tat ", "s3cret");
        }
    }

    @Test
    void eachMistakeAboutTlsNamesItsRemedyWhichThenWorks() throws Exception {
        SSLContext identity = SelfSigned.make(folder);
        try (RunningYard yard = new RunningYard(game -> game.tls(identity))) {
            project("\"" + yard.address() + "\"", "ann;", "!go. +!go <- .stopMAS(0, 7).");
            assertThat(run(folder)).isOne();
            assertThat(err.toString()).contains("begin Game's address with tls://");
            assertThat(run(folder, "--tls")).isOne();
            assertThat(err.toString()).contains("Game's third parameter, or with --trust");
            assertThat(run(folder, "--trust", folder.resolve("cert.pem"))).isEqualTo(7);
        }
    }

    @Test
    void anotherAddressKeepsTheProjectsTlsSoThatItsTokenIsNotSentInTheClear() throws Exception {
        try (RunningYard yard = new RunningYard(game -> game.token("s3cret"))) {
            project("\"tls://127.0.0.1:1\", \"s3cret\"", "ann;", "!go. +!go <- .stopMAS(0, 7).");
            assertThat(run(folder, "--connect", yard.address())).isOne();
            assertThat(err.toString()).contains("does not use TLS", "give --no-tls");
            assertThat(run(folder, "--connect", yard.address(), "--no-tls")).isEqualTo(7);
        }
    }

    @Test
    void theProjectEndsWellWhenTheGameCloses() throws Exception {
        project("", "ann [each=person];", "!go. +!go <- walk([900,0,0]). +released(Why) : me(ann) <- .print(Why).");
        CompletableFuture<Integer> status;
        try (RunningYard yard = new RunningYard(game -> game)) {
            status = CompletableFuture.supplyAsync(() -> run(folder.resolve("p.mas2j"), "--connect", yard.address()));
            while (yard.yard.log.size() < 2 && !status.isDone()) {
                Thread.onSpinWait();
            }
        }
        assertThat(status.get()).as(err.toString()).isZero();
        assertThat(out.toString().lines()).containsExactly("[ann] game_closed");
    }

    @Test
    void aBodyThatNeverComesIsNamedBesideThoseThereAre() throws Exception {
        project("", "ann [body=anne];", "");
        try (RunningYard yard = new RunningYard(game -> game)) {
            assertThat(run(folder, "--connect", yard.address())).isOne();
        }
        assertThat(err.toString().lines())
                .containsExactly("ciga-jason: p.mas2j: agent ann: the game offers no body 'anne'; it offers ann, bob");
    }

    @Test
    void describeListsTheGameInAgentSpeak() throws Exception {
        try (RunningYard yard = new RunningYard(game -> game)) {
            assertThat(run("--describe", "--connect", yard.address())).isZero();
        }
        assertThat(out.toString().replaceAll(" +", " ").lines())
                .containsSubsequence(
                        "bob // Person",
                        "npcGuard(X)",
                        "colour(X, Colour) // (green, red)",
                        "+thud(Source)[position(Position), count(Count)]",
                        "say[loudness(Loudness)]",
                        "walk(Destination)",
                        "ciga.ask(weigh(Target), weight[grams(Grams)])")
                .noneMatch(line -> line.startsWith("juggle"));
    }

    @Test
    void wrongUseSaysWhatIsWrong() {
        assertThat(run(folder)).isEqualTo(2);
        project("", "ann;", "");
        assertThat(run(folder, "--connect", "nowhere")).isEqualTo(2);
        assertThat(run(folder, "--no-tls", "--trust", "ca.pem")).isEqualTo(2);
        assertThat(run(folder, "--connect", "localhost:1", "--trust", folder.resolve("ca.pem")))
                .isOne();
        assertThat(run(folder.resolve("q.mas2j"))).isOne();
        assertThat(err.toString())
                .contains(
                        "no .mas2j file", "'nowhere' is not HOST:PORT", "there is no file " + folder.resolve("q.mas2j"))
                .contains("cannot go with --no-tls", folder.resolve("ca.pem").toString())
                .doesNotContain("\tat ");
    }

    @Test
    void jasonsOwnLauncherRunsTheSameProject() throws Exception {
        try (RunningYard yard = new RunningYard(game -> game)) {
            project("\"" + yard.address() + "\"", "ann;", "{ include(\"go.asl\") } !go.");
            Show.write(
                    folder.resolve("go.asl"),
                    "+!go <- walk([1,0,0]); ciga.say(bob, tell, a); .print(done); .stopMAS(0, 5).");
            Show.write(folder.resolve("logging.properties"), "handlers=java.util.logging.ConsoleHandler");
            Process jason = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            "jason.infra.local.RunLocalMAS",
                            "p.mas2j",
                            "--no-net")
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("log").toFile())
                    .start();
            try {
                int status = jason.waitFor();
                assertThat(folder.resolve("log")).content().contains(": done").doesNotContain("WARN", "SEVERE");
                assertThat(status).isEqualTo(5);
            } finally {
                jason.destroyForcibly();
            }
        }
    }
}
