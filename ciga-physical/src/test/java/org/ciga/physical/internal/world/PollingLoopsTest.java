package org.ciga.physical.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PollingLoopsTest {
    @Test
    void eachCopyIsAClassOfItsOwnSoThatTheCompilerProfilesItAlone() {
        assertThat(List.of(
                        PollingLoops.class,
                        PollingLoops.copy().getClass(),
                        PollingLoops.copy().getClass()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aBusyFunctionGoesOnFindingChangesAndContainingExceptions() {
        List<String> faults = new ArrayList<>();
        double[][] things = new double[Block.ROWS][1];
        Source source = Source.ofNumbers(
                new Source.Site("the bridge", new Faults(fault -> faults.add(fault.message()))),
                thing -> ((double[]) thing)[0]);
        Column column = new Column(source, things);
        column.poll(-1L);
        for (int tick = 1; tick < 10_000; tick++) {
            things[tick % Block.ROWS][0] = tick;
            column.unread = -1L;
            assertThat(column.poll(-1L)).isEqualTo(1L << tick);
        }

        things[3] = new double[0];
        things[5][0] = -1;
        column.unread = -1L;

        assertThat(column.poll(-1L)).isEqualTo(1L << 3 | 1L << 5);
        assertThat(column.isEmpty(3)).isTrue();
        assertThat(faults).singleElement().asString().startsWith("the bridge threw");
    }
}
