package org.ciga.teamwork.blackboard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.ciga.cognitive.Registration;
import org.ciga.teamwork.Team;
import org.jspecify.annotations.Nullable;

/** Tells listeners of a board's changes, once the board is in order again. Guarded by the team. */
final class Log {
    private static final int REJECTIONS_REMEMBERED = 64;

    private final Team team;
    private final List<Consumer<BoardChange>> listeners = new CopyOnWriteArrayList<>();
    private final Queue<BoardChange> waiting = new ArrayDeque<>();
    private final List<BoardChange> rejections = new ArrayList<>();

    Log(Team team) {
        this.team = team;
    }

    Registration listen(Consumer<BoardChange> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void add(BoardChange.Kind kind, Entry entry, boolean isOwn) {
        waiting.add(change(kind, entry, null, isOwn));
    }

    /** A source may try the same thing in every round. That is told once for each rival. */
    void reject(Entry entry, Entry rival) {
        if (rejections.stream()
                .noneMatch(
                        told -> told.entry().agreesWith(entry) && told.rival().equals(Optional.of(rival)))) {
            BoardChange change = change(
                    BoardChange.Kind.REJECTED, entry, rival, entry.author().equals(team.id()));
            waiting.add(change);
            rejections.add(change);
            if (rejections.size() > REJECTIONS_REMEMBERED) {
                rejections.remove(0);
            }
        }
    }

    private BoardChange change(BoardChange.Kind kind, Entry entry, @Nullable Entry rival, boolean isOwn) {
        return new BoardChange(kind, entry, team.time(), rival, isOwn);
    }

    void flush() {
        for (BoardChange change = waiting.poll(); change != null; change = waiting.poll()) {
            if (change.isOwn()) {
                team.layer().note(change.toString());
            }
            for (Consumer<BoardChange> listener : listeners) {
                listener.accept(change);
            }
        }
    }
}
