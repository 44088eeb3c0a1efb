package org.ciga.system;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Registration;
import org.ciga.protocol.Subscription;

/** A random subscription, beside its meaning in plain Java. */
final class ModelledSubscription {
    /** What a body has perceived of one object; the distance is NaN if unknown. */
    record Perceived(Prop.Life life, Map<String, Object> values, double distance) {
        double number(String name) {
            return values.get(name) instanceof Number number ? number.doubleValue() : Double.NaN;
        }
    }

    private record Where(String text, List<String> reads, Predicate<Perceived> test) {}

    private static final List<Where> BY_CLASS = List.of(
            new Where("", List.of(), it -> true),
            new Where("Fire", List.of(), it -> it.life.isA("Fire")),
            new Where("Person or Crate", List.of(), it -> it.life.isA("Person") || it.life.isA("Crate")),
            new Where("not Person", List.of(), it -> !it.life.isA("Person")));

    private static final List<Where> BY_VALUE = List.of(
            new Where("size > 1", List.of("size"), it -> it.number("size") > 1),
            new Where("Portable", List.of("size"), it -> it.life.isA("Crate") && it.number("size") <= 1),
            new Where("not heat > 50", List.of("heat"), it -> it.number("heat") <= 50),
            new Where("not known heat", List.of("heat"), it -> !it.values.containsKey("heat")),
            new Where("distance <= 3", List.of("position"), it -> it.distance <= 3),
            new Where("odour = \"smoke\"", List.of("odour"), it -> "smoke".equals(it.values.get("odour"))),
            new Where(
                    "colour = red or loudness > 30",
                    List.of("colour", "loudness"),
                    it -> "red".equals(it.values.get("colour")) || it.number("loudness") > 30));

    private static final List<String> PICKABLE = List.of("position", "size", "heat", "colour", "tags", "odour");

    private final Where where;
    private final List<String> picked;
    private final int ticksBetweenReports;
    private final Registration registration;
    private int ticksToWait;
    private boolean due;

    /** A plain one goes by class alone. */
    ModelledSubscription(Random random, boolean plain, Body body) {
        where = RandomWorld.pick(random, plain || random.nextInt(3) == 0 ? BY_CLASS : BY_VALUE);
        picked = random.nextBoolean()
                ? null
                : PICKABLE.stream().filter(name -> random.nextBoolean()).toList();
        ticksBetweenReports = plain || random.nextBoolean() ? 0 : 2 + random.nextInt(4);
        Subscription subscription = Subscription.to(where.text);
        if (picked != null) {
            subscription = subscription.attributes(picked.toArray(String[]::new));
        }
        if (ticksBetweenReports > 0) {
            subscription = subscription.rate(1 / (ticksBetweenReports * Rig.TICK));
        }
        registration = body.subscribe(subscription);
    }

    void close() {
        registration.close();
    }

    void startTick(boolean afresh) {
        due = --ticksToWait <= 0 || afresh;
        ticksToWait = due ? ticksBetweenReports : ticksToWait;
    }

    boolean isDue() {
        return due;
    }

    boolean matches(Perceived object) {
        return where.test.test(object);
    }

    boolean asksFor(String attribute) {
        return picked == null || picked.contains(attribute) || where.reads.contains(attribute);
    }
}
