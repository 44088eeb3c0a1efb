package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.system.RawClient.json;

import java.io.IOException;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;

/** Aborts that only a client with no handles can send. */
class StrayAbortsTest {
    private static final String ABORT = "{'type':'abort','body':'a','id':'%s'}";
    private static final String DANCE = "{'type':'act','body':'a','id':'%s','action':'Dance','args':{'seconds':0.2}}";

    @Test
    void anAbortOfAnIdThatIsUnusedOrHasEndedIsForgotten() throws IOException {
        Stagehand stage = new Stagehand();
        try (PhysicalInterface game =
                stage.game().clock(Clock.lockStep()).listen(0).build()) {
            game.add(new Town.Person(0, 0), "a");
            try (RawClient client = RawClient.holding(game, "a")) {
                for (String id : new String[] {"m1", "m2"}) {
                    client.send(ABORT.formatted(id));
                    client.send(DANCE.formatted(id));
                    client.tick(game, "a");
                    client.send(ABORT.formatted(id.equals("m1") ? "never used" : "m1"));

                    assertThat(client.tick(game, "a").path("actions"))
                            .isEqualTo(json("[{'id':'" + id + "','status':'succeeded'}]"));
                }
                assertThat(stage.lives).map(String::valueOf).containsExactly("se", "se");
            }
        }
    }
}
