package org.ciga.system;

import org.ciga.cognitive.ActionHandle;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.AfterEach;

/** For tests that drive the body {@code a}, which stands at the origin and has sensed once, in lock-step. */
abstract class PuppetFixture {
    final Stagehand stage = new Stagehand();
    final Town.Person person = new Town.Person(0, 0);
    Rig rig;
    Rig.Puppet a;

    void open(Link link) {
        open(link, stage.game());
    }

    void open(Link link, PhysicalBuilder game) {
        rig = new Rig(link, game);
        rig.add(person, "a");
        a = rig.embody("a");
        rig.tick();
        stage.log.clear();
    }

    /** Adds a person with a mind, who senses in the next tick. */
    Rig.Puppet join(String id, double x) {
        rig.add(new Town.Person(x, 0), id);
        return rig.embody(id);
    }

    /** Has {@code a} act, and runs one tick. */
    ActionHandle start(Instruction instruction) {
        ActionHandle handle = a.body.act(instruction);
        rig.tick();
        return handle;
    }

    ActionPercept finish(Instruction instruction) {
        return rig.finish(a.body.act(instruction));
    }

    @AfterEach
    void closeRig() {
        if (rig != null) {
            rig.close();
        }
    }
}
