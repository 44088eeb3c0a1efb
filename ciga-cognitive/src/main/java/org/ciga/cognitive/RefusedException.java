package org.ciga.cognitive;

import java.util.concurrent.ExecutionException;
import org.ciga.protocol.Reason;

/** The game refused a request, or the link closed before it could answer. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;

    RefusedException(String code, String message) {
        super(message);
        this.code = code;
    }

    RefusedException(Reason why) {
        this(why.code(), why.message());
    }

    /** The refusal that failed a future, thrown anew so that its trace is the caller's. */
    static RefusedException from(ExecutionException failure) {
        if (failure.getCause() instanceof RefusedException refusal) {
            return new RefusedException(refusal.code, String.valueOf(refusal.getMessage()));
        }
        throw new IllegalStateException(failure);
    }

    /** A short name for programs, such as {@code body-taken}. */
    public String code() {
        return code;
    }
}
