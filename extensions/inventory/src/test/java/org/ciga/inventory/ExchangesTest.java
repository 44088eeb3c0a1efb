package org.ciga.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.inventory.Mine.Miner;
import org.ciga.inventory.Mine.Rock;
import org.ciga.inventory.Mine.Thing;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.Cause;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Instruction;
import org.ciga.testing.Playtest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ExchangesTest {
    private static final Schema SCHEMA = Ontologies.load(ExchangesTest.class.getResource("/market.ttl"));

    private final Inventory<Miner, Rock> inventory =
            new Inventory<>(Miner.class, Rock.class, (rock, to) -> rock.at = to);
    private final Miner ann = new Miner("ann", 0);
    private final Miner bob = new Miner("bob", 1);
    private final List<String> log = new ArrayList<>();
    private final List<EventPercept> annsEvents = new ArrayList<>();
    private final Exchanges<Miner> exchanges;
    private final Playtest test;
    private final Body annMind;
    private final Body bobMind;

    ExchangesTest() {
        PhysicalBuilder builder = PhysicalInterface.builder(SCHEMA)
                .bridge(Miner.class, "Miner", b -> b.position(Thing::place).sensors(Sensors.sight(50)))
                .bridge(Rock.class, "Rock", b -> b.position(Thing::place));
        exchanges = new Exchanges<>(inventory).range(30);
        exchanges.onMoneyLeft((miner, money) -> log.add(miner + " leaves " + money));
        builder.install(inventory).install(exchanges);
        test = Playtest.start(builder);
        for (Miner miner : List.of(ann, bob)) {
            test.game().add(miner, miner.name);
            exchanges.setMoney(miner, 10);
            for (String number : List.of("1", "2")) {
                Rock rock = new Rock(miner.name.charAt(0) + number, 0);
                test.game().add(rock, rock.name);
                inventory.give(rock, miner);
            }
        }
        inventory
                .room((miner, rock) -> inventory.heldBy(miner).size() < 2)
                .onTransfer((rock, from, to) -> log.add(rock + " to " + to));
        annMind = test.drive("ann");
        bobMind = test.drive("bob");
        test.drive(annMind.newLayer(), percepts -> annsEvents.addAll(percepts.events()));
    }

    @AfterEach
    void close() {
        test.close();
    }

    @Test
    void exchangesWithoutTheirInventoryAreRefusedAsTheGameIsBuilt() {
        Exchanges<Miner> alone = new Exchanges<>(new Inventory<>(Miner.class, Rock.class, (rock, to) -> {}));

        assertThatIllegalStateException()
                .isThrownBy(PhysicalInterface.builder(SCHEMA).allowPartial().install(alone)::build)
                .withMessageContaining("install that in the builder too");
    }

    private static Instruction exchange(String partner, List<String> gives, List<String> gets) {
        return Instruction.of("Exchange")
                .with("partner", partner)
                .with("deal", "d")
                .with("givesItems", gives)
                .with("getsItems", gets);
    }

    private ActionHandle annPays(long money, List<String> gives, List<String> gets) {
        return annMind.act(
                exchange("bob", gives, gets).with("givesMoney", money).with("getsTopics", List.of("gold")));
    }

    private ActionHandle bobTells(long money, List<String> gives, List<String> gets) {
        return bobMind.act(exchange("ann", gives, gets)
                .with("getsMoney", money)
                .with("givesTopics", List.of("gold"))
                .with("givesTexts", List.of("under the hill")));
    }

    private List<String> swap(long money, List<String> anns, List<String> bobs) {
        return List.of(annPays(money, anns, bobs), bobTells(money, bobs, anns)).stream()
                .map(this::outcome)
                .toList();
    }

    private String outcome(ActionHandle action) {
        return test.finish(action).cause().map(Cause::code).orElse("done");
    }

    private void assertNothingMoved() {
        assertThat(inventory.heldBy(ann)).hasToString("[a1, a2]");
        assertThat(exchanges.moneyOf(ann)).isEqualTo(10);
        assertThat(annsEvents).isEmpty();
        assertThat(log).isEmpty();
    }

    @Test
    void allChangesHandsInOneInstantThoughBothAreFull() {
        assertThat(SCHEMA.warnings()).isEmpty();
        assertThat(swap(4, List.of("a1"), List.of("b2"))).containsOnly("done");
        assertThat(log).containsExactly("b2 to ann", "a1 to bob");
        assertThat(annMind.view().self().integer("money")).isEqualTo(6);
        assertThat(annMind.view().object("bob").orElseThrow().has("money")).isFalse();
        assertThat(annsEvents)
                .singleElement()
                .satisfies(receipt -> assertThat(receipt.list("getsTexts")).containsExactly("under the hill"));
    }

    @Test
    void ifOneItemFindsNoRoomNothingMoves() {
        assertThat(swap(4, List.of("a1"), List.of("b1", "b2"))).containsOnly("no-room");
        assertNothingMoved();
    }

    @Test
    void aPurseCannotOverflow() {
        exchanges.setMoney(bob, Long.MAX_VALUE);
        assertThat(swap(1, List.of(), List.of())).containsOnly("no-room");
        assertNothingMoved();
    }

    @Test
    void itemsNeedReachAndTheRestOnlyRange() {
        bob.at = new Vec3(31, 0, 0);
        assertThat(swap(1, List.of(), List.of())).containsOnly("out-of-reach");
        bob.at = new Vec3(30, 0, 0);
        assertThat(swap(1, List.of("a1"), List.of("b1"))).containsOnly("out-of-reach");
        assertNothingMoved();
        assertThat(swap(1, List.of(), List.of())).containsOnly("done");
    }

    @Test
    void whatIsSpentWhileAHandIsHeldOutCannotBeSpentAgain() {
        ActionHandle standing = annPays(10, List.of(), List.of());
        test.step();
        exchanges.setMoney(ann, 9);
        assertThat(outcome(bobTells(10, List.of(), List.of()))).isEqualTo("no-money");
        assertThat(outcome(standing)).isEqualTo("no-money");
    }

    @Test
    void otherTermsAreTurnedDownAndTheHandStaysOutUntilThePartnerGoes() {
        ActionHandle standing = annPays(4, List.of(), List.of());
        assertThat(outcome(bobTells(5, List.of(), List.of()))).isEqualTo("bad-terms");
        assertThat(standing.isDone()).isFalse();
        assertNothingMoved();
        test.game().remove(bob);
        assertThat(outcome(standing)).isEqualTo("partner-gone");
        assertThat(log).contains("bob leaves 10");
    }

    @Test
    void theReceiptTellsTheTruthToOneThatWithdrawsJustTooLate() {
        ActionHandle standing = annPays(4, List.of(), List.of());
        bobTells(4, List.of(), List.of());
        test.step();
        standing.abort();
        assertThat(test.finish(standing).succeeded()).isFalse();
        assertThat(annsEvents).hasSize(1);
        assertThat(exchanges.moneyOf(ann)).isEqualTo(6);
    }
}
