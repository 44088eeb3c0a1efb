package org.ciga.examples.fire.mind.plain;

import java.util.Optional;
import org.ciga.cognitive.Type;
import org.ciga.examples.fire.contract.mind.Door;
import org.ciga.examples.fire.contract.mind.Exit;
import org.ciga.examples.fire.contract.mind.Extinguish;
import org.ciga.examples.fire.contract.mind.Fire;
import org.ciga.examples.fire.contract.mind.Human;
import org.ciga.examples.fire.contract.mind.MoveTo;
import org.ciga.examples.fire.contract.mind.OpenDoor;
import org.ciga.examples.fire.contract.mind.PickUp;
import org.ciga.examples.fire.mind.Plan;
import org.ciga.examples.fire.mind.Witness;
import org.ciga.ontology.Term;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;

/** The mind of anyone in the room. A and B both have it, and act differently because they perceive different things. */
final class Occupant {
    private static final double SECONDS_TO_REACT = 2.5;
    private static final double SECONDS_TO_HELP = 20;
    private static final int WARNINGS = 3;

    private final Actor me;
    private final Witness witness;

    Occupant(Actor me, Witness witness) {
        this.me = me;
        this.witness = witness;
    }

    /** Returns when it has dealt with one fire. */
    void live() throws InterruptedException {
        while (true) {
            me.waitUntil(() -> me.hasMessage() || me.view().nearest(Fire.TYPE).isPresent());
            MessagePercept message = me.takeMessage().orElse(null);
            if (message == null) {
                dealWithFire();
                return;
            } else if (means(message, Performative.INFORM, Fire.TYPE)) {
                witness.decides("to look round, and get out");
                me.lookRound();
                leave();
                return;
            } else if (means(message, Performative.REQUEST, Extinguish.TYPE) && help(message)) {
                return;
            }
        }
    }

    private void dealWithFire() throws InterruptedException {
        witness.decides("to look round for a way to put the fire out");
        me.lookRound();
        Optional<Fire> fire = faceFire();
        if (fire.isEmpty()) {
            return;
        }
        Optional<Plan> plan = Plan.withNearestTool(fire.get(), me.body(), witness);
        if (plan.isPresent() && (delegate(plan.get()) || carryOut(plan.get()))) {
            return;
        }
        witness.decides("that the fire cannot be put out: everyone must leave");
        for (Human other : me.bearings().known(Human.TYPE)) {
            warn(other, fire.get());
        }
        leave();
    }

    /** {@code check} judges only by what is in view, so the fire must be. */
    private Optional<Fire> faceFire() throws InterruptedException {
        for (Fire fire : me.bearings().known(Fire.TYPE)) {
            me.face(fire);
            if (me.bearings().sees(fire)) {
                return me.view().object(fire.id(), Fire.TYPE);
            }
        }
        return Optional.empty();
    }

    /** Asks for help, if there is someone to ask, and tells whether that put the fire out. */
    private boolean delegate(Plan plan) throws InterruptedException {
        Optional<Human> helper = plan.helper(me.bearings(), witness);
        return helper.isPresent() && ask(helper.get(), plan);
    }

    private boolean ask(Human other, Plan plan) throws InterruptedException {
        if (!tell(other, Intent.of(Performative.REQUEST).content(me.wordFor(plan.deed())))) {
            witness.decides("to do it alone");
            return false;
        }
        me.face(plan.fire());
        me.waitUntil(() -> !me.bearings().sees(plan.fire()) || me.hasHeard(Performative.REFUSE), SECONDS_TO_HELP);
        return !me.bearings().sees(plan.fire());
    }

    /** Looks for itself before it agrees to anything. */
    private boolean help(MessagePercept request) throws InterruptedException {
        witness.decides("to turn and look");
        me.lookRound();
        Term advice = request.intent().term().orElseThrow();
        Optional<Plan> plan = faceFire().flatMap(fire -> Plan.advised(advice, fire, me.body(), witness));
        me.say(request.reply(plan.isPresent() ? Performative.AGREE : Performative.REFUSE));
        return plan.isPresent() && carryOut(plan.get());
    }

    private boolean carryOut(Plan plan) throws InterruptedException {
        me.walkUpTo(plan.tool());
        if (!me.perform(PickUp.of(plan.tool()))) {
            return false;
        }
        me.walkUpTo(plan.fire());
        return me.perform(plan.deed()) || !me.bearings().sees(plan.fire());
    }

    private void warn(Human other, Fire fire) throws InterruptedException {
        Intent warning = Intent.of(Performative.INFORM).content(me.wordFor(fire));
        for (int given = 1; !tell(other, warning) && given < WARNINGS; given++) {
            witness.decides("to go closer, and say it again");
            me.walkUpTo(other);
        }
    }

    /** No one is told whether they were heard. All that a speaker can do is watch for a reaction. */
    private boolean tell(Human other, Intent intent) throws InterruptedException {
        me.face(other);
        Human before = me.view().object(other.id(), Human.TYPE).orElse(other);
        me.say(intent.to(other.id()));
        boolean reacts = me.waitUntil(() -> me.bearings().hasStirred(before), SECONDS_TO_REACT);
        witness.notices("that " + other.id() + (reacts ? " reacts" : " does not react"));
        return reacts;
    }

    private void leave() throws InterruptedException {
        for (Door door : me.bearings().known(Door.TYPE)) {
            me.perform(MoveTo.of(door.doorstep()));
            me.face(door);
            if (me.view().object(door.id(), Door.TYPE).orElse(door).affords(OpenDoor.TYPE)) {
                me.perform(OpenDoor.of(door));
            }
            Optional<Exit> exit = me.view().nearest(Exit.TYPE);
            if (exit.isPresent() && me.perform(MoveTo.of(exit.get().position()))) {
                return;
            }
        }
    }

    private static boolean means(MessagePercept message, Performative performative, Type<?> content) {
        return message.intent().performative() == performative
                && message.intent().term().filter(content::test).isPresent();
    }
}
