package org.ciga.jme;

import com.jme3.anim.AnimComposer;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Actions that play the clips, or the named actions, of an {@link AnimComposer} on a body's spatial or under it.
 *
 * <p>They fail as {@code unknown-animation}, with the names that there are, and as {@code interrupted} if another
 * animation takes their place. However they end, what was looping on that layer before plays again.
 *
 * <p>Use them on the render thread only.
 */
public final class Animations {

    private Animations() {}

    /** Plays a clip once on the default layer, and succeeds at its end. */
    public static Action play(Entity body, String clip) {
        return play(body, clip, AnimComposer.DEFAULT_LAYER);
    }

    /** Plays a clip once on a layer, and succeeds at its end. */
    public static Action play(Entity body, String clip, String layer) {
        return new Playing(body, clip, layer, false);
    }

    /** Loops a clip on the default layer until it is ended, as a walk cycle {@linkplain Action#alongside beside} a move. */
    public static Action loop(Entity body, String clip) {
        return loop(body, clip, AnimComposer.DEFAULT_LAYER);
    }

    /** Loops a clip on a layer until it is ended. */
    public static Action loop(Entity body, String clip, String layer) {
        return new Playing(body, clip, layer, true);
    }

    private static @Nullable AnimComposer composerOf(Spatial spatial) {
        AnimComposer composer = spatial.getControl(AnimComposer.class);
        if (spatial instanceof Node node) {
            for (int i = 0; composer == null && i < node.getQuantity(); i++) {
                composer = composerOf(node.getChild(i));
            }
        }
        return composer;
    }

    private static final class Playing implements Action {
        private final @Nullable AnimComposer composer;
        private final String clip;
        private final String layerName;
        private final boolean loops;
        private @Nullable Playback playback;

        Playing(Entity body, String clip, String layerName, boolean loops) {
            composer = composerOf(body.handle(Spatial.class));
            this.clip = Objects.requireNonNull(clip);
            this.layerName = Objects.requireNonNull(layerName);
            this.loops = loops;
        }

        @Override
        public Check checkPreconditions() {
            if (composer == null) {
                return Check.fail("unknown-animation", "the body has no AnimComposer, and so no animations");
            } else if (!composer.hasAnimClip(clip) && !composer.hasAction(clip)) {
                return unknown("clip", clip, composer.getAnimClipsNames());
            } else if (!composer.getLayerNames().contains(layerName)) {
                return unknown("layer", layerName, composer.getLayerNames());
            }
            return Check.pass();
        }

        private static Check unknown(String kind, String name, Set<String> names) {
            return Check.fail(
                    "unknown-animation", "the body has no " + kind + " '" + name + "'; it has " + new TreeSet<>(names));
        }

        @Override
        public Step body(double seconds) {
            if (playback == null) {
                playback = new Playback(Objects.requireNonNull(composer), clip, layerName, loops);
                playback.start();
            }
            if (playback.isCurrent()) {
                return loops ? Step.running() : Step.running(playback.progress());
            }
            return playback.hasFinished()
                    ? Step.done()
                    : Step.fail("interrupted", "another animation took the place of '" + clip + "'");
        }

        @Override
        public void onEnded() {
            if (playback != null) {
                playback.stop();
            }
        }
    }
}
