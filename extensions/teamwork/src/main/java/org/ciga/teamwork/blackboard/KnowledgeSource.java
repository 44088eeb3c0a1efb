package org.ciga.teamwork.blackboard;

/** A narrow expert, which writes on the board when its precondition holds. An {@link Arbiter} calls it, with the team locked. */
public interface KnowledgeSource {

    /** The name that its entries bear. The default is that of its class, or {@code anonymous}. */
    default String name() {
        return getClass().isAnonymousClass() ? "anonymous" : getClass().getSimpleName();
    }

    /** Its precondition, on the board as the sources before it in this round have left it. */
    boolean isReady(Blackboard board);

    /** Writes what it has to say. The pen works only during this call. */
    void contribute(Blackboard board, Pen pen);
}
