package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.ActionHandle;
import org.ciga.physical.MismatchException;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.Population;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Fault;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.Test;

/** The engine adapters test the rest, with their own populations. */
class PopulationTest {
    private static final Instruction DRIVE = Instruction.of("Drive");

    private record Item(String className, String id) {}

    private static final class Shelf extends Population<Item, Shelf> {
        final List<Item> items = new ArrayList<>();
        private List<Item> before = List.of();

        Shelf() {
            super(Item.class);
            classifyBy(Item::className).identifyBy(Item::id);
        }

        Item put(String className, String id) {
            items.add(new Item(className, id));
            return items.get(items.size() - 1);
        }

        @Override
        protected void describe(PhysicalBuilder builder) {
            builder.bridge(
                    Item.class,
                    "Object",
                    b -> b.position((item, out) -> {
                        assertThat(holds(item))
                                .as("a thing that is read is there")
                                .isTrue();
                        out.set(0, 0);
                    }));
        }

        @Override
        protected void survey() {
            before.stream().filter(item -> !holds(item)).forEach(this::depart);
            items.stream().filter(item -> !has(before, item)).forEach(this::arrive);
            before = List.copyOf(items);
        }

        @Override
        protected boolean holds(Item item) {
            return has(items, item);
        }

        @SuppressWarnings("ReferenceEquality")
        private static boolean has(List<Item> list, Item item) {
            return list.stream().anyMatch(other -> other == item);
        }
    }

    private final Shelf shelf = new Shelf();
    private final Item ann = shelf.put("Robot", "ann");
    private final PhysicalBuilder game = PhysicalInterface.builder(Workshop.SCHEMA)
            .allowPartial()
            .population(shelf)
            .bridge(Item.class, "Robot", b -> b.sensors(Sensors.sight(5)));

    @Test
    void whatAnActionTakesAwayIsGoneForTheNextActionAndForTheSensesOfThatTick() {
        Item bob = shelf.put("Robot", "bob");
        game.action("Drive", call -> Actions.instant(() -> shelf.items.remove(bob)));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            Rig.Puppet first = rig.embody("ann");
            Rig.Puppet second = rig.embody("bob");
            first.body.subscribe("Robot");
            rig.tick();
            assertThat(Seen.ids(first)).contains("bob");
            ActionHandle late = second.body.act(DRIVE);
            assertThat(rig.finish(first.body.act(DRIVE)).succeeded()).isTrue();
            assertThat(Seen.ids(first)).doesNotContain("bob");
            assertThat(rig.finish(late).status()).isEqualTo(ActionStatus.ABORTED);
            assertThat(rig.faults).isEmpty();
        }
    }

    @Test
    void aThingThatAnActionFoundGoneAndThatIsBackByTheSurveyIsANewEntity() {
        Item bob = shelf.put("Robot", "bob");
        game.action(
                "Drive",
                call -> Actions.instant(() -> {
                    if (!shelf.items.remove(ann)) {
                        shelf.items.add(ann);
                    }
                }));
        try (PhysicalInterface ciga = game.build()) {
            Entity first = ciga.entity(ann).orElseThrow();
            ciga.embodiment(ann).perform(DRIVE);
            ciga.embodiment(bob).perform(DRIVE);
            ciga.update(0.1);
            assertThat(first.isRemoved()).isTrue();
            assertThat(ciga.entity(ann)).isPresent();
        }
    }

    @Test
    void whatAListenerTakesAwayOnHearingOfABodysEndIsNotSensed() {
        Item load = shelf.put("Part", "load");
        shelf.put("Robot", "bob");
        game.onReleased((body, why) -> shelf.items.remove(load))
                .action("Drive", call -> Actions.instant(() -> shelf.items.remove(ann)));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            rig.embody("ann");
            rig.finish(rig.embody("bob").body.act(DRIVE));
            assertThat(rig.game.entity(load)).isEmpty();
            assertThat(rig.faults).isEmpty();
        }
    }

    @Test
    void aThingThatCannotBeAddedIsReportedAndKeepsNoOtherOut() {
        Item misspelt = shelf.put("Prat", "a");
        Item twin = shelf.put("Part", "ann");
        Item scenery = shelf.put(null, "b");
        List<Fault> faults = new ArrayList<>();
        try (PhysicalInterface ciga = game.onFault(faults::add).build()) {
            assertThat(ciga.entity(misspelt)).isEmpty();
            assertThat(ciga.entity(scenery)).isEmpty();
            assertThat(ciga.entity(twin).orElseThrow().id()).startsWith("#");
            assertThat(faults)
                    .map(Fault::message)
                    .satisfiesExactly(
                            unknown -> assertThat(unknown).contains("Prat"),
                            taken -> assertThat(taken).contains("'ann' is in use"));
        }
    }

    @Test
    void aRuleForAnUnknownClassFailsTheBuild() {
        shelf.classify(item -> true, "Prat");
        assertThatThrownBy(game::build).isInstanceOf(MismatchException.class).hasMessageContaining("Prat");
    }

    @Test
    void aWithheldBodyIsNotOffered() {
        shelf.put("Robot", "player");
        shelf.withhold(item -> item.id().equals("player"));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            rig.embody("ann");
            assertThat(rig.minds.bodies()).map(offer -> offer.id()).containsExactly("ann");
        }
    }

    @Test
    void anotherThreadEndsALockStepWaitAndLeavesTheClosingToTheGame() {
        try (PhysicalInterface ciga = game.clock(Clock.lockStep("ann")).build()) {
            CompletableFuture<Void> stopping = CompletableFuture.runAsync(ciga::beginClosing);
            assertThat(ciga.update(0.1)).isFalse();
            stopping.join();
        }
    }
}
