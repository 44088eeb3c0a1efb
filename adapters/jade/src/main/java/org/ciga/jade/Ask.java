package org.ciga.jade;

import java.util.Objects;
import java.util.function.Function;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.QueryHandle;
import org.ciga.cognitive.QueryResult;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Asks the game a query, and is done when it has the result. In lock-step that takes no game time.
 *
 * @param <A> a term of the query's answer class, or that class's generated interface
 */
public abstract class Ask<A> extends BodyBehaviour {
    private static final long serialVersionUID = 1;

    private final Function<Body, QueryHandle<A>> question;
    private @Nullable Awaited<QueryResult<A>> result;

    /** Calls the function each time that it starts, as in {@code me -> me.ask("FindRouteToPoint", arguments)}. */
    protected Ask(Function<Body, QueryHandle<A>> question) {
        this.question = question;
    }

    /** Called with the answer. */
    protected abstract void handleAnswer(A answer);

    /** Called when there is no answer. */
    protected void handleFailure(Reason why) {}

    @Override
    final void begin() {
        result = new Awaited<>(question.apply(body()).outcome(), this);
    }

    @Override
    final void step() {
        Awaited<QueryResult<A>> awaited = Objects.requireNonNull(result);
        if (awaited.hasArrived()) {
            QueryResult<A> got = Objects.requireNonNull(awaited.value());
            end(got.answer().isPresent());
            got.answer().ifPresent(this::handleAnswer);
            got.failure().ifPresent(this::handleFailure);
        }
    }

    @Override
    final void cancel() {
        if (result != null) {
            result.giveUp();
        }
    }
}
