package org.ciga.teamwork;

import java.util.List;
import java.util.function.Consumer;
import org.ciga.teamwork.blackboard.Arbiter;
import org.ciga.teamwork.blackboard.Blackboard;
import org.ciga.teamwork.blackboard.BoardChange;
import org.ciga.teamwork.blackboard.KnowledgeSource;
import org.ciga.teamwork.blackboard.Pen;

/** The knowledge source of the blackboard's page. */
record Volunteer(String me) implements KnowledgeSource {
    @Override
    public boolean isReady(Blackboard board) {
        return board.claimOf(me).isEmpty() && !board.open().isEmpty();
    }

    @Override
    public void contribute(Blackboard board, Pen pen) {
        pen.claim(me, board.open().get(0).target());
    }

    static Blackboard start(Team team, Consumer<BoardChange> log) {
        Blackboard board = Blackboard.join(team);
        board.onChange(log);
        Arbiter arbiter = new Arbiter(board, List.of(new Volunteer(team.id())));
        team.every(0.5, arbiter::run);
        return board;
    }
}
