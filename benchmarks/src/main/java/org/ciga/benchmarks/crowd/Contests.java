package org.ciga.benchmarks.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.ciga.benchmarks.crowd.baselines.Baselines;
import org.ciga.benchmarks.crowd.ciga.Announcing;
import org.ciga.benchmarks.crowd.ciga.CigaVariant;
import org.ciga.benchmarks.crowd.ciga.Harsh;
import org.ciga.benchmarks.crowd.ciga.LevelOfDetail;
import org.ciga.benchmarks.crowd.ciga.Reading;
import org.ciga.benchmarks.crowd.ciga.Usage;
import org.ciga.benchmarks.crowd.ciga.Usages;
import org.ciga.benchmarks.crowd.game.Agent;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.crowd.trial.Contender;
import org.ciga.benchmarks.crowd.trial.Contest;
import org.ciga.benchmarks.crowd.trial.Expectation;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.benchmarks.measuring.Settings;

/** Which variants meet on which scene, and for how long. */
record Contests(Settings settings) {
    private static final double TINY = 0.02;
    private static final double REHEARSED_SHARE = 0.05;
    private static final int REHEARSED_TICKS = 20_000;

    static final Contender CIGA = ciga("ciga", "CIGA", scene -> Usages.PLAIN);

    /** The scene at the size that the run asks for. */
    Scene sized(Scene scene) {
        return settings.tiny() ? scene.times(TINY) : scene;
    }

    Contest sparse() {
        return headline("sparse", Scene.SPARSE, 25, List.of(Baselines.JASON_ATTRIBUTES, Baselines.JSON_PARSED));
    }

    /**
     * Part of CIGA's tick is code that runs once in it, which the JIT compiler leaves alone for thousands of ticks: a
     * minute or two of a game. A small crowd gets through as many in seconds.
     */
    void rehearse() {
        Scene small = sized(Scene.SPARSE).times(REHEARSED_SHARE);
        try (CigaVariant variant = new CigaVariant(new Crowd(small, settings.seed()), Usages.PLAIN)) {
            for (int tick = settings.tiny() ? 1 : REHEARSED_TICKS; tick > 0; tick--) {
                variant.tick();
            }
        }
    }

    /** Jason compares each new literal with all that an agent has, so here a literal per attribute takes seconds a tick. */
    Contest dense() {
        return headline("dense", Scene.DENSE, 12, List.of());
    }

    Contest large() {
        return headline("large", Scene.LARGE, 15, List.of());
    }

    private Contest headline(String name, Scene scene, double seconds, List<Contender> more) {
        List<Contender> contenders = new ArrayList<>(
                List.of(Baselines.FLOOR, CIGA, Baselines.JSON_ONCE, Baselines.CBOR, Baselines.JSON, Baselines.JASON));
        contenders.addAll(more);
        return contest(name, sized(scene).toString(), scene, seconds, contenders);
    }

    /** Those that no target is set for. */
    List<Contest> others() {
        return List.of(moving(), links(), minds(), tools("sparse", Scene.SPARSE), tools("dense", Scene.DENSE), harsh());
    }

    private Contest moving() {
        return contest(
                "moving",
                "sparse, with everything moving in every tick",
                Scene.SPARSE.allMoving(),
                5,
                List.of(Baselines.FLOOR, CIGA, Baselines.JSON));
    }

    private Contest links() {
        return contest(
                "links",
                "sparse, with the minds spread over links",
                Scene.SPARSE,
                6,
                List.of(
                        ciga("ciga", "1 link", scene -> Usages.PLAIN),
                        ciga("sixteen", "16 links", scene -> Usages.overLinks(16)),
                        ciga(
                                "one-each",
                                String.format(
                                        Locale.ROOT,
                                        "%,d links",
                                        sized(Scene.SPARSE).agents()),
                                scene -> Usages.overLinks(scene.agents()))));
    }

    private Contest minds() {
        return contest(
                "minds",
                "sparse, by what each mind reads in every tick",
                Scene.SPARSE,
                7,
                List.of(
                        ciga("ciga", "nothing", scene -> Usages.PLAIN),
                        ciga("nearest", "the nearest creature", scene -> Reading.ofNearest()),
                        ciga("every-percept", "every percept", scene -> Reading.ofEveryPercept())));
    }

    private Contest tools(String name, Scene on) {
        Expectation sight = Expectation.PLAIN_SIGHT;
        return contest(
                "tools-" + name,
                "what each tool buys when " + name,
                on,
                11,
                List.of(
                        ciga("ciga", "no tool", scene -> Usages.PLAIN),
                        subscribed(
                                "class",
                                "Agent",
                                (agent, other, metres) ->
                                        other instanceof Agent ? sight.perceived(agent, other, metres) : null),
                        subscribed(
                                "value",
                                "Creature and health < 10",
                                (agent, other, metres) ->
                                        other.health < 10 ? sight.perceived(agent, other, metres) : null),
                        subscribed(
                                "distance",
                                "Creature and distance < 10",
                                (agent, other, metres) -> metres < 10 ? Percept.of(other) : null),
                        ciga("frequency", "sight 10 times a second", scene -> Usages.sensingAt(10)),
                        ciga("level-of-detail", "90% see 10 m, 5 times a second", LevelOfDetail::new),
                        ciga("smallest-change", "smallest change of 0.5 m", scene -> Usages.COARSE),
                        ciga("announcing", "the game says what changed", scene -> new Announcing())));
    }

    private Contest harsh() {
        return contest(
                "harsh",
                "sparse, with walls, three senses, 1% spawning and dying each second, and every agent walking",
                Scene.SPARSE.replacing(0.01 / Scene.TICKS_PER_SECOND),
                8,
                List.of(
                        ciga("ciga", "the spawning and dying alone", scene -> Usages.PLAIN),
                        ciga("harsh", "all of it", scene -> new Harsh(scene, settings.seed()))));
    }

    /** Two fifths of the time go to the warm-up. */
    private Contest contest(String name, String title, Scene scene, double seconds, List<Contender> contenders) {
        return new Contest(
                name, title, sized(scene), contenders, settings.nanos(0.4 * seconds), settings.nanos(0.6 * seconds));
    }

    private static Contender subscribed(String key, String condition, Expectation meaning) {
        return ciga(key, "subscribed to " + condition, scene -> Usages.subscribed(condition, meaning));
    }

    private static Contender ciga(String key, String label, Function<Scene, Usage> usage) {
        return new Contender(key, label, crowd -> new CigaVariant(crowd, usage.apply(crowd.scene())));
    }
}
