package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.system.Acts.endless;
import static org.ciga.system.Acts.lasting;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.ciga.physical.Watching;
import org.ciga.protocol.WhenBusy;
import org.ciga.transport.internal.observing.Lens;
import org.ciga.transport.internal.observing.Scene;
import org.ciga.transport.internal.observing.Scope;
import org.ciga.transport.internal.observing.Slice;
import org.ciga.transport.internal.observing.Watcher;
import org.junit.jupiter.api.Test;

/** What observers and recordings learn of each instruction. */
class ActionsWatchedTest extends PuppetFixture implements Watcher {
    private Scene scene;

    @Override
    public boolean wantsKeyframe() {
        return scene == null;
    }

    @Override
    public boolean wantsEveryTick() {
        return true;
    }

    @Override
    public void accept(Slice slice) {
        if (scene == null) {
            scene = new Scene(Town.SCHEMA);
            scene.restart(slice.keyframe());
        } else {
            scene.apply(slice.changes());
        }
    }

    @Override
    public void close() {}

    private void watch() {
        Watching.add(rig.game, this);
        rig.tick();
    }

    private List<String> actions() throws IOException {
        List<String> actions = new ArrayList<>();
        for (byte[] line : new Lens(scene).changes(Scope.WORLD)) {
            for (JsonNode action : new ObjectMapper().readTree(line).path("actions")) {
                actions.add(action.get("action").asText() + " "
                        + action.get("status").asText());
            }
        }
        return actions;
    }

    @Test
    void oneWhoWatchesFromTheStartSeesHowFarEachInstructionCame() throws IOException {
        open(Link.IN_PROCESS);
        watch();

        finish(lasting("Wait", 0));
        start(endless("Dance"));
        start(endless("Dance"));
        finish(endless("Point").whenBusy(WhenBusy.REJECT));

        assertThat(actions()).containsExactly("Wait succeeded", "Dance running", "Dance scheduled", "Point rejected");
    }

    @Test
    void oneWhoComesLateSeesWhatIsRunningAndWhatIsWaiting() throws IOException {
        open(Link.IN_PROCESS);
        finish(lasting("Wait", 0));
        start(endless("Dance"));
        start(endless("Point"));

        watch();

        assertThat(actions()).containsExactly("Dance running", "Point scheduled");
    }
}
