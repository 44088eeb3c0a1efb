package org.ciga.physical.internal.observing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ciga.ontology.Vec3;
import org.ciga.physical.internal.world.Faults;
import org.ciga.physical.world.Space;
import org.ciga.physical.world.Wall;
import org.ciga.transport.internal.journal.Journal;
import org.jspecify.annotations.Nullable;

/** Asks the game for its walls, and keeps them as a map draws them. */
final class WallSurvey {
    private final @Nullable Supplier<List<Wall>> wallsOfGame;
    private final Space space;
    private final Faults faults;

    private float[] walls = {};
    private float[] wallHeights = {};
    private float[] windows = {};

    WallSurvey(@Nullable Supplier<List<Wall>> wallsOfGame, Space space, Faults faults) {
        this.wallsOfGame = wallsOfGame;
        this.space = space;
        this.faults = faults;
    }

    void writeChanges(Journal journal) {
        float[] wallsBefore = walls;
        float[] heightsBefore = wallHeights;
        float[] windowsBefore = windows;
        faults.contain("the game's walls", this::read);
        if (!Arrays.equals(wallsBefore, walls)) {
            journal.walls(walls);
        }
        if (!Arrays.equals(heightsBefore, wallHeights)) {
            journal.wallHeights(wallHeights);
        }
        if (!Arrays.equals(windowsBefore, windows)) {
            journal.windows(windows);
        }
    }

    void writeAll(Journal journal) {
        journal.walls(walls);
        journal.wallHeights(wallHeights);
        journal.windows(windows);
    }

    private void read() {
        if (wallsOfGame == null) {
            return;
        }
        Map<Boolean, List<Wall>> given =
                wallsOfGame.get().stream().collect(Collectors.partitioningBy(Wall::isSeeThrough));
        walls = endsOf(given.getOrDefault(false, List.of()));
        wallHeights = heightsOf(given.getOrDefault(false, List.of()));
        windows = endsOf(given.getOrDefault(true, List.of()));
    }

    private float[] heightsOf(List<Wall> given) {
        float[] heights = new float[2 * given.size()];
        boolean areLevel = true;
        for (int i = 0; i < heights.length; i++) {
            Wall wall = given.get(i / 2);
            heights[i] =
                    (float) space.toMetres(i % 2 == 0 ? wall.from() : wall.to()).y();
            areLevel &= heights[i] == 0;
        }
        return areLevel ? new float[0] : heights;
    }

    private float[] endsOf(List<Wall> given) {
        float[] ends = new float[4 * given.size()];
        int at = 0;
        for (Wall wall : given) {
            for (Vec3 end : List.of(space.toMetres(wall.from()), space.toMetres(wall.to()))) {
                if (!Float.isFinite((float) end.length())) {
                    throw new IllegalArgumentException(wall + " has an end that is not finite");
                }
                ends[at++] = (float) end.x();
                ends[at++] = (float) end.z();
            }
        }
        return ends;
    }
}
