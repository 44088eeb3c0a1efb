package org.ciga.physical.internal.counting;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import jdk.jfr.AnnotationElement;
import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Event;
import jdk.jfr.EventFactory;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Threshold;
import jdk.jfr.Timespan;
import jdk.jfr.ValueDescriptor;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;
import org.jspecify.annotations.Nullable;

/** Gives Java Flight Recorder an event for each tick, with a field for each counter. With no recording it does nothing. */
public final class TickRecorder {
    /** A game's own runtime image may leave the module out. */
    private static final boolean HAS_JFR =
            ModuleLayer.boot().findModule("jdk.jfr").isPresent();

    private final Supplier<Counters> counters;
    private @Nullable OpenTick open;

    public TickRecorder(Supplier<Counters> counters) {
        this.counters = counters;
    }

    public void begin() {
        // Asking this first keeps the recorder's classes unloaded in a process that never records.
        if (HAS_JFR
                && FlightRecorder.isInitialized()
                && OpenTick.FACTORY.getEventType().isEnabled()) {
            open = new OpenTick(counters.get());
        }
    }

    public void end() {
        if (open != null) {
            open.commit(counters);
            open = null;
        }
    }

    private static final class OpenTick {
        private static final List<Counter> FIELDS = List.of(Counter.values());

        static final EventFactory FACTORY = EventFactory.create(
                List.of(
                        new AnnotationElement(Name.class, "org.ciga.Tick"),
                        new AnnotationElement(Label.class, "CIGA Tick"),
                        new AnnotationElement(Category.class, new String[] {"CIGA"}),
                        new AnnotationElement(StackTrace.class, false),
                        // A game that ticks as fast as it can would otherwise fill the recording.
                        new AnnotationElement(Threshold.class, "100 us")),
                FIELDS.stream().map(OpenTick::field).toList());

        private final Event event = FACTORY.newEvent();
        private final Counters before;

        OpenTick(Counters before) {
            this.before = before;
            event.begin();
        }

        private static ValueDescriptor field(Counter counter) {
            String name = counter.name().toLowerCase(Locale.ROOT);
            List<AnnotationElement> unit = name.endsWith("_nanos")
                    ? unit(Timespan.class, Timespan.NANOSECONDS)
                    : name.endsWith("_bytes") ? unit(DataAmount.class, DataAmount.BYTES) : List.of();
            return new ValueDescriptor(long.class, name, unit);
        }

        private static List<AnnotationElement> unit(Class<? extends Annotation> kind, String unit) {
            return List.of(new AnnotationElement(kind, unit));
        }

        void commit(Supplier<Counters> counters) {
            event.end();
            if (event.shouldCommit()) {
                Counters tick = counters.get().since(before);
                for (int i = 0; i < FIELDS.size(); i++) {
                    event.set(i, tick.get(FIELDS.get(i)));
                }
                event.commit();
            }
        }
    }
}
