package org.ciga.protocol;

import java.util.Locale;

/** The communicative acts of FIPA ACL. */
public enum Performative {
    ACCEPT_PROPOSAL,
    AGREE,
    CANCEL,
    CFP,
    CONFIRM,
    DISCONFIRM,
    FAILURE,
    INFORM,
    INFORM_IF,
    INFORM_REF,
    NOT_UNDERSTOOD,
    PROPAGATE,
    PROPOSE,
    PROXY,
    QUERY_IF,
    QUERY_REF,
    REFUSE,
    REJECT_PROPOSAL,
    REQUEST,
    REQUEST_WHEN,
    REQUEST_WHENEVER,
    SUBSCRIBE;

    /** As FIPA and the wire spell it, such as {@code accept-proposal}. */
    public String fipaName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
