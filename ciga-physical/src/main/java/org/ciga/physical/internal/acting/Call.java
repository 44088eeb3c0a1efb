package org.ciga.physical.internal.acting;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Term;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Check;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Weight;

/** An action that starts. */
final class Call extends GivenArguments implements ActionCall {
    private final BehaviorRealizer realizer;
    private final Run run;
    private final WorldEntity actor;
    private final Optional<Intent> intent;
    private final World world;
    private final List<Term> reports = new ArrayList<>(0);

    Call(World world, WorldEntity actor, Term term, Optional<Intent> intent, BehaviorRealizer realizer, Run run) {
        super(world, term);
        this.world = world;
        this.actor = actor;
        this.intent = intent;
        this.realizer = realizer;
        this.run = run;
    }

    /** So that the action can trust what its entities say of being removed. */
    void confirmEntities(World world) {
        world.confirm(actor);
        for (int i = 0; i < targets.size(); i++) {
            world.confirm(targets.get(i));
        }
    }

    /** So that the mind which hears the outcome sees it on them too, whatever a frame budget leaves unread. */
    void announceTargets(World world) {
        for (WorldEntity target : targets) {
            if (!target.isRemoved()) {
                world.announceChange(target);
            }
        }
    }

    @Override
    public void report(String eventClass, Map<String, ?> attributes) {
        Term event = world.term(world.schema().concept(eventClass, Concept.Kind.EVENT), attributes);
        if (Weight.ofTerm(event) > Limits.QUERY_WEIGHT) {
            throw new IllegalArgumentException("a report may take at most " + Limits.QUERY_WEIGHT + " bytes");
        }
        reports.add(event);
    }

    boolean hasReports() {
        return !reports.isEmpty();
    }

    /** The oldest reports, as many as fit in one message. */
    List<Term> takeReports() {
        int count = 0;
        for (long weight = 0; count < reports.size(); count++) {
            weight += Weight.ofTerm(reports.get(count));
            if (weight > Limits.QUERY_WEIGHT) {
                break;
            }
        }
        List<Term> taken = List.copyOf(reports.subList(0, count));
        reports.subList(0, count).clear();
        return taken;
    }

    @Override
    public Entity actor() {
        return actor;
    }

    @Override
    public Optional<Intent> intent() {
        return intent;
    }

    @Override
    public void abort(Reason cause) {
        realizer.abortSoon(run, Objects.requireNonNull(cause));
    }

    @Override
    public Check takeResource(String resource) {
        return realizer.take(run, resource);
    }

    @Override
    public void freeResource(String resource) {
        run.free(realizer.skills().maskOf(resource));
    }
}
