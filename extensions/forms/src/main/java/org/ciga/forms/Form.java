package org.ciga.forms;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A body form, or an element of one, as its descriptor defines it. Immutable. */
public final class Form {
    final Tag descriptor;
    final List<Mount> mounts;
    final @Nullable Timeline timeline;
    final Map<String, Deed> deeds;

    /** The nodes of its tree, and its levels. */
    final int size;

    final int depth;

    /** The groups of the parts in its tree, each once. */
    final List<String> partGroups;

    private final List<Texture> textures;

    Form(Tag descriptor, List<Mount> mounts, @Nullable Timeline timeline, List<Texture> textures) {
        this.descriptor = descriptor;
        this.mounts = mounts;
        this.timeline = timeline;
        this.textures = textures;
        List<Form> parts =
                mounts.stream().map(Mount::form).filter(Objects::nonNull).toList();
        size = 1 + parts.stream().mapToInt(part -> part.size).sum();
        depth = 1 + parts.stream().mapToInt(part -> part.depth).max().orElse(0);
        partGroups = Stream.concat(
                        mounts.stream().filter(mount -> mount.form() != null).map(Mount::group),
                        parts.stream().flatMap(part -> part.partGroups.stream()))
                .filter(group -> !group.isEmpty())
                .distinct()
                .toList();
        deeds = CapabilityReader.read(descriptor, this);
    }

    /** Its name. */
    public String name() {
        return descriptor.text("name");
    }

    /** The group whose members it can replace; empty for none. */
    public String group() {
        return descriptor.text("group", "");
    }

    /** Whether it is a leaf, which has geometry. */
    public boolean isElement() {
        return timeline != null;
    }

    /** An element's key points, in the order of their times. A form that is no element has none. */
    public List<KeyPoint> keyPoints() {
        return timeline == null ? List.of() : timeline.keys();
    }

    /** An element's textures. */
    public List<Texture> textures() {
        return textures;
    }

    @Override
    public String toString() {
        return name();
    }
}
