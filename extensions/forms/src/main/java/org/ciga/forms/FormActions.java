package org.ciga.forms;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.jspecify.annotations.Nullable;

/** The ontology's actions. */
final class FormActions {
    private final Forms<?> forms;
    private final PhysicalBuilder game;

    FormActions(Forms<?> forms, PhysicalBuilder game) {
        this.forms = forms;
        this.game = game;
    }

    void describe() {
        change("AdoptForm", (avatar, call) -> avatar.adoptForm(call.text(Terms.FORM)));
        change("AddPart", (avatar, call) -> avatar.addPart(call.text(Terms.PART), call.text(Terms.FORM)));
        change("RemovePart", (avatar, call) -> avatar.removePart(call.text(Terms.PART)));
        change("SwapPart", (avatar, call) -> avatar.swapPart(call.text(Terms.PART), call.text(Terms.FORM)));
        change("TurnPartOff", (avatar, call) -> avatar.turnPartOff(call.text(Terms.PART)));
        change("TurnPartOn", (avatar, call) -> avatar.turnPartOn(call.text(Terms.PART)));
        change(
                "SetGranularity",
                (avatar, call) -> avatar.setGranularity(call.text(Terms.PART), (int) call.integer(Terms.GRANULARITY)));
        lasting("TriggerAnimation", FormActions::trigger);
        lasting("ActOnCapability", FormActions::actOn);
    }

    private void change(String action, BiConsumer<Avatar, ActionCall> change) {
        game.action(Terms.iri(action), call -> seconds -> {
            try {
                change.accept(forms.avatarOf(call.actor()), call);
                return Step.done();
            } catch (Refusal refusal) {
                return Step.fail(refusal.code, refusal.why);
            }
        });
    }

    private static Doing trigger(Part part, ActionCall call) {
        Playing playing = Playing.directly(part, call.text(Terms.iri("elementAnimation")));
        part.avatar.underWay.put(call, Set.of(part));
        return playing.hold();
    }

    private static Doing actOn(Part part, ActionCall call) {
        String name = call.text(Terms.iri("capabilityName"));
        Set<Part> taken = part.ready.get(name);
        if (taken == null) {
            throw new Refusal(
                    "unknown-capability",
                    part + " has no capability " + Refusal.quote(name) + " now; it has "
                            + Refusal.list(part.capabilities()));
        }
        part.avatar.underWay.put(call, taken);
        return new Deeds(part.avatar, call).begin(part, part.form().deeds.get(name));
    }

    private void lasting(String action, BiFunction<Part, ActionCall, Doing> beginning) {
        game.action(Terms.iri(action), call -> new Action() {
            private Doing doing = seconds -> Step.done();
            private @Nullable Avatar avatar;

            @Override
            public Check checkPreconditions() {
                try {
                    avatar = forms.avatarOf(call.actor());
                    doing = beginning.apply(avatar.part(call.text(Terms.PART)), call);
                    return Check.pass();
                } catch (Refusal refusal) {
                    return Check.fail(refusal.code, refusal.why);
                }
            }

            @Override
            public Step body(double seconds) {
                return doing.step(seconds);
            }

            @Override
            public void onEnded() {
                if (avatar != null) {
                    avatar.underWay.remove(call);
                }
                doing.stop();
            }
        });
    }
}
