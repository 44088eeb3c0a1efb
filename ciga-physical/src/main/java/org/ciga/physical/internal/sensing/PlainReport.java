package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.WorldEntity;

/**
 * The report of a body whose whole view is sensed at once and filtered by class alone. Its view can simply follow the
 * link's table, so an object that stays in view costs one comparison and one write here, and no bytes.
 */
final class PlainReport implements Report {
    private final Observed observed;
    private final SensorSet sensors;
    private final Interests interests;
    private final Feed feed;
    private long lastFollowed = -1;

    PlainReport(Observed observed, SensorSet sensors, Interests interests, Feed feed) {
        this.observed = observed;
        this.sensors = sensors;
        this.interests = interests;
        this.feed = feed;
        Arrays.fill(observed.toldFor, 0);
        Arrays.fill(observed.details, null);
    }

    @Override
    public void write(int scanned) {
        if (scanned == 0) {
            return;
        }
        lastFollowed = feed.follow(lastFollowed);
        for (int i = 0; i < observed.size; i++) {
            if (observed.seenBy[i] != observed.toldFor[i]) {
                decide(i);
            }
            if (observed.isShown(i)) {
                feed.want(observed.numbers[i], observed.told[i]);
            }
        }
    }

    private void decide(int index) {
        int seenBy = observed.seenBy[index];
        observed.toldFor[index] = seenBy;
        WorldEntity entity = observed.entity(index);
        boolean self = (seenBy & SensorSet.SELF) != 0;
        if (!self && !interests.mayMatch(entity.type())) {
            observed.hide(index);
            return;
        }
        long known = entity.binding().revealedBy(sensors.sensesOf(seenBy))
                & (self ? -1L : interests.attributes(entity.type()));
        if (observed.show(index) || known != observed.told[index]) {
            observed.told[index] = known;
            feed.frame().show(observed.numbers[index], known);
        }
    }
}
