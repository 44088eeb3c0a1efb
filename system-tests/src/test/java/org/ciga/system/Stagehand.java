package org.ciga.system;

import java.util.ArrayList;
import java.util.List;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.Cause;

/** Wraps the town's actions, and notes what CIGA calls on each performance and on the game's listeners. */
final class Stagehand {
    /** Such as {@code a Wait started}, {@code a Wait aborted: deadline} and {@code a released: withdrawn}. */
    final List<String> log = new ArrayList<>();

    /** For each performance, the first letters of its start, its abort and its end. */
    final List<StringBuilder> lives = new ArrayList<>();

    /** What the action {@code Point} does, in the one tick that it takes. */
    Runnable onPoint = () -> {};

    PhysicalBuilder game() {
        return Town.bridges()
                .action("MoveTo", call -> noted(call, Town.moveTo(call)))
                .action("Wait", call -> noted(call, Town.lasting(call)))
                .action("Dance", call -> noted(call, Town.lasting(call)))
                .action("Say", call -> noted(call, Town.lasting(call)))
                .action("Point", call -> Actions.instant(() -> onPoint.run()))
                .onEmbodied(body -> log.add(body.entity().id() + " embodied"))
                .onReleased((body, reason) -> log.add(body.entity().id() + " released: " + reason.code()));
    }

    Action noted(ActionCall call, Action action) {
        String name = call.actor().id() + " " + call.type().name();
        StringBuilder life = new StringBuilder();
        lives.add(life);
        return new Action() {
            @Override
            public Check checkPreconditions() {
                Check check = action.checkPreconditions();
                if (check instanceof Check.Passed) {
                    note("started");
                }
                return check;
            }

            @Override
            public Step body(double seconds) {
                return action.body(seconds);
            }

            @Override
            public Check checkEffects() {
                return action.checkEffects();
            }

            @Override
            public void onAborted(Cause cause) {
                note("aborted: " + cause.code());
                action.onAborted(cause);
            }

            @Override
            public void onEnded() {
                note("ended");
            }

            private void note(String what) {
                log.add(name + " " + what);
                life.append(what.charAt(0));
            }
        };
    }
}
