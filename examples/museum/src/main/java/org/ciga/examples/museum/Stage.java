package org.ciga.examples.museum;

import com.jme3.scene.Spatial;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.ciga.examples.museum.bridge.MuseumBridge;
import org.ciga.examples.museum.game.Museum;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Pace;
import org.ciga.forms.FormException;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/** The museum with CIGA embedded in it, and its own account of what happens. */
final class Stage implements AutoCloseable {
    static final float TICK_SECONDS = 0.1f;

    final Museum museum;
    final MuseumBridge bridge;
    BiConsumer<Entity, String> subtitles = (speaker, said) -> {};

    private final Narrator narrator;
    private final Map<Entity, String> saying = new HashMap<>();
    private String form = "";
    private boolean hasOpened;
    private @Nullable Spatial visited;

    Stage(
            long seed,
            @Nullable Path ownForms,
            List<String> displays,
            Narrator narrator,
            Function<PhysicalBuilder, PhysicalInterface> opening) {
        this.narrator = narrator;
        museum = new Museum(seed);
        try {
            bridge = new MuseumBridge(museum, ownForms, displays, this::caption, this::tell, opening);
        } catch (FormException mistake) {
            throw new CommandFailure(String.valueOf(mistake.getMessage()));
        }
    }

    private void tell(String who, String verb, String text) {
        narrator.tell(bridge.ciga.time(), who, verb, text);
    }

    private void caption(Entity speaker, String said) {
        subtitles.accept(speaker, said);
        String before = said.isEmpty() ? saying.remove(speaker) : saying.put(speaker, said);
        if (said.isEmpty() && before != null) {
            tell(speaker.id(), "says", '"' + before + '"');
        }
    }

    /** The game's part of a frame, which follows CIGA's. */
    void step(float seconds) {
        museum.step(seconds);
        hasOpened |= !museum.world().isEmpty();
        Spatial now = museum.visited();
        if (visited != null && !visited.equals(now)) {
            tell("user", "leaves", "the " + visited.getName());
        }
        if (now != null && !now.equals(visited)) {
            tell("user", "is", "at the " + now.getName());
        }
        visited = now;
        if (!form.equals(bridge.guidesForm())) {
            form = bridge.guidesForm();
            tell("guide", "becomes", form);
        }
    }

    /** Runs with no window, no OpenGL and no native code, and with no pace at full speed. */
    void runUntil(BooleanSupplier isOver, @Nullable Pace pace) throws InterruptedException {
        while (!isOver.getAsBoolean()) {
            if (pace != null) {
                pace.awaitTick();
            } else if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            tick();
        }
    }

    /** One frame with no window. */
    void tick() {
        if (bridge.ciga.update(TICK_SECONDS)) {
            step(TICK_SECONDS);
        }
        museum.root.updateLogicalState(TICK_SECONDS);
        museum.root.updateGeometricState();
    }

    /** Whether a visit has ended. */
    boolean hasClosed() {
        return hasOpened && museum.world().isEmpty();
    }

    void conclude() {
        narrator.conclude(bridge.office.formsShown(), bridge.ciga.time().tick());
    }

    @Override
    public void close() {
        bridge.ciga.close();
    }
}
