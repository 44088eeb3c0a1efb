package org.ciga.physical.internal.sensing;

import org.ciga.physical.internal.world.Binding;
import org.ciga.physical.internal.world.Store;

/**
 * The report of a body whose whole view is sensed at once, with no rates and no inferences. Its view can simply follow
 * the link's table, so an object that stays in view costs at most one mark here, and no bytes. A subscription is asked about an
 * object again only when something that it tests has changed.
 */
final class PlainReport implements Report {
    private final Observed observed;
    private final SensorSet sensors;
    private final Interests interests;
    private final Feed feed;
    private final Store store;
    private final Candidate candidate;
    private final int self;
    private final boolean testsValues;
    private final boolean testsDistance;

    private long testedIn;

    PlainReport(Observed observed, SensorSet sensors, Interests interests, Feed feed, Sensing sensing, int self) {
        this.observed = observed;
        this.sensors = sensors;
        this.interests = interests;
        this.feed = feed;
        this.self = self;
        store = sensing.world.store();
        candidate = sensing.candidate;
        testsValues = !interests.goByClassAlone();
        testsDistance = interests.useDistance();
        observed.forgetReasons();
    }

    @Override
    public void write(int scanned) {
        if (scanned == 0) {
            return;
        }
        if (testsValues) {
            decideWhereValuesChanged();
        } else {
            decideWhereSensesChanged();
        }
        observed.forgetChanges();
        observed.follow();
    }

    private void decideWhereSensesChanged() {
        for (int i = observed.firstChanged(); i <= observed.lastChanged(); i++) {
            if (observed.seenBy(i) != observed.toldFor[i]) {
                decide(i);
            }
        }
    }

    private void decideWhereValuesChanged() {
        boolean distancesChanged = testsDistance && takeOwnPosition();
        for (int i = 0; i < observed.size; i++) {
            long tested = observed.tested[i];
            if (observed.seenBy(i) != observed.toldFor[i]
                    || (tested != 0 && (distancesChanged || hasChanged(observed.slot(i), tested)))) {
                decide(i);
            }
        }
        testedIn = store.pass();
    }

    /** Returns whether the body has moved. */
    private boolean takeOwnPosition() {
        boolean moved = hasChanged(self, 1L << store.binding(self).layout().position());
        candidate.measureFrom(store.values(self));
        return moved;
    }

    private boolean hasChanged(int slot, long attributes) {
        store.read(slot, attributes);
        boolean mayHave = testedIn != store.pass() - 1 || store.changedNow(slot) != 0;
        return mayHave && store.changedSince(slot, attributes, testedIn) != 0;
    }

    private void decide(int index) {
        int seenBy = observed.seenBy(index);
        int slot = observed.slot(index);
        Binding binding = store.binding(slot);
        long known = binding.revealedBy(sensors.sensesOf(seenBy));
        observed.toldFor[index] = seenBy;
        observed.tested[index] = 0;
        if ((seenBy & SensorSet.SELF) == 0 && !interests.isEmpty()) {
            Interests.ForClass wishes = interests.forClass(binding.layout().type());
            observed.tested[index] = known & wishes.tested();
            store.read(slot, observed.tested[index]);
            Interests.Match match = wishes.match(candidate.of(store.values(slot), observed.tested[index]));
            if (!match.any) {
                observed.hide(index);
                return;
            }
            known &= match.attributes;
        }
        if (observed.show(index) || known != observed.told(index)) {
            observed.setTold(index, known);
            feed.frame().show(observed.number(index), known);
        }
    }
}
