package org.ciga.jade;

import jade.core.behaviours.Behaviour;
import jade.core.behaviours.SequentialBehaviour;

/** A sequence that stops at the first child whose exit value is not {@link BodyBehaviour#SUCCEEDED}, and returns that. For the agent's thread. */
public class Steps extends SequentialBehaviour {
    private static final long serialVersionUID = 1;

    private int exit;

    /** Runs these one after another. */
    public Steps(Behaviour... steps) {
        for (Behaviour step : steps) {
            addSubBehaviour(step);
        }
    }

    @Override
    protected final boolean checkTermination(boolean childDone, int childExit) {
        exit = childExit;
        return childExit != BodyBehaviour.SUCCEEDED || super.checkTermination(childDone, childExit);
    }

    @Override
    public int onEnd() {
        return exit;
    }
}
