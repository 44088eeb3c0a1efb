package org.ciga.jme.forms;

import com.jme3.scene.Node;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ciga.forms.Avatar;
import org.ciga.forms.Form;
import org.ciga.forms.Part;
import org.jspecify.annotations.Nullable;

/** The nodes of one body. A part's node is placed once, so that the game is free to move it afterwards. */
final class Figure {
    private final Avatar avatar;
    private final Node body;
    private final Function<Form, Model> models;
    private final Map<Part, Drawn> drawn = new HashMap<>();
    private long shownVersion = -1;

    /** The two nodes are one, unless the part's name is not that of its group. */
    private record Drawn(
            Node outer, Node inner, Frame inside, @Nullable Shape shape) {}

    Figure(Avatar avatar, Node body, Function<Form, Model> models) {
        this.avatar = avatar;
        this.body = body;
        this.models = models;
    }

    void follow() {
        if (shownVersion != avatar.version()) {
            shownVersion = avatar.version();
            keepOnly(avatar.parts().collect(Collectors.toSet()));
            avatar.root().ifPresent(root -> show(root, body, Frame.PLAIN));
        }
    }

    void takeDown() {
        keepOnly(Set.of());
    }

    private void keepOnly(Set<Part> parts) {
        drawn.forEach((part, nodes) -> {
            if (!parts.contains(part)) {
                nodes.outer.removeFromParent();
            }
        });
        drawn.keySet().retainAll(parts);
    }

    private void show(Part part, Node parent, Frame frame) {
        Drawn nodes = drawn.computeIfAbsent(part, any -> draw(part, frame));
        // Detached and not culled, so that it is no part of the body's bound, and stops no ray.
        if (!part.isOn()) {
            nodes.outer.removeFromParent();
            return;
        }
        parent.attachChild(nodes.outer);
        if (nodes.shape != null) {
            nodes.shape.show(part.pose());
        }
        part.children().forEach(below -> show(below, nodes.inner, nodes.inside));
    }

    private Drawn draw(Part part, Frame frame) {
        Node inner = new Node(part.name());
        Node outer = inner;
        if (!part.group().isEmpty() && !part.group().equalsIgnoreCase(part.name())) {
            outer = new Node(part.group());
            outer.attachChild(inner);
        }
        Frame inside = frame.place(outer, part.placement());
        Shape shape = part.form().isElement() ? new Shape(models.apply(part.form()), inside) : null;
        if (shape != null) {
            inner.attachChild(shape.node);
        }
        return new Drawn(outer, inner, inside, shape);
    }
}
