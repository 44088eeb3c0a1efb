package org.ciga.forms;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.ciga.physical.acting.Step;

/** Plays animations of one element, one after the other. One that is cut short leaves it in the state that it left. */
final class Playing implements Doing {
    /** So that ticks whose lengths add up to an animation's end it, whatever the rounding. */
    private static final double ROUNDING = 1e-6;

    private final Part element;
    private final Animator animator;
    private final Deque<Timeline.Animation> left;
    private final Timeline.State first;
    private boolean holds;
    private double elapsed;

    private Playing(Part element, List<Timeline.Animation> animations) {
        this.element = element;
        animator = element.animator();
        first = animator.state;
        left = new ArrayDeque<>(animations);
    }

    /** Plays an animation that leaves the element's state. */
    static Playing directly(Part element, String name) {
        Playing playing = byAnyWay(element, name);
        if (playing.left.size() > 1) {
            throw wrongState(element, name);
        }
        return playing;
    }

    /** Plays an animation, after any that it takes to reach a state which it leaves. */
    static Playing byAnyWay(Part element, String name) {
        Animator animator = element.animator;
        if (animator == null) {
            throw new Refusal("not-an-element", element + " is made of parts, and only an element has animations");
        }
        if (!animator.timeline.names().contains(name)) {
            throw new Refusal(
                    "unknown-animation",
                    element + " has no animation " + Refusal.quote(name) + "; it has "
                            + Refusal.list(animator.timeline.names()));
        }
        if (!element.isOn) {
            throw new Refusal("turned-off", element + " is turned off");
        }
        if (animator.isBusy) {
            throw new Refusal("busy", element + " is in the middle of an animation");
        }
        return new Playing(
                element,
                animator.timeline.wayThrough(animator.state, name).orElseThrow(() -> wrongState(element, name)));
    }

    private static Refusal wrongState(Part element, String name) {
        return new Refusal(
                "wrong-state",
                element + " is in the state " + element.state() + ", which " + name + " does not leave; these do: "
                        + Refusal.list(element.possibleAnimations()));
    }

    /** Keeps other actions from the element until this stops. */
    Playing hold() {
        holds = true;
        animator.isBusy = true;
        element.avatar.tell(element);
        return this;
    }

    @Override
    public Step step(double seconds) {
        elapsed += seconds;
        while (!left.isEmpty() && elapsed + ROUNDING >= left.element().seconds()) {
            elapsed = Math.max(0, elapsed - left.element().seconds());
            animator.state = left.remove().to();
            element.avatar.tell(element);
        }
        if (left.isEmpty()) {
            return Step.done();
        }
        Timeline.Animation now = left.element();
        double share = elapsed / now.seconds();
        animator.time = now.start() + share * (now.end() - now.start());
        element.avatar.version++;
        return Step.running(share);
    }

    @Override
    public void stop() {
        if (holds) {
            holds = false;
            animator.isBusy = false;
            animator.time = animator.state.time();
            element.avatar.tell(element);
            if (!animator.timeline.leads(animator.state, first)) {
                element.avatar.reassess();
            }
        }
    }
}
