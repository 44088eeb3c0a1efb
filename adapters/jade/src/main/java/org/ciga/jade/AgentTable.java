package org.ciga.jade;

import jade.core.AgentContainer;
import jade.util.leap.HashMap;
import jade.util.leap.Map;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A container's table of its agents. JADE 4.3 reads its own under the table's lock, but writes it without. So two agents
 * that end at once, as they do when a game closes, can corrupt it, and the container then fails to stop.
 */
final class AgentTable extends HashMap {
    private static final long serialVersionUID = 1;

    /** For a container that is starting. Another version of JADE keeps the table that it has. */
    static void install(AgentContainer container) {
        try {
            Object holder = field(container, "localAgents").get(container);
            Field agents = field(holder, "agents");
            Map unsafe = (Map) agents.get(holder);
            AgentTable table = new AgentTable();
            for (Object name : unsafe.keySet().toArray()) {
                table.put(name, unsafe.get(name));
            }
            agents.set(holder, table);
        } catch (ReflectiveOperationException | ClassCastException anotherVersion) {
            // Its insides are not known, and nor is the fault.
        }
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    @Override
    public synchronized @Nullable Object put(Object name, Object row) {
        return super.put(name, row);
    }

    @Override
    public synchronized @Nullable Object remove(Object name) {
        return super.remove(name);
    }
}
