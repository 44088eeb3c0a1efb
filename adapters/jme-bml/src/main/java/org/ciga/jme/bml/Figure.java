package org.ciga.jme.bml;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ciga.jme.Vectors;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Space;
import org.jspecify.annotations.Nullable;

/** A body's node as it is now. Movements are given in its own frame: x to its left, y up and z forward. */
final class Figure {
    final Spatial root;

    private final Map<Joint, List<String>> names;
    private final Map<String, Spatial> byName = new HashMap<>();
    private final Quaternion ownFrame = new Quaternion();

    Figure(Spatial root, Space space, @Nullable Vector3f forward, Map<Joint, List<String>> names) {
        this.root = root;
        this.names = names;
        Vector3f up = Vectors.toJme(space.toGame(new Vec3(0, 1, 0))).normalizeLocal();
        ownFrame.lookAt(forward != null ? forward : Vectors.toJme(space.toGame(new Vec3(0, 0, 1))), up);
        root.breadthFirstTraversal(spatial -> {
            if (spatial != root && spatial.getName() != null && spatial.getCullHint() != Spatial.CullHint.Always) {
                byName.putIfAbsent(plain(spatial.getName()), spatial);
            }
        });
    }

    private static String plain(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
    }

    List<String> names(Joint joint) {
        return names.getOrDefault(joint, List.of());
    }

    Optional<Spatial> find(Joint joint) {
        return names(joint).stream()
                .map(name -> byName.get(plain(name)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** From its own frame to the world's. */
    Quaternion toWorld() {
        return root.getWorldRotation().mult(ownFrame);
    }

    /** From its own frame to the one in which a spatial is placed. */
    Quaternion toParentOf(Spatial spatial) {
        Node parent = spatial.getParent();
        return parent == null ? toWorld() : parent.getWorldRotation().inverse().multLocal(toWorld());
    }

    /** The way from one of its spatials to an entity, in its own frame; empty once that is gone. */
    Optional<Vector3f> wayTo(Entity target, Spatial from) {
        return target.currentPosition()
                .map(place -> target.handle() instanceof Spatial spatial ? focus(spatial) : Vectors.toJme(place))
                .map(point -> toWorld().inverse().mult(point.subtract(from.getWorldTranslation())));
    }

    /** A figure is looked at in the face, and another thing in the middle. */
    private Vector3f focus(Spatial target) {
        Spatial seen = target;
        for (String name : names(Joint.HEAD)) {
            Spatial head = named(target, name);
            if (head != null) {
                seen = head;
                break;
            }
        }
        return seen.getWorldBound() == null
                ? seen.getWorldTranslation()
                : seen.getWorldBound().getCenter();
    }

    private static @Nullable Spatial named(Spatial spatial, String name) {
        if (spatial.getName() != null && plain(name).equals(plain(spatial.getName()))) {
            return spatial;
        }
        for (Spatial child : spatial instanceof Node node ? node.getChildren() : List.<Spatial>of()) {
            Spatial found = named(child, name);
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}
