package org.ciga.jason;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ciga.ontology.Vec3;
import org.junit.jupiter.api.Test;

class BeliefsTest extends InTheYard {
    private static final String LIST =
            "+!list(X) <- .findall(B, .belief(B) & B =.. [_,F,[X|R],_] & F \\== kqml, All); .remove_source_annot(All, L);"
                    + " .sort(L, S); .print(S).\n";

    @Test
    void theFirstGoalFindsTheViewInItsBeliefs() {
        show.apple("a1", 5).label = "Cox";
        show.ann("!list(a1). !list(ann).\n" + LIST);
        assertThat(show.printed("ann"))
                .containsExactly(
                        "[affords(a1,pick),affords(a1,take),apple(a1),class(a1,apple),colour(a1,red),fruit(a1),"
                                + "label(a1,\"Cox\"),object(a1),position(a1,[5,0,0]),redApple(a1)]",
                        "[age(ann,30),class(ann,person),embodiment(ann),holds(ann,none),me(ann),object(ann),"
                                + "person(ann),position(ann,[0,0,0])]");
    }

    @Test
    void classesAndAffordancesFollowAttributesAndDistance() {
        Yard.Apple apple = show.apple("a1", 5);
        show.ann("""
                -redApple(A) : colour(A, C) & not affords(A, _) <- .print(C).
                +nearFruit(A) <- .print(near).
                -nearFruit(A) <- .print(far).
                +firmness(A, 0.4) <- .print(firm).
                -firmness(A, _) : not firmness(A, _) <- .print(unknown).
                """);
        apple.colour = "Green";
        show.test.step();
        for (double x : new double[] {3.5, 4.5, 3.5, 0}) {
            show.ann.at = new Vec3(x, 0, 0);
            show.test.step();
        }
        assertThat(show.printed("ann")).containsExactly("green", "near", "firm", "unknown", "far");
    }

    @Test
    void anObjectThatGoesLeavesNoBeliefAndSaysHowItWent() {
        Yard.Apple eaten = show.apple("a1", 5);
        Yard.Apple rolled = show.apple("a2", 6);
        show.ann("""
                -apple(A)[destroyed] <- .print(destroyed(A)); !list(A).
                -apple(A) : ciga.remembered(apple, A) & ciga.last_seen(A, position, P) <- .print(lost(A, P)); !list(A).
                """ + LIST);
        show.game.remove(eaten);
        show.test.step();
        rolled.at = new Vec3(50, 0, 0);
        assertThat(show.lines("ann", 4)).containsExactly("destroyed(a1)", "[]", "lost(a2,[6,0,0])", "[]");
    }

    @Test
    void aBeliefThatTheAgentAlsoHoldsOfItselfOutlivesThePercept() {
        Yard.Apple apple = show.apple("a1", 5);
        show.ann("apple(a1). -apple(A)[source(percept)] : apple(A)[source(S)] <- .print(S).");
        show.game.remove(apple);
        assertThat(show.lines("ann", 1)).containsExactly("self");
    }

    @Test
    void theHierarchyTheViewAndTheOntologysRulesCanBeAsked() {
        show.apple("far", 8);
        show.apple("near", 4).colour = "Green";
        show.game.prepare(new Yard.Person(1)).id("g").as("NPCGuard").add();
        show.ann("""
                !ask.
                +!ask : npcGuard(G) <-
                    .findall(C, ciga.subclass(apple, C), Above); .print(Above);
                    .findall(C, ciga.subclass(C, take), Below); .print(Below);
                    .findall(A, ciga.nearest(fruit, A), Fruit); .print(Fruit);
                    .findall(A, ciga.nearest("Apple and colour = red", A), Red); .print(Red);
                    .findall(A, apple(A) & ciga.possible(pick(A)), Ripe); .print(Ripe);
                    ciga.distance(G, [4,4,0], D); .print(D);
                    ciga.slot(near, S, P); .print(S, P).
                """);
        assertThat(show.printed("ann"))
                .containsExactly("[fruit,object]", "[pick]", "[near,far]", "[far]", "[far]", "5", "foot[4,0,0.5]");
    }

    @Test
    void whatHasLeftTheViewIsJudgedByMemory() {
        show.apple("red", 5);
        show.apple("green", 6).colour = "Green";
        show.ann("""
    -person(bob) <- .findall(A, .member(A, [red, green, unseen]) & ciga.possible(pick(A)), Ripe); .print(Ripe);
        .findall(W, ciga.last_seen(red, affords, W), Ways); .print(Ways).
    """);
        show.ann.at = new Vec3(50, 0, 0);
        assertThat(show.lines("ann", 2)).containsExactly("[red]", "[pick,take]");
    }

    @Test
    void subscriptionsNarrowTheBeliefsUntilTheyEnd() {
        show.apple("a1", 5);
        show.ann("""
                !go.
                +!go <- ciga.subscribe(apple, [attributes([colour]), rate(5)]); .wait(100); !count;
                    ciga.unsubscribe(apple); .wait(100); !count; ciga.subscribe("Aple").
                -!go[error_msg(M)] <- .print(M).
                +!count <- .count(person(_), P); .count(colour(_, _), C); .count(label(_, _), L); .print([P, C, L]).
                """);
        assertThat(show.lines("ann", 3))
                .startsWith("[1,1,0]", "[2,1,1]")
                .last()
                .asString()
                .contains("Apple");
    }

