package org.ciga.physical;

import java.util.List;
import org.ciga.physical.internal.world.Census;
import org.ciga.physical.internal.world.WorldEntity;

/** All the populations of one game. */
record Populations(List<Population<?, ?>> all) implements Census {

    @Override
    public void refresh() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).refresh();
        }
    }

    @Override
    public void check(WorldEntity entity) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).check(entity.handle());
        }
    }

    @Override
    public void repopulate() {
        all.forEach(Population::repopulate);
    }
}
