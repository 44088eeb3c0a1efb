package org.ciga.fuzzing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Reason;
import org.ciga.protocol.WhenBusy;
import org.ciga.transport.internal.binary.FrameWriter;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Stride;
import org.ciga.transport.internal.state.Values;

/** A few ticks in the yard, in which every part of the formats for instructions and percepts is used. */
final class Story {
    static final ToMind RELEASED = new ToMind.Released("a", new Reason("released", "gone"));
    static final ToMind NEW_WORLD = new ToMind.NewWorld(2);

    private static final Intent REQUEST = Intent.of(Performative.REQUEST)
            .to("b")
            .with(Intent.Field.REPLY_WITH, "r")
            .content(Yard.WALK);
    private static final Intent GREETING = Intent.of(Performative.INFORM).content("hi");

    private static final int WORKER = 0;
    private static final int CRATE = 1;
    private static final int SAFE = 2;

    private final FrameWriter frame = new FrameWriter();
    private final Values worker = Yard.stored(Yard.WORKER);
    private final Values crate = Yard.stored(Yard.CRATE);
    private final Values safe = Yard.stored(Yard.SAFE);
    private int tick;

    private Story() {}

    static List<ToGame.Act> acts() {
        Instruction lift = Instruction.of(Yard.LIFT);
        return List.of(
                        Instruction.of(Yard.WALK).whenBusy(WhenBusy.PREEMPT).deadline(2.5),
                        lift.after("m0").intent(GREETING),
                        lift.intent(REQUEST),
                        lift.intent(GREETING.content(Yard.CRATE)),
                        lift.intent(GREETING.content(Yard.WORKER)))
                .stream()
                .map(instruction -> new ToGame.Act(null, "a", "m1", instruction, 1, null))
                .toList();
    }

    /** Returns its frames as binary messages of the given kind. Each depends on those before it. */
    static List<byte[]> frames(int kind) {
        Story story = new Story();
        return List.<Runnable>of(story::meet, story::hear, story::move, story::part, story::reuse).stream()
                .map(scene -> {
                    scene.run();
                    story.tick++;
                    return Messages.binary(kind, out -> story.frame.finish(story.tick, story.tick / 4.0, out));
                })
                .toList();
    }

    private void meet() {
        declare(WORKER, "a", worker);
        declare(CRATE, "crate", crate);
        declare(SAFE, "safe", safe);
        frame.begin(0, "a");
        frame.follow();
        frame.show(WORKER, worker.present());
        frame.show(CRATE, crate.present());
        frame.end(null, true);
        frame.begin(1, "b");
        frame.update(CRATE, crate.present(), 1, crate, crate.present() & ~1);
        frame.update(SAFE, safe.present(), safe.present(), safe, 0);
        frame.end(null, false);
    }

    private void hear() {
        Backlog news = new Backlog();
        news.add(new EventPercept(Yard.FELL, Optional.of("crate"), 1, 0.25));
        news.add(ActionPercept.of("m0", ActionStatus.FAILED, new Cause("stuck", Cause.Stage.BODY, "mud")));
        news.add(new ActionPercept(
                "m1",
                ActionStatus.SUCCEEDED,
                OptionalDouble.of(0.5),
                Optional.empty(),
                Optional.of("luck"),
                List.of(Yard.FELL)));
        news.add(new MessagePercept("b", Yard.LIFT.type(), REQUEST));
        news.add(new MessagePercept("b", Yard.LIFT.type(), GREETING));
        frame.begin(0, null);
        frame.end(news, false);
    }

    private void move() {
        frame.table().move(WORKER, Stride.of(1, 0, 300));
        frame.table().update(CRATE, Yard.stored(Yard.CRATE.type().partialTerm(Map.of("loudness", 9))), 0b1111);
        frame.onlyFollow(0, false);
        frame.onlyFollow(1, false);
    }

    private void part() {
        frame.table().update(SAFE, safe, safe.present());
        frame.begin(0, null);
        frame.leave(CRATE, true);
        frame.end(null, false);
        frame.begin(1, null);
        frame.leave(CRATE, false);
        frame.end(null, false);
    }

    private void reuse() {
        declare(CRATE, "crate", safe);
        frame.begin(1, null);
        frame.follow();
        frame.show(CRATE, 1);
        frame.end(null, false);
    }

    private void declare(int number, String id, Values values) {
        frame.table().declare(number, new Identity(id, tick, values.layout().type()), values, values.present());
    }
}
