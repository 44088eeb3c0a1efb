package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A game that says what changed. The random worlds hold its views to brute force; this shows what is left unread. */
class AnnouncedChangesTest {
    private static final class Rock {
        double x;
        double size = 1;
        int reads;
    }

    private static PhysicalBuilder game() {
        return Town.game()
                .bridge(
                        Rock.class,
                        "Crate",
                        b -> b.announcesChanges()
                                .position((rock, out) -> {
                                    rock.reads++;
                                    out.set(rock.x, 0, 3);
                                })
                                .number("size", rock -> {
                                    rock.reads++;
                                    return rock.size;
                                }));
    }

    private final Rig rig = new Rig(Link.IN_PROCESS, game());
    private final Town.Person person = rig.add(new Town.Person(0, 0), "a");
    private final Rig.Puppet a = rig.embody("a");
    private final Rock rock = rig.add(new Rock(), "rock");

    @AfterEach
    void close() {
        rig.close();
    }

    private double sizeSeen() {
        return a.view().object("rock").orElseThrow().number("size");
    }

    @Test
    void aThingIsReadWhenAddedAndThenOnlyOnceAfterEachTickInWhichItWasAnnounced() {
        rig.tick(5);
        assertThat(rock.reads).isEqualTo(2);

        rock.size = 2;
        rig.tick();
        assertThat(sizeSeen()).isEqualTo(1);

        rig.game.changed(rock);
        rig.game.changed(rig.game.entity(rock).orElseThrow());
        rig.tick(5);
        assertThat(sizeSeen()).isEqualTo(2);
        assertThat(rock.reads).isEqualTo(4);
    }

    @Test
    void aChangeThatNoOnePerceivedIsReadWhenSomeoneComesNear() {
        rig.tick();
        person.at = new Vec3(100, 0, 0);
        rig.tick();
        rock.size = 2;
        rig.game.changed(rock);
        rig.tick(3);
        assertThat(rock.reads).as("its position alone was read again").isEqualTo(3);

        person.at = new Vec3(0, 0, 0);
        rig.tick();
        assertThat(sizeSeen()).isEqualTo(2);
    }

    @Test
    void anEventBetweenTheAnnouncementAndTheChangeDoesNotUseItUp() {
        try (Rig idle = new Rig(Link.IN_PROCESS, game())) {
            Rock rolling = idle.add(new Rock(), "rock");
            idle.add(new Town.Person(0, 0), "a");
            idle.tick();
            idle.game.changed(rolling);
            idle.game.emit("Creaked", rolling);
            rolling.x = 5;
            Rig.Puppet late = idle.embody("a");
            idle.tick();

            assertThat(late.view().object("rock").orElseThrow().position().x()).isEqualTo(5);
        }
    }

    @Test
    void announcingAThingThatIsNotThereIsHarmless() {
        rig.tick();
        rig.game.changed(rock);
        rig.game.remove(rock);
        rig.game.changed(rock);
        rig.game.changed(new Rock());
        rig.tick();

        assertThat(rock.reads).isEqualTo(2);
        assertThat(a.view().objects()).isEmpty();
        assertThat(rig.faults).isEmpty();
    }
}
