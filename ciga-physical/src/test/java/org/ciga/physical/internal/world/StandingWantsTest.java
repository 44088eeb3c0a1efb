package org.ciga.physical.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StandingWantsTest {
    @Test
    void anAttributeIsWantedForJustAsLongAsAnyBodyWantsIt() {
        Random random = new Random(1);
        StandingWants wants = new StandingWants();
        long[][] byObjectAndBody = new long[128][20];
        for (int step = 0; step < 20_000; step++) {
            int objects = step < 5_000 ? 32 : 128;
            wants.resize(objects);
            int object = random.nextInt(objects);
            long[] bodies = byObjectAndBody[object];
            int body = random.nextInt(1 + object % bodies.length);
            long now = random.nextBoolean() ? 0 : random.nextLong();
            wants.replace(object, bodies[body], now);
            bodies[body] = now;

            long union = Arrays.stream(bodies).reduce(0, (a, b) -> a | b);
            assertThat(wants.of(object)).isEqualTo(union);
            assertThat((wants.objects(object / 64) & 1L << object) != 0).isEqualTo(union != 0);
        }
    }
}
