package org.ciga.cognitive;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.ontology.Condition;
import org.ciga.protocol.EventPercept;
import org.ciga.transport.internal.message.DistantEvent;
import org.ciga.transport.internal.state.Snapshot;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One callback of a layer. Each keeps its own place in the view, so one that is added late starts from nothing. */
abstract class Listener {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.cognitive");

    /** The order in which the listeners of a layer hear of one batch. */
    enum Order {
        WORLD,
        OBJECTS,
        EVENTS,
        ACTIONS,
        MESSAGES,
        WHOLE
    }

    private final Order order;
    private volatile boolean stopped;

    private Listener(Order order) {
        this.order = order;
    }

    Order order() {
        return order;
    }

    void stop() {
        stopped = true;
    }

    abstract void deliver(View view, News news);

    final <T> void call(Consumer<? super T> listener, T percept) {
        if (!stopped) {
            contain(() -> listener.accept(percept));
        }
    }

    /** Runs a mind's code, so that what it throws stops no later callback. */
    static void contain(Runnable callback) {
        try {
            callback.run();
        } catch (Throwable thrown) {
            LOG.error("A mind's callback threw", thrown);
            CallbackThreads.report(thrown);
        }
    }

    static Listener ofPercepts(Consumer<Percepts> listener) {
        return new Listener(Order.WHOLE) {
            private Snapshot last = Snapshot.EMPTY;

            @Override
            void deliver(View view, News news) {
                Percepts percepts = new Percepts(last, view, news);
                last = view.snapshot();
                if (percepts.isWorthDelivering()) {
                    call(listener, percepts);
                }
            }
        };
    }

    static Listener ofObjects(Condition condition, Consumer<ObjectPercept> listener) {
        return new Listener(Order.OBJECTS) {
            private Snapshot last = Snapshot.EMPTY;

            @Override
            void deliver(View view, News news) {
                Snapshot before = last;
                last = view.matching(condition);
                view.changes(before, last).forEach(percept -> call(listener, percept));
            }
        };
    }

    static Listener ofEvents(Condition condition, Consumer<EventPercept> listener) {
        return new Listener(Order.EVENTS) {
            @Override
            void deliver(View view, News news) {
                for (EventPercept event : news.events()) {
                    if (condition.test(new DistantEvent(event.term(), view.distanceTo(event)))) {
                        call(listener, event);
                    }
                }
            }
        };
    }

    static <T> Listener ofEach(Order order, Function<News, List<T>> percepts, Consumer<T> listener) {
        return new Listener(order) {
            @Override
            void deliver(View view, News news) {
                percepts.apply(news).forEach(percept -> call(listener, percept));
            }
        };
    }
}
