package org.ciga.teamwork.goals;

/** What came of asking a member to take a goal. */
public enum HandoverResult {
    /** It has the goal, and this member has no more to do with it. */
    TAKEN,
    /** It said no, and this member keeps the goal. */
    REFUSED,
    /** This member keeps the goal. The other may have it too, until word of that gets through. */
    UNANSWERED,
    /** Meanwhile the goal was achieved, or went to a third member. */
    OVERTAKEN
}
