package org.ciga.libgdx.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.Family;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.ciga.libgdx.FlatPopulation;
import org.ciga.libgdx.Pose;

/**
 * The entities of an Ashley engine. One becomes CIGA's in the next update after it is added, by when it has its
 * components. It is removed at once, before a pooled engine resets it, and is a new entity when that hands it out again.
 */
public final class Entities extends FlatPopulation<Entity, Entities> {
    /** Ahead of the game's listeners, which may destroy what bridges and actions read. */
    private static final int FIRST = Integer.MIN_VALUE;

    private final Engine engine;
    private final Set<Entity> present = new HashSet<>();

    /** Those of which the rules must be asked. */
    private final Set<Entity> pending = new LinkedHashSet<>();

    private boolean isInGame;

    /** Follows an engine. The pose says which components hold an entity's place. */
    public Entities(Engine engine, Pose<Entity> pose) {
        super(Entity.class, pose);
        this.engine = Objects.requireNonNull(engine);
        EntityListener listener = new EntityListener() {
            @Override
            public void entityAdded(Entity entity) {
                present.add(entity);
                pending.add(entity);
            }

            @Override
            public void entityRemoved(Entity entity) {
                present.remove(entity);
                pending.remove(entity);
                if (isInGame) {
                    depart(entity);
                }
            }
        };
        for (int i = 0; i < engine.getEntities().size(); i++) {
            listener.entityAdded(engine.getEntities().get(i));
        }
        engine.addEntityListener(FIRST, listener);
    }

    /** Makes the members of a family entities of an ontology class, from when they join it until they leave it. */
    public Entities classify(Family family, String objectClass) {
        classify(family::matches, objectClass);
        engine.addEntityListener(family, FIRST, new EntityListener() {
            @Override
            public void entityAdded(Entity entity) {
                pending.add(entity);
            }

            @Override
            public void entityRemoved(Entity entity) {
                if (isInGame && !entity.isRemoving() && isOfClass(entity, objectClass)) {
                    depart(entity);
                    pending.add(entity);
                }
            }
        });
        return this;
    }

    private boolean isOfClass(Entity entity, String objectClass) {
        return ciga().entity(entity)
                .filter(known -> known.type().equals(ciga().schema().concept(objectClass)))
                .isPresent();
    }

    @Override
    protected void survey() {
        isInGame = true;
        if (pending.isEmpty()) {
            return;
        }
        List<Entity> batch = List.copyOf(pending);
        pending.clear();
        for (Entity entity : batch) {
            if (ciga().entity(entity).isPresent()) {
                arrive(entity);
            } else {
                renew(entity);
            }
        }
    }

    @Override
    protected boolean holds(Entity entity) {
        return present.contains(entity) && !entity.isScheduledForRemoval();
    }

    @Override
    protected String nameOf(Entity entity) {
        StringBuilder name = new StringBuilder("an entity with");
        for (int i = 0; i < entity.getComponents().size(); i++) {
            name.append(' ').append(entity.getComponents().get(i).getClass().getSimpleName());
        }
        return name.toString();
    }
}
