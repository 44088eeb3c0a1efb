package org.ciga.protocol;

/** What an instruction does when another action holds a body resource that it needs. */
public enum WhenBusy {
    /** Wait for the resource, behind earlier instructions that want it. */
    QUEUE,
    /** Abort the earlier actions that hold the resource or queue for it. */
    PREEMPT,
    /** Be rejected, with the code {@code busy}. */
    REJECT
}
