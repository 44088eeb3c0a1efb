package org.ciga.mcp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Concept;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;

/** The actions that calls have begun, and what the model is told of their ends. */
final class Deeds {
    private final Body body;
    private final Narrator narrator;
    private final double patience;
    private final Map<String, Deed> pending = new LinkedHashMap<>();

    private final class Deed implements Tool.Task {
        final Call call;
        final Concept type;
        final ActionHandle handle;
        final double since = body.time();

        /** As of the percepts that have been read, which the handle may be ahead of. */
        ActionPercept feedback;

        /** Whether its call is over, so that its end is news. */
        boolean isLeft;

        Deed(Call call, Concept type, ActionHandle handle) {
            this.call = call;
            this.type = type;
            this.handle = handle;
            feedback = ActionPercept.of(handle.id(), ActionStatus.SCHEDULED);
        }

        @Override
        public boolean advance() {
            if (call.isCancelled() && !feedback.status().isFinal()) {
                // The world goes on until the abort has taken effect.
                handle.abort();
            } else if (call.isCancelled()) {
                narrator.news.add(body.time(), outcome());
                return true;
            } else if (feedback.succeeded()) {
                call.answer(narrator.brief(outcome(), List.of()));
                return true;
            } else if (feedback.status().isFinal()) {
                call.fail(narrator.brief(outcome(), Advice.on(type, handle.instruction(), feedback, body.view())));
                return true;
            } else if (body.time() - since >= patience || call.isStalled()) {
                isLeft = true;
                call.answer(narrator.brief(
                        state() + ". It goes on: use wait_for to let it end, or abort to end it now.",
                        call.isStalled() ? List.of(Narrator.STANDSTILL) : List.of()));
                return true;
            } else {
                call.progress(feedback.progress().orElse(0), this::state);
            }
            return false;
        }

        String state() {
            return type.name()
                    + (feedback.status() == ActionStatus.RUNNING ? " is running" : " is waiting for its turn")
                    + (feedback.progress().isPresent()
                            ? ", " + Math.round(100 * feedback.progress().getAsDouble()) + "% done"
                            : "");
        }

        String outcome() {
            String how = switch (feedback.status()) {
                case SUCCEEDED -> " succeeded";
                case FAILED -> " failed";
                case REJECTED -> " was not started";
                case ABORTED -> " was aborted";
                default -> " has an unknown outcome";
            };
            return type.name() + how
                    + feedback.cause()
                            .map(cause -> " (" + cause.code() + "): " + cause.message())
                            .orElse("")
                    + feedback.achievedOtherwise()
                            .map(way -> ", though not by your doing: " + way)
                            .orElse("")
                    + ".";
        }
    }

    Deeds(Body body, Narrator narrator, double patience) {
        this.body = body;
        this.narrator = narrator;
        this.patience = patience;
    }

    Tool.Task begin(Call call, Concept type, Instruction instruction) {
        Deed deed = new Deed(call, type, body.act(instruction));
        pending.put(deed.handle.id(), deed);
        return deed;
    }

    void note(ActionPercept feedback) {
        Deed deed = feedback.status().isFinal() ? pending.remove(feedback.id()) : pending.get(feedback.id());
        if (deed != null) {
            deed.feedback = feedback;
            feedback.reports()
                    .forEach(report -> narrator.news.addEvent(body.time(), deed.type.name() + " reports ", report, ""));
            if (deed.isLeft && feedback.status().isFinal()) {
                narrator.news.add(body.time(), deed.outcome());
            }
        }
    }

    List<String> underWay() {
        return pending.values().stream().map(Deed::state).toList();
    }

    Tool.Task abortAll(Call call) {
        List<Deed> stopping = List.copyOf(pending.values());
        stopping.forEach(deed -> deed.handle.abort());
        return () -> {
            boolean isOver =
                    stopping.stream().allMatch(deed -> deed.feedback.status().isFinal());
            if (isOver && !call.isCancelled()) {
                call.answer(narrator.brief(
                        stopping.isEmpty() ? "You were doing nothing." : "You have stopped.", List.of()));
            } else if (call.isStalled() && !call.isCancelled()) {
                call.answer(narrator.brief("You will stop in the next tick.", List.of(Narrator.STANDSTILL)));
                return true;
            }
            return isOver;
        };
    }
}
