package org.ciga.system;

import java.util.List;
import java.util.Locale;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.Percepts;
import org.ciga.physical.sensing.Sensor;

/** Short ways to say what a puppet perceived. */
final class Seen {
    private Seen() {}

    static PerceivedObject object(Rig.Puppet puppet, String id) {
        return puppet.view().object(id).orElseThrow(() -> new AssertionError(id + " is not in " + puppet.view()));
    }

    /** The ids in its view but its own, nearest first. */
    static List<String> ids(Rig.Puppet puppet) {
        return puppet.view().objects().stream().map(PerceivedObject::id).toList();
    }

    /** The last tick's changes to other objects, as in {@code "door changed"}. */
    static List<String> changes(Rig.Puppet puppet) {
        return puppet.last().objects().stream()
                .filter(percept -> !percept.id().equals(puppet.body.id()))
                .map(percept -> percept.id() + " " + percept.change().name().toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The classes of all its events so far. */
    static List<String> events(Rig.Puppet puppet) {
        return puppet.all(Percepts::events).stream()
                .map(event -> event.type().name())
                .toList();
    }

    /** Adds a person of the town, with these sensors in place of the usual ones, and takes the body. */
    static Rig.Puppet by(Rig rig, String id, Town.Person person, Sensor... sensors) {
        rig.game.embodiment(rig.add(person, id)).useSensors(sensors);
        return rig.embody(id);
    }
}
