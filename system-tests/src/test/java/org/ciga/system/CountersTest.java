package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.ciga.cognitive.LinkCounters;
import org.ciga.ontology.Vec3;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountersTest {
    private final Rig rig = new Rig(Link.BINARY, Town.game());
    private final Town.Thing crate = rig.add(new Town.Thing(3, 0), "crate", "Crate");
    private final List<Rig.Puppet> people = Stream.of("a", "b", "c")
            .map(id -> {
                rig.add(new Town.Person(0, 0), id);
                return rig.embody(id);
            })
            .toList();

    @AfterEach
    void close() {
        rig.close();
    }

    private Counters nextTick() {
        Counters before = rig.game.counters();
        rig.tick();
        return rig.game.counters().since(before);
    }

    @Test
    void aChangeThatThreeBodiesSeeIsOneStateOfAFewBytes() {
        Counters first = nextTick();
        assertThat(first.get(Counter.OBJECT_STATES)).isEqualTo(4);
        assertThat(first.get(Counter.VIEW_CHANGES)).isEqualTo(3 * 4);

        long quietBytes = nextTick().get(Counter.FRAME_BYTES);
        crate.at = new Vec3(3.001, 0, 0);
        Counters tick = nextTick();

        assertThat(Stream.of(
                                Counter.TICKS,
                                Counter.BODIES_SENSED,
                                Counter.OBJECT_STATES,
                                Counter.VIEW_CHANGES,
                                Counter.FRAMES)
                        .map(tick::get))
                .containsExactly(1L, 3L, 1L, 0L, 1L);
        assertThat(tick.get(Counter.FRAME_BYTES) - quietBytes).isEqualTo(5);
    }

    @Test
    void whatATouchRevealedIsNoLongerSentOnceNoBodyTouchesTheThing() {
        crate.at = new Vec3(0.5, 0, 0);
        rig.tick();
        crate.heat++;
        assertThat(nextTick().get(Counter.OBJECT_STATES)).isEqualTo(1);

        crate.at = new Vec3(3, 0, 0);
        rig.tick();
        crate.heat++;
        assertThat(nextTick().get(Counter.OBJECT_STATES)).isZero();
    }

    @Test
    void eventsStatusesAndMessagesAreCountedForEachBodyThatGetsThem() {
        rig.tick();
        people.get(0)
                .body
                .act(Instruction.of("Say").intent(Intent.of(Performative.INFORM).content("hello")));
        Counters tick = nextTick();

        assertThat(tick.get(Counter.EVENTS)).isEqualTo(2);
        assertThat(tick.get(Counter.MESSAGES)).isEqualTo(2);
        assertThat(tick.get(Counter.STATUSES))
                .isEqualTo(people.get(0).last().actions().size())
                .isPositive();
    }

    @Test
    void theLinkCountsTheFramesThatTheGameSent() {
        rig.tick(3);
        Counters game = rig.game.counters();
        while (rig.minds.counters().frames() < game.get(Counter.FRAMES)) {
            RunningTown.giveWay();
        }
        LinkCounters link = rig.minds.counters();

        assertThat(link.frames()).isEqualTo(3);
        assertThat(link.bytes()).as("frames and the welcome").isGreaterThan(game.get(Counter.FRAME_BYTES));
        assertThat(link.decodeNanos()).isPositive();
    }

    @Test
    void aRecordingGetsEachTickWithItsOwnFigures(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("ticks.jfr");
        Counters recorded;
        try (Recording recording = new Recording()) {
            recording.enable("org.ciga.Tick").withoutThreshold();
            recording.start();
            Counters before = rig.game.counters();
            rig.tick(3);
            recorded = rig.game.counters().since(before);
            recording.dump(file);
        }
        List<RecordedEvent> ticks = RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getEventType().getName().equals("org.ciga.Tick"))
                .toList();

        assertThat(ticks).extracting(tick -> tick.getLong("bodies_sensed")).containsExactly(3L, 3L, 3L);
        assertThat(ticks.stream()
                        .mapToLong(tick -> tick.getDuration("sense_nanos").toNanos())
                        .sum())
                .isEqualTo(recorded.get(Counter.SENSE_NANOS))
                .isPositive();
    }
}
