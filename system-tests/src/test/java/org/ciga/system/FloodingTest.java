package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.physical.counting.Counter;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.junit.jupiter.api.Test;

/** A link's share of each update, and a body's rate of instructions. */
class FloodingTest {
    private static final String ABORT = "{'type':'abort','body':'a','id':'none'}\n";
    private static final int SHARE_WITH_ONE_BODY = 4 + 16;

    private static RunningTown town() {
        return new RunningTown(Link.IN_PROCESS, Town.game().limits(limits -> limits.requestShare(4)), "a", "b");
    }

    private static String act(String body, String id) {
        return "{'type':'act','body':'" + body + "','id':'" + id + "','action':'Wait'}\n";
    }

    private static long waiting(RunningTown town) {
        return town.game.counters().get(Counter.WAITING_REQUESTS);
    }

    @Test
    void anUpdateTakesAFloodsShareInOrderAndAllOfAMindThatCameAfterIt() throws Exception {
        try (RunningTown town = town();
                RawClient flooder = RawClient.holding(town.game, "a")) {
            Body b = town.embody("b");
            List<String> ids = IntStream.range(0, 100).mapToObj(i -> "m" + i).toList();
            flooder.send(ids.stream().map(id -> act("a", id)).collect(Collectors.joining()));
            flooder.awaitTaken();
            ActionHandle quick = b.act(Acts.lasting("Wait", 0));

            town.run(1);

            assertThat(waiting(town)).isEqualTo(100 - SHARE_WITH_ONE_BODY);
            assertThat(quick.await().succeeded()).isTrue();
            town.run(4);
            List<String> ended = new ArrayList<>();
            while (ended.size() < ids.size()) {
                flooder.next("percepts").path("actions").forEach(action -> {
                    if (action.path("status").asText().equals("succeeded")) {
                        ended.add(action.path("id").asText());
                    }
                });
            }
            assertThat(ended).isEqualTo(ids);
        }
    }

    @Test
    void aBodyThatIsReleasedBehindAFloodServesItsNextMindAtOnce() throws Exception {
        try (RunningTown town = town();
                RawClient flooder = RawClient.holding(town.game, "a")) {
            town.run(1);
            flooder.send(ABORT.repeat(200) + act("a", "late") + "{'type':'release','body':'a'}");
            flooder.awaitTaken();
            Body next = town.minds.embody("a");
            ActionHandle quick = next.act(Acts.lasting("Wait", 0));

            town.run(1);

            assertThat(quick.await().succeeded()).isTrue();
            assertThat(flooder.next("percepts").at("/actions/0/status").asText())
                    .isEqualTo("aborted");
            assertThat(flooder.next("released").path("code").asText()).isEqualTo("released");
            town.runUntil(() -> waiting(town) == 0);
            assertThat(town.runUntil(next.act(Acts.lasting("Wait", 0)).outcome())
                            .succeeded())
                    .isTrue();
        }
    }

    @Test
    void aClaimThatWasGivenUpBehindAFloodDoesNotTakeTheBodyFromItsNextMind() throws Exception {
        try (RunningTown town = town();
                RawClient flooder = RawClient.holding(town.game, "a")) {
            flooder.send(ABORT.repeat(200) + "{'type':'embody','ref':1,'body':'b'}\n{'type':'release','body':'b'}");
            flooder.awaitTaken();
            Body next = town.minds.embody("b");

            town.runUntil(() -> waiting(town) == 0);

            assertThat(flooder.next("released").path("body").asText()).isEqualTo("b");
            assertThat(town.runUntil(next.act(Acts.lasting("Wait", 0)).outcome())
                            .succeeded())
                    .isTrue();
        }
    }

    @OnEveryLink
    void inLockStepJustTheInstructionsPastABodysOwnRateAreRejectedAndItCanStillAbortAndRelease(Link link) {
        try (Rig rig = new Rig(
                link, Town.game().limits(limits -> limits.instructionRate(2, 5).requestShare(1)))) {
            rig.add(new Town.Person(0, 0), "a");
            rig.add(new Town.Person(1, 0), "b");
            List<Rig.Puppet> puppets = List.of(rig.embody("a"), rig.embody("b"));
            rig.tick();
            List<ActionHandle> handles = new ArrayList<>();
            for (int allowed : List.of(5, 2, 2)) {
                handles.clear();
                puppets.forEach(puppet ->
                        IntStream.range(0, 30).forEach(i -> handles.add(puppet.body.act(Acts.lasting("Wait", 99)))));
                handles.get(0).abort();
                rig.tick();

                assertThat(handles.get(0).feedback().status()).isEqualTo(ActionStatus.ABORTED);
                for (int i = 1; i < handles.size(); i++) {
                    assertThat(handles.get(i)
                                    .feedback()
                                    .cause()
                                    .map(Cause::code)
                                    .orElse("runs"))
                            .isEqualTo(i % 30 < allowed ? "runs" : "too-fast");
                }
            }
            puppets.get(0).body.release();
            rig.tick();
            assertThat(puppets.get(0)
                            .body
                            .released()
                            .toCompletableFuture()
                            .join()
                            .code())
                    .isEqualTo("released");
        }
    }

    @OnEveryLink
    void aLargeInstructionPassesButCountsAsSeveral(Link link) {
        try (Rig rig = new Rig(link, Town.game().limits(limits -> limits.instructionRate(2, 5)))) {
            rig.add(new Town.Person(0, 0), "a");
            Body a = rig.embody("a").body;
            rig.tick();
            ActionHandle speech = a.act(
                    Instruction.of("Say").intent(Intent.of(Performative.INFORM).content("x".repeat(20_000))));
            ActionHandle next = a.act(Acts.lasting("Wait", 0));

            assertThat(rig.finish(speech).succeeded()).isTrue();
            assertThat(next.feedback().cause().orElseThrow().code()).isEqualTo("too-fast");
        }
    }
}
