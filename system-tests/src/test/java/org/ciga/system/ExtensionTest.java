package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.ciga.ontology.Vec3;
import org.ciga.physical.Extension;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Fault;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.Test;

/** Vitals, inventory and navigation test the rest. */
class ExtensionTest {
    private record Thing(String name) {}

    private final List<String> news = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final PhysicalBuilder game = PhysicalInterface.builder(Workshop.SCHEMA)
            .allowPartial()
            .onFault(faults::add)
            .bridge(Thing.class, "Robot", b -> b.position((thing, out) -> out.set(0, 0)));

    private class Diary implements Extension {
        PhysicalInterface ciga;

        @Override
        public void describe(PhysicalBuilder builder) {}

        @Override
        public void start(PhysicalInterface built) {
            ciga = built;
        }

        @Override
        public void added(Entity entity) {
            news.add("+" + entity.id());
        }

        @Override
        public void removing(Entity entity) {
            news.add("-" + entity.id() + (entity.isRemoved() ? " too late" : ""));
        }

        @Override
        public void tick(double seconds) {
            news.add("tick " + seconds);
        }
    }

    @Test
    void itHearsOfEveryEntityAndOfTicksThatAreNotPaused() {
        try (PhysicalInterface ciga = game.install(new Diary()).build()) {
            Entity a = ciga.add(new Thing("a"), "a");
            ciga.add(new Thing("b"), "b");
            ciga.update(0.5);
            ciga.remove(a);
            ciga.pause();
            ciga.update(0.25);
            ciga.newWorld(() -> ciga.add(new Thing("c"), "c"));
        }
        assertThat(news).containsExactly("+a", "+b", "tick 0.5", "-a", "-b", "+c");
    }

    @Test
    void itsStepComesAfterTheActionsOfTheTick() {
        game.install(new Diary()).action("Drive", call -> Actions.instant(() -> news.add("drove")));
        try (PhysicalInterface ciga = game.build()) {
            ciga.embodiment(ciga.add(new Thing("a"), "a")).perform(Instruction.of("Drive"));
            ciga.update(1);
        }
        assertThat(news).containsExactly("+a", "drove", "tick 1.0");
    }

    @Test
    void oneThatRemovesWhatIsGoingHearsOfItOnce() {
        game.install(new Diary() {
            @Override
            public void removing(Entity entity) {
                super.removing(entity);
                ciga.remove(entity);
            }
        });
        try (PhysicalInterface ciga = game.build()) {
            assertThat(ciga.remove(ciga.add(new Thing("a"), "a"))).isTrue();
            ciga.add(new Thing("b"), "b");
            ciga.newWorld(() -> {});
            ciga.update(1);
        }
        assertThat(news).containsExactly("+a", "-a", "+b", "-b", "tick 1.0");
        assertThat(faults).isEmpty();
    }

    @Test
    void oneThatThrowsIsReportedAndHoldsUpNoOther() {
        game.install(new Diary() {
                    @Override
                    public void tick(double seconds) {
                        throw new IllegalStateException("broken");
                    }
                })
                .install(new Diary());
        try (PhysicalInterface ciga = game.build()) {
            assertThat(ciga.update(1)).isTrue();
        }
        assertThat(news).containsExactly("tick 1.0");
        assertThat(faults).singleElement().asString().contains("the extension", "broken");
    }

    @Test
    void anErrorInItsStartClosesTheGameAndSoFreesThePort() {
        var broken = new Diary() {
            @Override
            public void start(PhysicalInterface built) {
                super.start(built);
                throw new NoClassDefFoundError("a library of the extension");
            }
        };
        assertThatThrownBy(() -> game.install(broken).listen(0).build()).isInstanceOf(NoClassDefFoundError.class);
        assertThat(broken.ciga.update(1)).isFalse();
    }

    @Test
    void itsListenerForFaultsAddsToTheGamesEvenIfItThrows() {
        game.install(builder -> builder.onFault(fault -> {
                    throw new IllegalStateException("this test's listener throws on purpose");
                })
                .onFault(fault -> news.add("told")));
        try (PhysicalInterface ciga = game.action("Drive", call -> null).build()) {
            ciga.embodiment(ciga.add(new Thing("a"))).perform(Instruction.of("Drive"));
            ciga.update(1);
        }
        assertThat(faults).singleElement().asString().contains("the action Drive");
        assertThat(news).containsExactly("told");
    }

    @Test
    void itsBridgesAddToTheGamesAndLeaveTheClassToThose() {
        game.install(builder -> builder.bridge(Thing.class, "Robot", b -> b.sensors(Sensors.sight(7)))
                .bridge(Thing.class, "Object", b -> b.radius(thing -> 1)));
        try (PhysicalInterface ciga = game.build()) {
            Entity robot = ciga.add(new Thing("a"));
            assertThat(robot.type().name()).isEqualTo("Robot");
            assertThat(robot.currentPosition()).contains(Vec3.ZERO);
            assertThat(ciga.embodiment(robot).sensors()).hasSize(1);
        }
    }
}
