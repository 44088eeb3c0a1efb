package org.ciga.transport.internal.message;

import org.ciga.protocol.Cause;
import org.jspecify.annotations.Nullable;

/** The ontology, or a limit, does not allow an instruction. */
public final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    private final String code;

    public Rejection(String code, @Nullable String message) {
        super(BadMessage.shortened(String.valueOf(message)), null, false, false);
        this.code = code;
    }

    public static Rejection tooManyActions() {
        return new Rejection("too-many-actions", "a body may have " + Limits.PENDING_ACTIONS + " pending actions");
    }

    public Cause cause() {
        return new Cause(code, Cause.Stage.VALIDATION, String.valueOf(getMessage()));
    }
}
