package org.ciga.forms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of one body's tree. Change it through its {@link Avatar}, and use it on the game thread only. */
public final class Part {
    final Avatar avatar;
    final Mount mount;
    final @Nullable Part parent;
    final List<Part> children = new ArrayList<>();

    /** Null unless it is an element. */
    final @Nullable Animator animator;

    private final Form form;
    private final String name;
    boolean isOn;

    /** The capabilities that it can act on now, each with the parts that it takes. */
    Map<String, Set<Part>> ready = Map.of();

    Part(Avatar avatar, @Nullable Part parent, Mount mount, Form form, String name) {
        this.avatar = avatar;
        this.parent = parent;
        this.mount = mount;
        this.form = form;
        this.name = name;
        isOn = parent == null || parent.isOn;
        animator = form.timeline == null ? null : new Animator(form.timeline);
        for (Mount below : form.mounts) {
            if (below.form() != null) {
                children.add(new Part(avatar, this, below, below.form(), below.name()));
            }
        }
    }

    static Part rootOf(Avatar avatar, Form form) {
        return new Part(avatar, null, new Mount(form.name(), "", Placement.NONE, form), form, form.name());
    }

    /** The first of that name, or else the first of that group. */
    static <T> Optional<T> pick(List<T> among, String wanted, Function<T, String> name, Function<T, String> group) {
        return Stream.of(name, group)
                .flatMap(key -> among.stream()
                        .filter(each -> !wanted.isEmpty() && key.apply(each).equals(wanted)))
                .findFirst();
    }

    Optional<Part> below(List<String> way) {
        Optional<Part> part = Optional.of(this);
        for (String step : way) {
            part = part.flatMap(above -> pick(above.children, step, Part::name, Part::group));
        }
        return part;
    }

    /** Its name, which no other part of its parent has. */
    public String name() {
        return name;
    }

    /** The names from the root down to it, such as {@code Human.Head.lower}. */
    public String path() {
        return parent == null ? name : parent.path() + "." + name;
    }

    /** The group whose members can replace it; empty for none. */
    public String group() {
        return mount.group();
    }

    /** What it was made from. */
    public Form form() {
        return form;
    }

    /** Whether it is what its parent's descriptor puts there, and so was neither added nor swapped in. */
    public boolean isOriginal() {
        return form == mount.form();
    }

    /** Where it lies in its parent. */
    public Placement placement() {
        return mount.placement();
    }

    /** The parts directly under it. */
    public List<Part> children() {
        return Collections.unmodifiableList(children);
    }

    /** It and all under it, each before its own parts. */
    public Stream<Part> tree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Part::tree));
    }

    /** Whether it is on. One that is off is not drawn, and gives the body nothing. */
    public boolean isOn() {
        return isOn;
    }

    /** Its own capabilities that the body can act on now. */
    public List<String> capabilities() {
        return List.copyOf(ready.keySet());
    }

    /** The animations that may be triggered now; none unless it is an element that is on, and at rest in a state. */
    public List<String> possibleAnimations() {
        return animator == null || !isOn ? List.of() : animator.exits();
    }

    /**
     * The state that an element is in, or that the animation under way has left.
     *
     * @throws IllegalStateException if it is no element
     */
    public String state() {
        return animator().state.name();
    }

    /**
     * How an element looks now.
     *
     * @throws IllegalStateException if it is no element
     */
    public Pose pose() {
        return animator().pose();
    }

    Animator animator() {
        if (animator == null) {
            throw new IllegalStateException(path() + " is no element");
        }
        return animator;
    }

    Part requireParent() {
        if (parent == null) {
            throw new Refusal("whole-body", name + " is the whole body; adopt another form in its place");
        }
        return parent;
    }

    @Override
    public String toString() {
        return path();
    }
}
