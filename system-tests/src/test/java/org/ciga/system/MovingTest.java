package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleUnaryOperator;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Percepts;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Space;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.Test;

class MovingTest {
    private static final Instruction DRIVE_TO_TEN = Instruction.of("Drive").with("goal", new Vec3(10, 0, 0));

    /** Runs along the x axis, by a rule that gives its next place. */
    private static final class Cart implements Locomotion {
        private final DoubleUnaryOperator next;
        double x;
        boolean placed = true;
        int stops;

        Cart(DoubleUnaryOperator next) {
            this.next = next;
        }

        @Override
        public Step towards(Entity body, Vec3 point, double seconds) {
            x = next.applyAsDouble(x);
            return x >= point.x() ? Step.done() : Step.running();
        }

        @Override
        public void stop(Entity body) {
            stops++;
        }
    }

    private static PhysicalBuilder carts() {
        return PhysicalInterface.builder(Workshop.SCHEMA)
                .bridge(
                        Cart.class,
                        "Robot",
                        b -> b.position((cart, out) -> {
                            if (cart.placed) {
                                out.set(cart.x, 0);
                            }
                        }));
    }

    private static PhysicalBuilder game() {
        return carts().action("Drive", call -> Actions.move(call.actor(), call.vector("goal"), call.actor(Cart.class)));
    }

    /** With no mind in the game, sensing reads no position. */
    private static ActionPercept driveWithNoMind(PhysicalBuilder builder, Cart cart, double secondsPerTick) {
        try (PhysicalInterface game = builder.build()) {
            CompletableFuture<ActionPercept> end =
                    game.embodiment(game.add(cart)).perform(DRIVE_TO_TEN).toCompletableFuture();
            for (int tick = 0; tick < 1000 && !end.isDone(); tick++) {
                game.update(secondsPerTick);
            }
            assertThat(end).isDone();
            assertThat(cart.stops).isEqualTo(1);
            return end.join();
        }
    }

    @Test
    void aMoveTellsItsProgressAndSucceedsOnArrival() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Cart cart = rig.add(new Cart(x -> x + 2.5), "cart");
            Rig.Puppet mind = rig.embody("cart");
            assertThat(rig.finish(mind.body.act(DRIVE_TO_TEN)).succeeded()).isTrue();
            assertThat(mind.all(Percepts::actions).stream().flatMapToDouble(percept -> percept.progress().stream()))
                    .containsExactly(0.0, 0.25, 0.5);
            assertThat(cart.stops).isEqualTo(1);
        }
    }

    @Test
    void aBodyThatStandsCreepsShakesOrRetreatsIsBlocked() {
        List<DoubleUnaryOperator> rules =
                List.of(x -> Math.min(4, x + 1), x -> x + (4 - x) / 10, x -> x + 1e-6, x -> 1 - x, x -> x - 1);
        for (DoubleUnaryOperator rule : rules) {
            assertThat(driveWithNoMind(game(), new Cart(rule), 0.1).cause())
                    .hasValueSatisfying(cause -> assertThat(cause.code()).isEqualTo("blocked"));
        }
    }

    @Test
    void aBlockedMoveSaysHowManyMetresAreLeft() {
        PhysicalBuilder game = game().space(Space.yUp().unitsPerMetre(4));
        assertThat(driveWithNoMind(game, new Cart(x -> 4), 0.1).cause())
                .hasValueSatisfying(cause -> assertThat(cause.message()).endsWith("1.50 m to go"));
    }

    @Test
    void aSlowBodyIsNotBlockedAndNorIsOneThatAnswersLongFramesLate() {
        assertThat(driveWithNoMind(game(), new Cart(x -> x + 0.02), 0.5).succeeded())
                .isTrue();
        assertThat(driveWithNoMind(game(), new Cart(x -> x < 0.002 ? x + 0.001 : 10), 60)
                        .succeeded())
                .isTrue();
    }

    @Test
    void legsMayArriveShortOfThePoint() {
        Cart cart = new Cart(x -> Math.min(8, x + 1));
        PhysicalBuilder game =
                carts().action("Drive", call -> Actions.move(call.actor(), call.vector("goal"), cart.within(3)));
        assertThat(driveWithNoMind(game, cart, 0.1).succeeded()).isTrue();
        assertThat(cart.x).isEqualTo(7);
    }

    @Test
    void aCompanionRunsNoLongerThanTheMoveAndDoesNotDecideItsOutcome() {
        for (int companionsGoal : new int[] {3, 30}) {
            Cart companion = new Cart(x -> x + 1);
            Cart cart = new Cart(x -> x + 1);
            PhysicalBuilder game = carts().action(
                            "Drive",
                            call -> Actions.move(call.actor(), call.vector("goal"), cart)
                                    .alongside(Actions.move(call.actor(), new Vec3(companionsGoal, 0, 0), companion)));
            assertThat(driveWithNoMind(game, cart, 0.1).succeeded()).isTrue();
            assertThat(cart.x).isEqualTo(10);
            assertThat(companion.x).isEqualTo(Math.min(10, companionsGoal));
            assertThat(companion.stops).isEqualTo(1);
        }
    }

    @Test
    void aReadyActionThatCouldNeverEndIsRefused() {
        for (double rate : new double[] {0, -90, Double.NaN}) {
            assertThatThrownBy(() -> Actions.turn(rate, most -> 90)).hasMessageContaining("rate of turning");
        }
        assertThatThrownBy(() -> Actions.lasting(Double.NaN)).hasMessageContaining("duration");
    }

    @Test
    void aTurnIsBlockedIfTheGameUndoesItAndNotIfItIsSlow() {
        for (double kept : new double[] {0, 1}) {
            Cart cart = new Cart(x -> x);
            double[] left = {3};
            Action turn = Actions.turn(0.1, most -> {
                double before = left[0];
                left[0] -= kept * most;
                return before;
            });
            PhysicalBuilder game =
                    carts().action("Drive", call -> turn.alongside(Actions.move(call.actor(), Vec3.ZERO, cart)));
            assertThat(driveWithNoMind(game, cart, 0.1).cause().map(Cause::code).orElse("succeeded"))
                    .isEqualTo(kept == 0 ? "blocked" : "succeeded");
        }
    }

    @Test
    void aBodyWithNoPlaceCannotMove() {
        Cart cart = new Cart(x -> x + 1);
        cart.placed = false;
        assertThat(driveWithNoMind(game(), cart, 0.1).cause())
                .hasValueSatisfying(cause -> assertThat(cause.code()).isEqualTo("no-position"));
    }

    @Test
    void theLegsStopOnceWhenTheBodyIsRemovedOnTheWay() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Cart cart = rig.add(new Cart(x -> x + 1), "cart");
            Entity entity = rig.game.entity(cart).orElseThrow();
            ActionHandle drive = rig.embody("cart").body.act(DRIVE_TO_TEN);
            rig.tick(2);
            rig.game.remove(cart);
            assertThat(rig.finish(drive).status()).isEqualTo(ActionStatus.ABORTED);
            assertThat(cart.stops).isEqualTo(1);
            assertThat(entity.currentPosition()).isEmpty();
        }
    }
}
