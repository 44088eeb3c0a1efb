package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.world.Store;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.sensing.Sensed;
import org.ciga.physical.sensing.SensoryCache;

/**
 * The report of a body whose view depends on when it sensed what: it has rates, inferences, or sensors of different
 * frequencies. It keeps its own copy of what it sensed, and names each change to its view.
 */
final class DetailedReport implements Report, SensoryCache {
    private final Observed observed;
    private final SensorSet sensors;
    private final Interests interests;
    private final Inferences inferences;
    private final Feed feed;
    private final Detail self;
    private final BiConsumer<Term, Detail> inferredEvents;
    private final Store store;

    DetailedReport(
            Observed observed,
            SensorSet sensors,
            Interests interests,
            Sensing sensing,
            Feed feed,
            Detail self,
            BiConsumer<Term, Detail> inferredEvents) {
        this.observed = observed;
        this.sensors = sensors;
        this.interests = interests;
        inferences = sensing.inferences;
        store = sensing.world.store();
        this.feed = feed;
        this.self = self;
        this.inferredEvents = inferredEvents;
    }

    @Override
    public void write(int scanned) {
        observed.forgetChanges();
        for (int i = 0; i < observed.size; i++) {
            refresh(i, scanned);
        }
        if (scanned != 0 && !inferences.isEmpty()) {
            inferences.run(details(), this, inferredEvents);
        }
        for (int i = 0; i < observed.size; i++) {
            tell(i, Objects.requireNonNull(observed.details[i]));
        }
    }

    private void refresh(int index, int scanned) {
        int seenBy = observed.seenBy(index);
        boolean passesAll = (seenBy & SensorSet.SELF) != 0;
        Detail detail = observed.details[index];
        if (detail == null) {
            detail = observed.entity(index) == self.entity() ? self : new Detail(observed.entity(index), self);
            detail.untold = -1L;
            observed.details[index] = detail;
        } else if ((seenBy & scanned) != 0 && inferences.concern(detail.type())) {
            detail.remember();
        }
        WorldEntity entity = detail.entity();
        detail.senses = sensors.sensesOf(seenBy);
        detail.freshSenses = sensors.sensesOf(seenBy & scanned);
        long needed = passesAll || !inferences.isEmpty()
                ? -1L
                : interests.forClass(entity.type()).attributes();
        detail.fresh = entity.binding().revealedBy(detail.freshSenses) & needed;
        if (detail.fresh != 0) {
            store.read(entity.slot(), detail.fresh);
            detail.untold |= detail.values.take(store.values(entity.slot()), detail.fresh);
        }
        detail.values.clear(~((entity.binding().revealedBy(detail.senses) & needed) | detail.inferred));
    }

    private void tell(int index, Detail detail) {
        long asked = -1L;
        long due = -1L;
        if ((observed.seenBy(index) & SensorSet.SELF) == 0) {
            Interests.Match match = interests.forClass(detail.type()).match(detail);
            if (!match.any) {
                observed.hide(index);
                return;
            }
            asked = match.attributes;
            due = match.due;
        }
        long known = asked & detail.values.present();
        long news = known & ((detail.untold & due) | ~observed.told(index));
        if (observed.show(index) || news != 0 || known != observed.told(index)) {
            observed.setTold(index, known);
            detail.untold &= ~news;
            long shared = news & detail.fresh;
            feed.want(observed.number(index), shared);
            feed.frame().update(observed.number(index), known, shared, detail.values, news & ~shared);
        }
    }

    private List<Detail> details() {
        return Arrays.asList(observed.details).subList(0, observed.size);
    }

    @Override
    public Sensed self() {
        return self;
    }

    @Override
    public List<Sensed> objects(String className) {
        Condition member = self.type().schema().concept(className).condition();
        return details().stream().filter(member::test).map(Sensed.class::cast).toList();
    }

    @Override
    public Optional<Sensed> object(String id) {
        return details().stream()
                .filter(detail -> detail.id().equals(id))
                .map(Sensed.class::cast)
                .findFirst();
    }
}
