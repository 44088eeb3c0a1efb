package org.ciga.system;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.Cause;

/** The town, with a record of what really became of each action. Actions go by their {@code seconds}. */
final class Deeds {
    static final String STARTED = "started";
    static final String SUCCEEDED = "succeeded";

    private final Map<Double, List<String>> record = new TreeMap<>();

    PhysicalBuilder game() {
        return Town.bridges()
                .action("MoveTo", call -> recorded(call, Town.moveTo(call)))
                .action("Wait", call -> recorded(call, Town.lasting(call)))
                .action("Dance", call -> recorded(call, Town.lasting(call)))
                .action("Say", call -> recorded(call, Town.lasting(call)));
    }

    /** That it started, and then that it succeeded, or the code of its abort. */
    List<String> of(double seconds) {
        return record.getOrDefault(seconds, List.of());
    }

    private Action recorded(ActionCall call, Action action) {
        List<String> calls = record.computeIfAbsent(call.number("seconds"), any -> new ArrayList<>());
        return new Action() {
            @Override
            public Check checkPreconditions() {
                calls.add(STARTED);
                return Check.pass();
            }

            @Override
            public Step body(double seconds) {
                return action.body(seconds);
            }

            @Override
            public Check checkEffects() {
                calls.add(SUCCEEDED);
                return Check.pass();
            }

            @Override
            public void onAborted(Cause cause) {
                calls.add(cause.code());
            }
        };
    }
}
