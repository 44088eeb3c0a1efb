package org.ciga.forms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/**
 * One body's tree of parts. The game may change it as a mind does, on the game thread. A change that cannot be made
 * throws {@link IllegalArgumentException}, and changes nothing. What needed a part that a change takes away is aborted as
 * {@code limb-removed}.
 */
public final class Avatar {
    final Forms<?> forms;
    final Embodiment body;
    final Map<Part, Entity> partEntities = new LinkedHashMap<>();

    /** The animations and capabilities under way, with the parts that each takes. */
    final Map<ActionCall, Set<Part>> underWay = new LinkedHashMap<>();

    long version;
    private long generation;
    private final Sensor proprioception;
    private @Nullable Part root;
    private List<Sensor> sensors = List.of();
    private List<String> axes = List.of();

    Avatar(Forms<?> forms, Embodiment body) {
        this.forms = forms;
        this.body = body;
        proprioception = new Proprioception(this);
    }

    /** The body, which stays the same entity through every change. */
    public Entity entity() {
        return body.entity();
    }

    /** The root of its tree; empty until it adopts a form. */
    public Optional<Part> root() {
        return Optional.ofNullable(root);
    }

    /** All its parts, each before those under it. */
    public Stream<Part> parts() {
        return root().stream().flatMap(Part::tree);
    }

    /** The part at a path such as {@code Human.Head.lower}, in which a group may stand for its member. */
    public Part part(String path) {
        List<String> names = List.of(path.split("\\.", FormReader.MOST_LEVELS + 1));
        return root().filter(top -> top.name().equals(names.get(0)))
                .flatMap(top -> top.below(names.subList(1, names.size())))
                .orElseThrow(() -> new Refusal(
                        "unknown-part",
                        "the body has no part " + Refusal.quote(path) + "; it has "
                                + Refusal.list(parts().map(Part::path).toList())));
    }

    /** Those of {@code x}, {@code y} and {@code z} along which its parts let it move. The game's legs are to heed them. */
    public List<String> allowedMotions() {
        return axes;
    }

    /** A count that rises whenever it looks different, so that an engine can pass over a body at rest. */
    public long version() {
        return version;
    }

    /** Replaces its whole tree with that of a form on offer which has no group. */
    public void adoptForm(String formName) {
        Form form = forms.offered(formName);
        if (!form.group().isEmpty()) {
            throw new Refusal(
                    "not-a-body", form + " is a part, of the group " + form.group() + "; swap it in, or add it");
        }
        Part old = root;
        root = Part.rootOf(this, form);
        settle("the body took the form " + form, () -> root = old);
    }

    /**
     * Adds a form on offer under a part, or puts back a part of that name which was removed from there. It goes to the first
     * free place of its group, or else to the parent's origin.
     */
    public Part addPart(String parentPath, String formName) {
        Part parent = part(parentPath);
        Part branch = Grafts.branch(parent, formName);
        parent.children.add(branch);
        settle(branch + " was added", () -> parent.children.remove(branch));
        return branch;
    }

    /** Removes a part, and all under it. */
    public void removePart(String path) {
        Part part = part(path);
        List<Part> siblings = part.requireParent().children;
        int index = siblings.indexOf(part);
        siblings.remove(index);
        settle(part + " was removed", () -> siblings.add(index, part));
    }

    /** Replaces a part with a form on offer of its group, or with the part that was first there. */
    public Part swapPart(String path, String formName) {
        Part old = part(path);
        Part replacement = Grafts.replacement(old, formName);
        List<Part> siblings = old.requireParent().children;
        int index = siblings.indexOf(old);
        siblings.set(index, replacement);
        settle(old + " was swapped for " + replacement.name(), () -> siblings.set(index, old));
        return replacement;
    }

    /** Turns off a part, and all under it. */
    public void turnPartOff(String path) {
        Part part = part(path);
        turn(part.tree().toList(), false, part + " was turned off");
    }

    /** Turns on a part, all under it, and those that it hangs from. */
    public void turnPartOn(String path) {
        Part part = part(path);
        List<Part> reached = new ArrayList<>(part.tree().toList());
        for (Part above = part.parent; above != null; above = above.parent) {
            reached.add(above);
        }
        turn(reached, true, part + " was turned on");
    }

