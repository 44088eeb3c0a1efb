package org.ciga.jade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.jade.BodyBehaviour.FAILED;
import static org.ciga.jade.BodyBehaviour.SUCCEEDED;

import jade.core.behaviours.Behaviour;
import jade.core.behaviours.FSMBehaviour;
import jade.core.behaviours.ParallelBehaviour;
import jade.core.behaviours.SequentialBehaviour;
import jade.core.behaviours.WrapperBehaviour;
import java.util.Map;
import java.util.function.Consumer;
import org.ciga.ontology.Term;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.Test;

class ActingTest extends YardFixture {

    private Act logged(Instruction instruction) {
        return new Act(instruction) {
            @Override
            protected void handleSuccess() {
                log.add("at " + body().view().self().position().x());
            }

            @Override
            protected void handleFailure(Cause cause) {
                log.add(feedback().status() + " " + cause.code());
            }
        };
    }

    @Test
    void aSequenceGoesOnAfterAFailureWhoseCauseIsTold() {
        agent("ann", 8, me -> {
            SequentialBehaviour tour = new SequentialBehaviour();
            tour.addSubBehaviour(logged(walkTo(9)));
            tour.addSubBehaviour(logged(walkTo(12)));
            tour.addSubBehaviour(logged(Instruction.of("Fly")));
            tour.addSubBehaviour(logged(walkTo(7)));
            me.addBehaviour(tour);
        });

        stepUntilLogged(4);

        assertThat(log).containsExactly("at 9.0", "FAILED blocked", "REJECTED unknown-action", "at 7.0");
    }

    @Test
    void stepsStopAtAFailureWhichChoosesTheNextStateAndAStateThatIsEnteredAgainActsAgain() {
        agent("ann", 7, me -> {
            FSMBehaviour machine = new FSMBehaviour();
            machine.registerFirstState(new Act(() -> walkTo(yardX("ann") + 1)), "advance");
            machine.registerState(new Steps(logged(walkTo(20)), note("through")), "charge");
            machine.registerLastState(note("gave up"), "end");
            machine.registerTransition("advance", "advance", SUCCEEDED);
            machine.registerTransition("advance", "charge", FAILED);
            machine.registerTransition("charge", "end", FAILED);
            me.addBehaviour(machine);
        });

        stepUntilLogged(2);

        assertThat(log).containsExactly("FAILED blocked", "gave up");
        assertThat(yardX("ann")).isBetween(9.8, Yard.WALL);
    }

    private double yardX(String id) {
        return ((Yard.Person) test.game().entityWithId(id).orElseThrow().handle()).x;
    }

    private void assertStopsAWalkAfterASecond(Consumer<EmbodiedAgent> setup) {
        agent("ann", 0, setup);

        test.step(30);

        assertThat(yardX("ann")).isBetween(0.8, 1.2);
        assertThat(yard.aborts).hasSize(1);
        assertThat(log).isEmpty();
    }

    private static Behaviour inASecond(Runnable step) {
        return new Sleep(1) {
            @Override
            protected void onWake() {
                step.run();
            }
        };
    }

    @Test
    void removingAnAncestorAbortsTheAction() {
        assertStopsAWalkAfterASecond(me -> {
            Behaviour errand = new Steps(new Steps(logged(walkTo(9))));
            me.addBehaviour(errand);
            me.addBehaviour(inASecond(() -> me.removeBehaviour(errand)));
        });
    }

    @Test
    void takingItOutOfItsParentAbortsTheAction() {
        assertStopsAWalkAfterASecond(me -> {
            Behaviour walk = logged(walkTo(9));
            Steps errand = new Steps(walk);
            me.addBehaviour(errand);
            me.addBehaviour(inASecond(() -> errand.removeSubBehaviour(walk)));
        });
    }

    @Test
    void losingARaceAbortsTheAction() {
        assertStopsAWalkAfterASecond(me -> {
            ParallelBehaviour race = new ParallelBehaviour(ParallelBehaviour.WHEN_ANY);
            race.addSubBehaviour(new Steps(new WrapperBehaviour(logged(walkTo(9)))));
            race.addSubBehaviour(new Sleep(1));
            me.addBehaviour(new Steps(race, new Sleep(100)));
        });
    }

