package org.ciga.benchmarks.crowd.baselines;

import java.util.Arrays;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;

/** Finds what each agent sees. It is rebuilt in each tick by a counting sort, into arrays that lie cell after cell. */
final class Grid {
    private static final float RANGE = Scene.SIGHT_METRES;
    private static final float CELLS_PER_METRE = 1 / RANGE;

    private final Creature[] creatures;
    /** With a border of empty cells, so that a search never needs to test for the edge. */
    private final int columns;

    private final int[] starts;
    private final int[] cells;
    private final float[] xs;
    private final float[] zs;
    private final int[] sortedIndexes;
    private final float[] sortedXs;
    private final float[] sortedZs;

    /** The indexes that the last search found. */
    final int[] found;

    Grid(Crowd crowd) {
        creatures = crowd.creatures();
        columns = (int) (crowd.scene().side() * CELLS_PER_METRE) + 3;
        starts = new int[columns * columns + 1];
        int count = creatures.length;
        cells = new int[count];
        xs = new float[count];
        zs = new float[count];
        sortedIndexes = new int[count];
        sortedXs = new float[count];
        sortedZs = new float[count];
        found = new int[count];
    }

    void rebuild() {
        Arrays.fill(starts, 0);
        for (int i = 0; i < creatures.length; i++) {
            float x = creatures[i].x;
            float z = creatures[i].z;
            int cell = ((int) (z * CELLS_PER_METRE) + 1) * columns + (int) (x * CELLS_PER_METRE) + 1;
            xs[i] = x;
            zs[i] = z;
            cells[i] = cell;
            starts[cell]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = 0; i < creatures.length; i++) {
            int place = --starts[cells[i]];
            sortedIndexes[place] = i;
            sortedXs[place] = xs[i];
            sortedZs[place] = zs[i];
        }
    }

    /** Fills {@link #found} with what an agent sees, itself included, and returns how many that is. */
    int search(int agent) {
        float x = xs[agent];
        float z = zs[agent];
        int count = 0;
        for (int row = -1; row <= 1; row++) {
            int middle = cells[agent] + row * columns;
            for (int i = starts[middle - 1], end = starts[middle + 2]; i < end; i++) {
                float dx = sortedXs[i] - x;
                float dz = sortedZs[i] - z;
                // A third of the candidates are in range, so a branch would often be mispredicted. The sign bit needs
                // none.
                found[count] = sortedIndexes[i];
                count += ~Float.floatToRawIntBits(RANGE * RANGE - (dx * dx + dz * dz)) >>> 31;
            }
        }
        return count;
    }
}
