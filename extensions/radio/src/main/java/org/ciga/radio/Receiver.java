package org.ciga.radio;

import java.math.BigDecimal;
import java.util.SplittableRandom;
import org.ciga.physical.sensing.Scan;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Signal;
import org.ciga.protocol.Explanation;

/** A radio set. Asking it again, or asking it why, changes nothing. */
final class Receiver extends Sensor {
    static final String SENSE = "radio";

    private final double range;
    private double loss;
    private long seed;

    Receiver(double range) {
        super(SENSE);
        this.range = range;
    }

    void lose(double share, long newSeed) {
        loss = share;
        seed = newSeed;
    }

    /** It receives what is sent, and shows no objects. */
    @Override
    public void observe(Scan scan) {}

    @Override
    public boolean notices(Signal signal) {
        return signal.serial() != 0 && isInRange(signal) && !isLost(signal);
    }

    @Override
    public Explanation explain(Signal signal) {
        if (signal.serial() == 0) {
            return new Explanation(Explanation.Stage.NO_SENSOR, "A radio shows no objects.");
        }
        return isInRange(signal) && isLost(signal) ? lost() : super.explain(signal);
    }

    private Explanation lost() {
        String percent =
                BigDecimal.valueOf(loss).movePointRight(2).stripTrailingZeros().toPlainString();
        return new Explanation(
                Explanation.Stage.NOISE, "The message was lost: the radio loses " + percent + "% of those in range.");
    }

    @Override
    public double reach() {
        return range;
    }

    private boolean isInRange(Signal signal) {
        return Double.isInfinite(range) || signal.distanceSquared() <= range * range;
    }

    private boolean isLost(Signal signal) {
        long draw = scrambled(scrambled(seed) + signal.serial());
        String body = signal.observer().id();
        for (int i = 0; i < body.length(); i++) {
            draw = scrambled(draw + body.charAt(i));
        }
        return new SplittableRandom(draw).nextDouble() < loss;
    }

    private static long scrambled(long bits) {
        return new SplittableRandom(bits).nextLong();
    }
}
