package org.ciga.benchmarks.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Registration;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.protocol.WhenBusy;
import org.jspecify.annotations.Nullable;

/** Has a body act, abort and change its subscription at random. For one thread at a time. */
public final class Whims {
    private static final List<String> ACTIONS = List.of("Walk", "Walk", "Work", "Work", "Say");
    private static final int RECENT = 4;
    private static final int LONG_SPEECH = 20_000;

    private final Body body;
    private final Random random;
    private final List<ActionHandle> recent = new ArrayList<>();
    private @Nullable Registration onlyCrates;

    public Whims(Body body, long seed) {
        this.body = body;
        random = new Random(seed);
    }

    /** Gives one instruction, and now and then aborts another or changes the subscription. */
    public ActionHandle act(int serial) {
        if (random.nextInt(8) == 0 && !recent.isEmpty()) {
            anyRecent().abort();
        }
        if (random.nextInt(40) == 0) {
            changeSubscription();
        }
        ActionHandle handle = body.act(anyInstruction(serial));
        recent.add(handle);
        if (recent.size() > RECENT) {
            recent.remove(0);
        }
        return handle;
    }

    public boolean wantsOnlyCrates() {
        return onlyCrates != null;
    }

    private void changeSubscription() {
        if (onlyCrates == null) {
            onlyCrates = body.subscribe("Crate");
        } else {
            onlyCrates.close();
            onlyCrates = null;
        }
    }

    private Instruction anyInstruction(int serial) {
        String action = ACTIONS.get(random.nextInt(ACTIONS.size()));
        Instruction instruction = Instruction.of(action)
                .with("serial", serial)
                .with("ticks", random.nextBoolean() ? 0 : random.nextInt(8));
        if (random.nextInt(4) == 0) {
            instruction = instruction.whenBusy(random.nextBoolean() ? WhenBusy.PREEMPT : WhenBusy.REJECT);
        }
        if (action.equals("Say")) {
            String padding = " ".repeat(random.nextInt(200) == 0 ? LONG_SPEECH : 0);
            instruction = instruction.intent(Intent.of(Performative.INFORM).content(serial + padding));
        }
        return random.nextInt(6) == 0 && !recent.isEmpty()
                ? instruction.after(anyRecent().id())
                : instruction;
    }

    private ActionHandle anyRecent() {
        return recent.get(random.nextInt(recent.size()));
    }
}