    @Test
    void aNewWorldClearsTheBeliefsAndSaysSo() {
        show.apple("a1", 5);
        show.ann("+new_world : me(Me) & age(Me, Age) & not apple(_) <- .print(Age).");
        show.game.newWorld(() -> {
            show.ann.age = 31;
            show.game.add(show.ann, "ann");
        });
        assertThat(show.lines("ann", 1)).containsExactly("31");
    }

    @Test
    void everyEventIsASignalEvenWhenTheyAreAlikeAndInOneTick() {
        Yard.Apple apple = show.apple("a1", 5);
        show.ann("""
                +thud(A)[count(N)] <- .print(thud(A, N)).
                +noise(A)[class(C), position(P)] : not noise(_) <- .print(noise(C, P)).
                """);
        show.game.emit(new Yard.Thud(apple, 1));
        show.game.emit(new Yard.Thud(apple, 1));
        show.test.step(2);
        assertThat(show.printed("ann"))
                .containsExactlyInAnyOrder("thud(a1,1)", "thud(a1,1)", "noise(thud,[5,0,0])", "noise(thud,[5,0,0])");
    }

    @Test
    void whatComesDuringAnAtomicPlansLongActionIsAllThereAfterwards() {
        Yard.Apple apple = show.apple("a1", 5);
        show.ann("""
                !go.
                @go[atomic] +!go <- rest(2); ?apple(a2); .wait(300); .print(rested).
                +thud(_)[count(N)] <- .print(N).
                +apple(a2) <- .print(a2).
                """);
        for (int i = 0; i < 3; i++) {
            show.game.emit(new Yard.Thud(apple, i));
            show.test.step();
        }
        show.apple("a2", 6);
        assertThat(show.lines("ann", 5)).containsExactly("rested", "0", "1", "2", "a2");
    }

    @Test
    void anAgentThatIsFarBehindGetsTheLatestChangesAndACountOfTheEventsItLost() {
        Yard.Apple apple = show.apple("a1", 5);
        show.program("ann", """
                !go.
                @go[atomic] +!go <- rest(1.5).
                +position(a1, [X,_,_]) : X > 5 <- .print(at(X)).
                +dropped_events(N) <- .print(dropped(N)).
                +thud(_)[count(N)] <- .print(N).
                """).start("ann [cycles=1000000];");
        for (int tick = 0; tick < 6; tick++) {
            apple.at = new Vec3(5 + tick * 0.5, 0, 0);
            for (int i = 0; i < 3000; i++) {
                show.game.emit(new Yard.Thud(apple, 3000 * tick + i));
            }
            show.test.step();
        }
        show.test.step(12);
        List<String> thuds = show.printed("ann").stream()
                .filter(line -> line.matches("\\d+"))
                .toList();
        assertThat(thuds).doesNotHaveDuplicates().hasSizeBetween(16_000, 17_000).endsWith("17999");
        assertThat(show.printed("ann").stream().filter(line -> line.contains("(")))
                .containsExactly("at(7.5)", "dropped(" + (18_000 - thuds.size()) + ")");
    }

    @Test
    void aWaitTestsItsConditionOnWholeTicks() {
        show.ann("!go. +!go <- .wait(not position(bob, _)); .print(gone).");
        show.bob.at = new Vec3(4, 0, 0);
        show.test.step(2);
        assertThat(show.printed("ann")).isEmpty();
        show.bob.at = new Vec3(40, 0, 0);
        assertThat(show.lines("ann", 1)).containsExactly("gone");
    }

    @Test
    void eventsThatJasonPutsBackDoNotShutOutLaterOnes() {
        Yard.Apple apple = show.apple("a1", 5);
        show.program("ann", "+thud(_) <- .print(thud).").start("ann [events=requeue, cycles=100];");
        for (int i = 1; i < 60; i++) {
            show.bob.at = new Vec3(3 + i / 100.0, 0, 0);
            show.test.step();
        }
        show.game.emit(new Yard.Thud(apple, 1));
        assertThat(show.lines("ann", 1)).containsExactly("thud");
    }

    @Test
    void droppingAllEventsDropsThoseThatStillWaitToBeHandedOn() {
        Yard.Apple apple = show.apple("a1", 5);
        show.ann("@t[atomic] +thud(_) <- .drop_all_events; .print(thud).");
        IntStream.range(0, 200).forEach(i -> show.game.emit(new Yard.Thud(apple, i)));
        show.test.step(3);
        assertThat(show.printed("ann")).containsExactly("thud");
    }

    @Test
    void anAttributeIsQuotedWhereItsBeliefWouldPassForASignal() {
        Vocabulary vocabulary = new Vocabulary(Yard.SCHEMA, Set.of());
        assertThat(vocabulary.functor(Yard.SCHEMA.concept("Fruit").attribute("inherited")))
                .isEqualTo("'inherited'");
    }
}
