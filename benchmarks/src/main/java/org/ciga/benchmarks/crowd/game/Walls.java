package org.ciga.benchmarks.crowd.game;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Straight walls, and the game's test for a line of sight: a walk through the cells of a grid that lists them. */
public final class Walls {
    private static final double SQUARE_METRES_EACH = 250;
    private static final double LENGTH_METRES = 10;
    private static final double CELL_METRES = 8;

    private final Wall[] all;
    private final int columns;
    private final Wall[][] cells;

    private record Wall(double x, double z, double dx, double dz) {
        boolean crosses(double fromX, double fromZ, double toX, double toZ) {
            if ((dx * (fromZ - z) > dz * (fromX - x)) == (dx * (toZ - z) > dz * (toX - x))) {
                return false;
            }
            double rayX = toX - fromX;
            double rayZ = toZ - fromZ;
            return (rayX * (z - fromZ) > rayZ * (x - fromX)) != (rayX * (z + dz - fromZ) > rayZ * (x + dx - fromX));
        }
    }

    public Walls(Scene scene, long seed) {
        // Split, or the walls would start where the creatures of the same seed stand.
        SplittableRandom random = new SplittableRandom(seed).split();
        double side = scene.side();
        all = new Wall[(int) (side * side / SQUARE_METRES_EACH)];
        Arrays.setAll(all, i -> {
            double angle = random.nextDouble(2 * Math.PI);
            return new Wall(
                    random.nextDouble(side),
                    random.nextDouble(side),
                    LENGTH_METRES * Math.cos(angle),
                    LENGTH_METRES * Math.sin(angle));
        });
        columns = (int) (side / CELL_METRES) + 1;
        cells = new Wall[columns * columns][];
        Arrays.fill(cells, new Wall[0]);
        for (Wall wall : all) {
            index(wall);
        }
    }

    private void index(Wall wall) {
        for (int column = cell(Math.min(wall.x, wall.x + wall.dx));
                column <= cell(Math.max(wall.x, wall.x + wall.dx));
                column++) {
            for (int row = cell(Math.min(wall.z, wall.z + wall.dz));
                    row <= cell(Math.max(wall.z, wall.z + wall.dz));
                    row++) {
                Wall[] known = cells[column * columns + row];
                Wall[] more = Arrays.copyOf(known, known.length + 1);
                more[known.length] = wall;
                cells[column * columns + row] = more;
            }
        }
    }

    private int cell(double coordinate) {
        return Math.max(0, Math.min(columns - 1, (int) (coordinate / CELL_METRES)));
    }

    public int count() {
        return all.length;
    }

    /** Whether a wall stands between two points. It looks only in the cells that the line passes through. */
    public boolean block(double fromX, double fromZ, double toX, double toZ) {
        int column = cell(fromX);
        int row = cell(fromZ);
        int lastColumn = cell(toX);
        int lastRow = cell(toZ);
        double perColumn = CELL_METRES / Math.abs(toX - fromX);
        double perRow = CELL_METRES / Math.abs(toZ - fromZ);
        // The shares of the line at which it leaves its column, and its row.
        double columnEnds = Math.abs((toX > fromX ? column + 1 : column) - fromX / CELL_METRES) * perColumn;
        double rowEnds = Math.abs((toZ > fromZ ? row + 1 : row) - fromZ / CELL_METRES) * perRow;
        while (!anyCrosses(cells[column * columns + row], fromX, fromZ, toX, toZ)) {
            if (column != lastColumn && (row == lastRow || columnEnds < rowEnds)) {
                column += Integer.signum(lastColumn - column);
                columnEnds += perColumn;
            } else if (row != lastRow) {
                row += Integer.signum(lastRow - row);
                rowEnds += perRow;
            } else {
                return false;
            }
        }
        return true;
    }

    /** The same answer as {@link #block}, by trying every wall. */
    public boolean blockByBruteForce(Creature from, Creature to) {
        return anyCrosses(all, from.x, from.z, to.x, to.z);
    }

    private static boolean anyCrosses(Wall[] walls, double fromX, double fromZ, double toX, double toZ) {
        for (Wall wall : walls) {
            if (wall.crosses(fromX, fromZ, toX, toZ)) {
                return true;
            }
        }
        return false;
    }
}
