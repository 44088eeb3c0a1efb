package org.ciga.examples.friends.mind;

import java.util.List;
import org.ciga.examples.friends.navigation.Prize;
import org.ciga.teamwork.blackboard.Blackboard;
import org.ciga.teamwork.blackboard.Entry;
import org.ciga.teamwork.blackboard.KnowledgeSource;
import org.ciga.teamwork.blackboard.Pen;

/** Offers each diamond in sight as a target that anyone may aim at, and erases the entries of those that are gone. */
record InitKS(Outlook outlook) implements KnowledgeSource {

    @Override
    public boolean isReady(Blackboard board) {
        return !missing(board).isEmpty() || !outdated(board).isEmpty();
    }

    @Override
    public void contribute(Blackboard board, Pen pen) {
        outdated(board).forEach(pen::erase);
        missing(board).forEach(pen::offer);
    }

    private List<String> missing(Blackboard board) {
        return outlook.prizesLeft().stream()
                .map(Prize::id)
                .filter(id -> board.entries().stream().map(Entry::target).noneMatch(id::equals))
                .toList();
    }

    private List<Entry> outdated(Blackboard board) {
        return board.entries().stream()
                .filter(entry -> outlook.prize(entry.target()).isEmpty())
                .toList();
    }
}
