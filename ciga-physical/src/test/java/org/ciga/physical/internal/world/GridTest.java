package org.ciga.physical.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.ciga.ontology.Vec3;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final double[] SCALES = {1e-30, 0.1, 1, 1, 1e6, 1e30};
    private static final double[] OFFSETS = {0, 0, -1e4, 1e9, -1e17};

    @Test
    void queriesFindWhatBruteForceFindsAtAnyScaleAndInAnyPlaneAsThingsComeMoveAndGo() {
        int sure = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            double scale = SCALES[random.nextInt(SCALES.length)];
            double offset = OFFSETS[random.nextInt(OFFSETS.length)] * scale;
            int[] extents = random.ints(3, 0, 3).map(kind -> kind * kind * 8).toArray();
            Grid grid = new Grid();
            Map<Integer, RawVector> points = new TreeMap<>();
            int slots = 1 + random.nextInt(400);
            for (int tick = 0; tick < 6; tick++) {
                for (int change = random.nextInt(tick % 2 == 0 ? 2 * slots : 8); change > 0; change--) {
                    int slot = random.nextInt(slots);
                    if (random.nextInt(4) == 0) {
                        points.remove(slot);
                        grid.remove(slot);
                    } else {
                        points.put(slot, latticePoint(random, extents, scale, offset));
                        grid.put(slot, points.get(slot));
                    }
                }
                // Enough of them that the grid takes a new shape on the way.
                for (int query = 0; query < 40; query++) {
                    RawVector centre = latticePoint(random, extents, scale, offset);
                    double range = (random.nextInt(query == 19 ? 200 : 7) + (query % 2) * 0.3) * scale;
                    IntList found = new IntList();
                    boolean isSure = grid.within(centre, range, found);
                    List<Integer> kept = sorted(found).stream()
                            .filter(slot -> isSure || points.get(slot).distanceSquared(centre) <= range * range)
                            .toList();
                    assertThat(kept).as("seed %d", seed).isEqualTo(brute(points, centre, range));
                    sure += isSure && !kept.isEmpty() ? 1 : 0;
                }
            }
        }
        assertThat(sure).as("queries that needed no check").isGreaterThan(500);
    }

    @Test
    void aRingHasWhatLiesBetweenItsRangesWithTheSquaresOfTheDistances() {
        Random random = new Random(1);
        int[] extents = {30, 2, 30};
        Grid grid = new Grid();
        Map<Integer, RawVector> points = new TreeMap<>();
        for (int slot = 0; slot < 500; slot++) {
            points.put(slot, latticePoint(random, extents, 1, 0));
            grid.put(slot, points.get(slot));
        }
        // Enough of them that the grid takes a new shape on the way.
        for (int query = 0; query < 200; query++) {
            RawVector centre = latticePoint(random, extents, 1, 0);
            IntList pairs = new IntList();
            grid.between(centre, 8.5, 12.5, pairs);
            IntList slots = new IntList();
            for (int at = 0; at < pairs.size(); at += 2) {
                slots.add(pairs.get(at));
                assertThat((double) Float.intBitsToFloat(pairs.get(at + 1)))
                        .isEqualTo(points.get(pairs.get(at)).distanceSquared(centre));
            }
            List<Integer> inside = brute(points, centre, 8.5);
            assertThat(sorted(slots))
                    .isEqualTo(brute(points, centre, 12.5).stream()
                            .filter(slot -> !inside.contains(slot))
                            .toList());
            assertThat(within(grid, centre, 8.5)).isEqualTo(inside);
        }
    }

    @Test
    void anInfiniteRangeFindsEverythingAndASenselessOneNothing() {
        Grid grid = new Grid();
        for (int slot = 0; slot < 100; slot++) {
            grid.put(slot, point(slot * slot, 0, -slot));
        }
        RawVector centre = point(0.5, 0, 0.5);
        assertThat(within(grid, centre, Double.POSITIVE_INFINITY)).hasSize(100);
        assertThat(within(grid, centre, Double.NaN)).isEmpty();
        assertThat(within(grid, point(0.1, 0, 0.1), -0.2)).isEmpty();
        grid.put(0, point(0.5, 0, 0.5));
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
        return sorted(found);
    }

    private static List<Integer> sorted(IntList found) {
        return IntStream.range(0, found.size()).map(found::get).sorted().boxed().toList();
    }

    private static List<Integer> brute(Map<Integer, RawVector> points, RawVector centre, double range) {
        return points.keySet().stream()
                .filter(slot -> {
                    Vec3 way = points.get(slot).toVec3().minus(centre.toVec3());
                    return way.dot(way) <= range * range;
                })
                .toList();
    }
}
