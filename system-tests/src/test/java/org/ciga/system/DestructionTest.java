package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.ciga.protocol.Instruction;
import org.ciga.protocol.Subscription;

/** One body's action ends a thing, in mid-tick, that another body has its eye on. */
class DestructionTest extends PuppetFixture {
    @OnEveryLink
    void itLeavesTheWatchersViewAndMemoryInThatTickThoughItsChangesAreHeldBack(Link link) {
        open(link);
        Town.Thing crate = rig.add(new Town.Thing(3, 0), "crate", "Crate");
        stage.onPoint = () -> rig.game.remove(crate);
        a.body.subscribe(Subscription.to("Crate").rate(0.001));
        Rig.Puppet wrecker = join("b", 2);
        rig.tick();
        assertThat(Seen.ids(a)).containsExactly("crate");

        wrecker.body.act(Instruction.of("Point"));
        rig.tick();

        assertThat(Seen.changes(a)).containsExactly("crate destroyed");
        assertThat(Seen.ids(a)).isEmpty();
        assertThat(a.view().lastSeen("crate")).isEmpty();
    }
}