    private void turn(List<Part> reached, boolean on, String what) {
        List<Part> turned = reached.stream().filter(part -> part.isOn != on).toList();
        turned.forEach(part -> part.isOn = on);
        settle(what, () -> turned.forEach(part -> part.isOn = !on));
    }

    /** Has each element at or under a part go from one key point to the next in so many steps; with 0, in every tick. */
    public void setGranularity(String path, int steps) {
        if (steps < 0 || steps > 1000) {
            throw new IllegalArgumentException("a granularity must be from 0 to 1000, not " + steps);
        }
        part(path).tree().filter(part -> part.animator != null).forEach(element -> {
            element.animator().granularity = steps;
            tell(element);
        });
    }

    /** Has the mind told of a part's attributes. */
    void tell(Part part) {
        version++;
        forms.game().changed(part);
    }

    /** Works out its capabilities anew, as when an element has gone to a state from which there is no way back. */
    void reassess() {
        root().ifPresent(
                        new Readiness(forms.game().schema(), Set.copyOf(body.actions()), Set.copyOf(body.resources()))
                                ::assess);
        partEntities.keySet().forEach(forms.game()::changed);
    }

    /** Brings the body in line with its tree. The game's own code, such as {@code onAborted}, runs only at the end. */
    void settle(String what, Runnable undo) {
        Gifts.Gift gift = forms.gifts().of(parts());
        try {
            takeSensors(gift);
        } catch (Refusal refusal) {
            undo.run();
            throw refusal;
        }
        axes = gift.axes();
        Set<String> actions = forms.gifts().actions(body.actions(), gift);
        Set<String> resources = forms.gifts().resources(body.resources(), gift);
        root().ifPresent(new Readiness(forms.game().schema(), actions, resources)::assess);
        showParts();
        Reason cause = new Reason("limb-removed", what);
        List<ActionCall> maimed = underWay.entrySet().stream()
                .filter(entry ->
                        !entry.getValue().stream().allMatch(part -> part.isOn && partEntities.containsKey(part)))
                .map(Map.Entry::getKey)
                .toList();
        long settled = ++generation;
        body.useResources(resources, cause);
        // An onAborted may have changed the tree again.
        if (generation == settled) {
            body.useActions(actions, cause);
        }
        maimed.forEach(call -> call.abort(cause));
    }

    private void takeSensors(Gifts.Gift gift) {
        if (entity().isRemoved()) {
            throw new Refusal("body-removed", entity() + " has been removed");
        }
        if (root != null && (parts().count() > FormReader.MOST_PARTS || levels(root) > FormReader.MOST_LEVELS)) {
            throw new Refusal(
                    "too-large",
                    "a body may have at most " + FormReader.MOST_PARTS + " parts, in " + FormReader.MOST_LEVELS
                            + " levels");
        }
        Set<Sensor> gamesOwn = Gifts.replace(body.sensors(), sensors, List.of());
        List<Sensor> given = Stream.concat(gift.sensors().stream(), Stream.of(proprioception))
                .filter(sensor -> !gamesOwn.contains(sensor))
                .toList();
        try {
            body.useSensors(Stream.concat(gamesOwn.stream(), given.stream()).toArray(Sensor[]::new));
        } catch (IllegalArgumentException e) {
            throw new Refusal("unfit-sensors", String.valueOf(e.getMessage()));
        }
        sensors = given;
    }

    private static int levels(Part part) {
        return 1 + part.children.stream().mapToInt(Avatar::levels).max().orElse(0);
    }

    private void showParts() {
        PhysicalInterface game = forms.game();
        List<Part> now = parts().toList();
        Set<Part> gone = new HashSet<>(partEntities.keySet());
        now.forEach(gone::remove);
        List.copyOf(partEntities.keySet()).stream().filter(gone::contains).forEach(part -> {
            partEntities.remove(part);
            game.remove(part);
        });
        for (Part part : now) {
            if (partEntities.containsKey(part)) {
                game.changed(part);
            } else {
                String type = part.animator != null ? "FormElement" : part.parent != null ? "SubForm" : "BodyPart";
                partEntities.put(part, game.prepare(part).as(Terms.iri(type)).add());
            }
        }
        game.changed(entity());
        version++;
    }
}
