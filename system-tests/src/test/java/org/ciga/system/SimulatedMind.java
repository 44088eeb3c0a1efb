package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.Registration;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.WhenBusy;

/** A mind that does things at random, and keeps all that it is told. */
final class SimulatedMind {
    private static final List<String> ACTIONS = List.of("MoveTo", "Wait", "Dance", "Say");

    final Body body;

    /** What the game knows the body to have heard. */
    private final List<String> saidToIt = new ArrayList<>();

    private final List<String> heard = new ArrayList<>();
    private final List<ActionHandle> handles = new ArrayList<>();
    private final Map<String, List<ActionStatus>> finals = new LinkedHashMap<>();
    private final Random random;
    private final DoubleSupplier uniqueFraction;
    private Registration subscription;

    SimulatedMind(Body body, Random random, DoubleSupplier uniqueFraction) {
        this.body = body;
        this.random = random;
        this.uniqueFraction = uniqueFraction;
    }

    void isTold(MessagePercept message) {
        saidToIt.add(words(message));
    }

    private static String words(MessagePercept message) {
        return message.sender() + ": " + message.intent().text().orElseThrow();
    }

    boolean wantsOnlyCrates() {
        return subscription != null;
    }

    Percepts read() {
        Percepts percepts = body.poll();
        percepts.messages().forEach(message -> heard.add(words(message)));
        for (ActionPercept feedback : percepts.actions()) {
            if (feedback.status().isFinal()) {
                finals.computeIfAbsent(feedback.id(), id -> new ArrayList<>()).add(feedback.status());
            }
        }
        return percepts;
    }

    void think() {
        int choice = random.nextInt(20);
        if (choice < 6) {
            handles.add(body.act(anyInstruction()));
        } else if (choice < 8 && !handles.isEmpty()) {
            recent().abort();
        } else if (choice == 8 && subscription == null) {
            subscription = body.subscribe("Crate");
        } else if (choice == 8) {
            subscription.close();
            subscription = null;
        }
    }

    private ActionHandle recent() {
        return handles.get(Math.max(0, handles.size() - 1 - random.nextInt(4)));
    }

    private Instruction anyInstruction() {
        String action = ACTIONS.get(random.nextInt(ACTIONS.size()));
        double seconds = random.nextInt(4) * Rig.TICK + uniqueFraction.getAsDouble();
        Instruction instruction = Instruction.of(action)
                .with("seconds", seconds)
                .whenBusy(List.of(WhenBusy.values()).get(random.nextInt(WhenBusy.values().length)));
        if (action.equals("MoveTo")) {
            instruction = instruction
                    .with("destination", new Vec3(random.nextInt(24), 0, random.nextInt(24)))
                    .deadline(2);
        } else if (action.equals("Say")) {
            String padding = "x".repeat(random.nextInt(20) == 0 ? 30_000 : 0);
            instruction = instruction.intent(Intent.of(Performative.INFORM).content(seconds + padding));
        }
        return random.nextInt(5) == 0 && !handles.isEmpty() ? instruction.after(recent().id()) : instruction;
    }

    boolean isIdle() {
        return handles.stream().allMatch(ActionHandle::isDone);
    }

    int actions() {
        return handles.size();
    }

    void checkAgainst(Deeds deeds) {
        assertThat(body.isActive()).as("%s is held", body).isTrue();
        assertThat(heard.equals(saidToIt))
                .as(
                        "%s heard the %d messages that reached it, once and in order, and not %d",
                        body, saidToIt.size(), heard.size())
                .isTrue();
        for (ActionHandle handle : handles) {
            ActionPercept outcome = handle.feedback();
            List<String> truth =
                    deeds.of((Double) handle.instruction().arguments().get("seconds"));
            String what = body + " " + handle.id();
            assertThat(finals.get(handle.id())).as(what).containsExactly(outcome.status());
            assertThat(outcome.status()).as(what).isNotEqualTo(ActionStatus.UNKNOWN);
            if (outcome.succeeded()) {
                assertThat(truth).as(what).containsExactly(Deeds.STARTED, Deeds.SUCCEEDED);
            } else if (!truth.isEmpty()) {
                assertThat(truth)
                        .as(what)
                        .containsExactly(
                                Deeds.STARTED, outcome.cause().orElseThrow().code());
            }
        }
    }
}
