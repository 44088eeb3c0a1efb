package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ciga.system.Acts.reasonOf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.RefusedException;
import org.ciga.ontology.Description;
import org.ciga.ontology.Vec3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpawningTest {
    private final List<Object> despawned = new ArrayList<>();
    private RunningTown town;

    private void open(Link link, Function<Description, Object> factory) {
        town = new RunningTown(link, Town.game().spawning("Guard", factory, despawned::add));
    }

    private Body spawn(String bodyClass, Map<String, ?> wishes) {
        return town.runUntil(town.minds.spawn(bodyClass, wishes, me -> {}));
    }

    private void assertRefused(String bodyClass, String code) {
        assertThatThrownBy(() -> spawn(bodyClass, Map.of()))
                .cause()
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @AfterEach
    void closeTown() {
        town.close();
    }

    @OnEveryLink
    void aSpawnedBodyFollowsTheWishesAndGoesWhenItIsReleased(Link link) {
        open(link, wishes -> new Town.Person(wishes.vector("position").x(), 0));
        Body body = town.runUntil(CompletableFuture.supplyAsync(
                () -> town.minds.spawn("Guard", Map.of("position", new Vec3(7, 0, 0)))));
        town.runUntil(() -> !body.view().isEmpty());
        Town.Person made = town.person(body.id());
        assertThat(body.type().name()).isEqualTo("Guard");
        assertThat(body.view().self().position().x()).isEqualTo(7);

        body.release();
        town.runUntil(body.released());

        assertThat(despawned).containsExactly(made);
        assertThat(town.game.entity(made)).isEmpty();
        assertThat(town.minds.bodies()).isEmpty();
    }

    @OnEveryLink
    void aSpawnedBodyGoesWhenItsLinkCloses(Link link) {
        open(link, wishes -> new Town.Person(0, 0));
        Town.Person made = town.person(spawn("Guard", Map.of()).id());

        town.minds.close();
        town.runUntil(() -> town.game.entity(made).isEmpty());

        assertThat(despawned).containsExactly(made);
    }

    @OnEveryLink
    void theGameMayRefuseAndMakesOnlyTheClassesThatItAllows(Link link) {
        open(link, wishes -> null);

        assertRefused("Guard", "spawn-refused");
        assertRefused("Person", "cannot-spawn");
        assertThatThrownBy(() -> spawn("Guard", Map.of("age", -1))).isInstanceOf(IllegalArgumentException.class);
        assertThat(town.faults).isEmpty();
    }

    @Test
    void aThingThatNoBridgeFitsIsReportedAndTakenOutOfTheGameAgain() {
        Object stranger = new Object();
        open(Link.IN_PROCESS, wishes -> stranger);

        assertRefused("Guard", "spawn-refused");

        assertThat(town.faults).singleElement().asString().contains("the spawning of Guard");
        assertThat(despawned).containsExactly(stranger);
    }

    @OnEveryLink
    void aGameMayAddAndRemoveTheSpawnedThingItselfAndNoOtherMindIsOfferedIt(Link link) {
        Supplier<Town.Person> create = () -> town.game
                .prepare(new Town.Person(0, 0))
                .id("recruit")
                .as("Guard")
                .add()
                .handle(Town.Person.class);
        town = new RunningTown(
                link, Town.game().spawning("Guard", wishes -> create.get(), made -> town.game.remove(made)));
        AtomicInteger poached = new AtomicInteger();
        town.minds.embodyAll(Map.<String, Mind>of("Person", me -> poached.incrementAndGet()));

        for (int round = 0; round < 2; round++) {
            Body body = spawn("Guard", Map.of());
            assertThat(body.id()).isEqualTo("recruit");
            body.release();
            town.runUntil(body.released());
        }

        assertThat(town.game.entityWithId("recruit")).isEmpty();
        assertThat(poached).hasValue(0);
        assertThat(town.faults).isEmpty();
    }

    @OnEveryLink
    void aNewWorldEndsASpawnedBodyAndSaysSo(Link link) throws Exception {
        open(link, wishes -> new Town.Person(0, 0));
        Body body = spawn("Guard", Map.of());

        town.game.newWorld(() -> {});

        assertThat(reasonOf(body)).isEqualTo("new-world");
        assertThat(despawned).hasSize(1);
    }
}
