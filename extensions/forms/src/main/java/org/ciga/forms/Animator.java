package org.ciga.forms;

import java.util.List;

/** Where one element of one body is on its time-line. */
final class Animator {
    final Timeline timeline;
    Timeline.State state;
    double time;
    int granularity;

    /** Whether an action has taken it, which lasts until that action's last animation of it has ended. */
    boolean isBusy;

    Animator(Timeline timeline) {
        this.timeline = timeline;
        state = timeline.states().get(0);
        time = state.time();
        granularity = timeline.granularity();
    }

    List<String> exits() {
        return isBusy
                ? List.of()
                : timeline.leaving(state).stream().map(Timeline.Animation::name).toList();
    }

    boolean canReach(String animation) {
        return timeline.wayThrough(state, animation).isPresent();
    }

    Pose pose() {
        return timeline.poseAt(time, granularity);
    }
}
