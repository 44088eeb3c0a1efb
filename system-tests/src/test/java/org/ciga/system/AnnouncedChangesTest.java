package org.ciga.system;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.ciga.ontology.Vec3;
import static org.assertj.core.api.Assertions.assertThat;

/** A game that says what changed. The random worlds hold its views to brute force; this shows what is left unread. */
class AnnouncedChangesTest {
    private static final class Rock {
        double x;
        double size = 1;
        int reads;
    }

    private final Rig rig = new Rig(
            Link.IN_PROCESS,
            Town.game().bridge(Rock.class, "Crate", b -> b.announcesChanges()
                    .position((rock, out) -> {
                        rock.reads++;
                        out.set(rock.x, 0, 3);
                    })
                    .number("size", rock -> {
                        rock.reads++;
                        return rock.size;
                    })));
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