    @Test
    void deletingTheAgentAbortsTheActionAndFreesTheBody() {
        assertStopsAWalkAfterASecond(me -> {
            me.addBehaviour(logged(walkTo(9)));
            me.addBehaviour(inASecond(me::doDelete));
        });

        assertThat(embody("ann", agent(me -> {})).getLocalName()).isEqualTo("ann");
    }

    @Test
    void aResetAbortsTheActionAndStartsItAgain() {
        agent("ann", 0, me -> {
            Behaviour walk = logged(walkTo(2));
            me.addBehaviour(walk);
            me.addBehaviour(inASecond(walk::reset));
        });

        stepUntilLogged(1);

        assertThat(log).containsExactly("at 2.0");
        assertThat(yard.aborts).hasSize(1);
    }

    private Behaviour pacingOut() {
        return new Ask<Term>(me -> me.ask("PaceOut", Map.of())) {
            @Override
            protected void handleAnswer(Term paces) {
                log.add(paces.number("toWall") + " m on "
                        + Thread.currentThread().getName());
            }

            @Override
            protected void handleFailure(Reason why) {
                log.add(why.code());
            }
        };
    }

    @Test
    void queriesAreAnsweredInNoGameTimeAndADeclinedOneFails() {
        agent(
                "ann",
                4,
                me -> me.addBehaviour(new Steps(
                        new Sleep(0.1),
                        pacingOut(),
                        pacingOut(),
                        once(() -> log.add("tick " + me.body().view().tick())))));
        agent("bob", 12, me -> me.addBehaviour(new Steps(new Sleep(0.5), pacingOut(), note("went on"))));

        test.step(10);

        assertThat(log).containsExactly("6.0 m on ann", "6.0 m on ann", "tick 1", "outside");
    }

    @Test
    void waitsAreInGameTime() {
        agent("ann", 0, me -> me.addBehaviour(new Steps(new Sleep(3), note("woke"))));
        assertThat(test.stepUntil("she wakes", () -> !log.isEmpty())).isEqualTo(30);

        agent("bob", 0, me -> {
            Until apple = new Until(() -> me.body().view().nearest("Apple").isPresent(), 2);
            FSMBehaviour machine = new FSMBehaviour();
            machine.registerFirstState(apple, "wait");
            machine.registerState(note("none"), "none");
            machine.registerLastState(note("apple"), "apple");
            machine.registerTransition("wait", "none", FAILED);
            machine.registerTransition("wait", "apple", SUCCEEDED);
            machine.registerDefaultTransition("none", "wait");
            me.addBehaviour(machine);
        });
        test.step(50);
        test.game().add(new Yard.Apple(1));
        test.step();

        assertThat(log).containsExactly("woke", "none", "none", "apple");
    }

    private Act tolling(long lastWanted) {
        return new Act(Instruction.of("Toll")) {
            @Override
            protected void handleReport(Term report) {
                log.add("stroke " + report.integer("stroke"));
                if (report.integer("stroke") == lastWanted) {
                    myAgent.removeBehaviour(this);
                }
            }

            @Override
            protected void handleSuccess() {
                log.add("tolled");
            }
        };
    }

    @Test
    void anActHearsEachReportInOrderAndThenItsEnd() {
        agent("ann", 0, me -> me.addBehaviour(tolling(-1)));

        stepUntilLogged(7);

        assertThat(log)
                .containsExactly("stroke 1", "stroke 2", "stroke 3", "stroke 4", "stroke 5", "stroke 6", "tolled");
    }

    @Test
    void anActThatIsRemovedOnAReportHearsNoMore() {
        agent("ann", 0, me -> me.addBehaviour(tolling(5)));

        stepUntilLogged(5);
        test.step(3);

        assertThat(log).hasSize(5).endsWith("stroke 5");
    }
}
