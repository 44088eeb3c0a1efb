package org.ciga.physical.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.ontology.Vec3;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final double[] SCALES = {1e-30, 0.1, 1, 1, 1e6, 1e30};
    private static final double[] OFFSETS = {0, 0, -1e4, 1e9, -1e17};

    @Test
    void queriesFindWhatBruteForceFindsAtAnyScaleAndInAnyPlane() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            double scale = SCALES[random.nextInt(SCALES.length)];
            double offset = OFFSETS[random.nextInt(OFFSETS.length)] * scale;
            int[] extents = random.ints(3, 0, 3).map(kind -> kind * kind * 8).toArray();
            Grid grid = new Grid();
            for (int tick = 0; tick < 3; tick++) {
                List<RawVector> points = Stream.generate(() -> latticePoint(random, extents, scale, offset))
                        .limit(random.nextInt(400))
                        .toList();
                grid.clear();
                IntStream.range(0, points.size()).forEach(slot -> grid.add(slot, points.get(slot)));
                for (int query = 0; query < 20; query++) {
                    RawVector centre = latticePoint(random, extents, scale, offset);
                    double range = random.nextInt(query == 19 ? 200 : 7) * scale;
                    assertThat(within(grid, centre, range)).as("seed %d", seed).isEqualTo(brute(points, centre, range));
                }
            }
        }
    }

    @Test
    void anInfiniteRangeFindsEverythingAndASenselessOneNothing() {
        Grid grid = new Grid();
        for (int slot = 0; slot < 100; slot++) {
            grid.add(slot, point(slot * slot, 0, -slot));
        }
        RawVector centre = point(0.5, 0, 0.5);
        assertThat(within(grid, centre, Double.POSITIVE_INFINITY)).hasSize(100);
        assertThat(within(grid, centre, Double.NaN)).isEmpty();
        assertThat(within(grid, point(0.1, 0, 0.1), -0.2)).isEmpty();
        grid.clear();
        grid.add(0, point(0.5, 0, 0.5));
        assertThat(within(grid, centre, -0.1)).isEmpty();
    }

    private static RawVector latticePoint(Random random, int[] extents, double scale, double offset) {
        double[] at = Arrays.stream(extents)
                .mapToDouble(extent -> offset + scale * (random.nextInt(2 * extent + 1) - extent))
                .toArray();
        return point(at[0], at[1], at[2]);
    }

    private static RawVector point(double x, double y, double z) {
        RawVector point = new RawVector();
        point.set(x, y, z);
        return point;
    }

    private static List<Integer> within(Grid grid, RawVector centre, double range) {
        IntList found = new IntList();
        grid.within(centre, range, found);
        return IntStream.range(0, found.size()).map(found::get).sorted().boxed().toList();
    }

    private static List<Integer> brute(List<RawVector> points, RawVector centre, double range) {
        return IntStream.range(0, points.size())
                .filter(slot -> {
                    Vec3 way = points.get(slot).toVec3().minus(centre.toVec3());
                    return way.dot(way) <= range * range;
                })
                .boxed()
                .toList();
    }
}
