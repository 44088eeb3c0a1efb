package org.ciga.cognitive;

import java.util.Optional;
import org.ciga.ontology.Term;
import org.ciga.protocol.Reason;

/**
 * How a query ended: with an answer, or with the reason why there is none. Immutable.
 *
 * @param <A> a {@link Term} of the query's answer class, or that class's generated interface
 */
public record QueryResult<A>(Optional<A> answer, Optional<Reason> failure) {

    /** Refuses both, and neither. */
    public QueryResult {
        if (answer.isPresent() == failure.isPresent()) {
            throw new IllegalArgumentException("a query has either an answer or a failure");
        }
    }

    /**
     * The answer.
     *
     * @throws RefusedException with the failure's code and message, if there is none
     */
    public A orElseThrow() {
        return answer.orElseThrow(() -> new RefusedException(failure.orElseThrow()));
    }

    @Override
    public String toString() {
        return answer.isPresent()
                ? answer.get().toString()
                : failure.orElseThrow().toString();
    }
}
