package org.ciga.pekko;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.pekko.Done;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.persistence.state.DurableStateStoreRegistry;
import org.apache.pekko.persistence.state.javadsl.DurableStateUpdateStore;
import org.apache.pekko.persistence.state.javadsl.GetObjectResult;
import org.ciga.protocol.Printable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The minds' states, in the durable state plugin that Pekko is set up with. Safe for any thread. */
final class Store {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.pekko");
    private static final String PLUGIN = "pekko.persistence.state.plugin";
    private static final int PATIENCE_SECONDS = 30;

    /** The mind before may get a write in between the two steps of a claim, but only while it has saves left. */
    private static final int CLAIM_ATTEMPTS = 5;

    private final @Nullable DurableStateUpdateStore<Object> plugin;
    private final boolean isAlone;

    Store(ActorSystem<?> system, boolean isAlone) {
        this(pluginOf(system), isAlone);
    }

    Store(@Nullable DurableStateUpdateStore<Object> plugin, boolean isAlone) {
        this.plugin = plugin;
        this.isAlone = isAlone;
    }

    @SuppressWarnings("unchecked") // A plugin stores any object that can be serialized.
    private static @Nullable DurableStateUpdateStore<Object> pluginOf(ActorSystem<?> system) {
        String name = system.settings().config().getString(PLUGIN);
        return name.isEmpty()
                ? null
                : DurableStateStoreRegistry.get(system).getDurableStateStoreFor(DurableStateUpdateStore.class, name);
    }

    /** Reads a state and writes it back. That raises its revision, so the store refuses whoever read it before. */
    Slot claim(String game, String body) throws InterruptedException {
        if (plugin == null && !isAlone) {
            throw new IllegalStateException("a mind in a cluster can keep state only in a store; set " + PLUGIN);
        }
        // No game's name has a bar in it.
        Slot slot = new Slot("ciga|" + game + "|" + body);
        for (int attempt = 1; plugin != null; attempt++) {
            try {
                GetObjectResult<Object> found = await(plugin.getObject(slot.key));
                slot.revision = found.revision();
                slot.loaded = found.value().filter(value -> !(value instanceof Done));
                await(slot.put(slot.loaded.orElse(Done.done())));
                break;
            } catch (ExecutionException | TimeoutException e) {
                if (attempt == CLAIM_ATTEMPTS || e instanceof TimeoutException) {
                    throw new IllegalStateException("cannot load " + slot + ": " + e, e);
                }
            }
        }
        return slot;
    }

    private static <T> T await(CompletionStage<T> answer)
            throws InterruptedException, ExecutionException, TimeoutException {
        return answer.toCompletableFuture().get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    /** One body's state. Its calls come one after another's stage has completed. */
    final class Slot {
        private final String key;
        private volatile long revision;
        private Optional<Object> loaded = Optional.empty();

        private Slot(String key) {
            this.key = key;
        }

        @Nullable
        Object loaded() {
            return loaded.orElse(null);
        }

        CompletionStage<Void> write(Object value) {
            return logged("save", put(value));
        }

        private CompletionStage<Void> put(Object value) {
            long next = revision + 1;
            revision = next;
            return call(store -> store.upsertObject(key, next, value, ""));
        }

        /**
         * Pekko's JDBC plugin takes the stored revision here in 1.1, and the next one in its later versions. The first
         * can never match a later mind's state, so it is tried first.
         */
        CompletionStage<Void> delete() {
            return logged(
                    "delete",
                    call(store -> store.deleteObject(key, revision)
                            .exceptionally(mismatch -> Done.done())
                            .thenCompose(tried -> store.getObject(key))
                            .thenCompose(left -> left.value().isPresent() && left.revision() == revision
                                    ? store.deleteObject(key, revision + 1)
                                    : CompletableFuture.completedFuture(Done.done()))));
        }

        private CompletionStage<Void> call(Function<DurableStateUpdateStore<Object>, CompletionStage<Done>> request) {
            return plugin == null
                    ? CompletableFuture.completedFuture(null)
                    : CompletableFuture.completedFuture(plugin)
                            .thenCompose(request)
                            .thenAccept(done -> {})
                            .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
        }

        private CompletionStage<Void> logged(String verb, CompletionStage<Void> request) {
            return request.whenComplete((done, failure) -> {
                if (failure != null) {
                    LOG.warn("Could not {} {}: {}", verb, this, Failures.line(failure));
                }
            });
        }

        @Override
        public String toString() {
            return "the state '" + Printable.line(key) + "'";
        }
    }
}
