package org.ciga.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.ciga.protocol.Explanation;
import org.ciga.transport.internal.json.Json;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.observing.Hindsight;
import org.ciga.transport.internal.observing.Lens;
import org.ciga.transport.internal.observing.LogSearch;
import org.ciga.transport.internal.observing.Replies;
import org.ciga.transport.internal.observing.Scene;
import org.ciga.transport.internal.observing.Scope;
import org.ciga.transport.internal.recording.Cursor;
import org.ciga.transport.internal.recording.RecordingFile;
import org.jspecify.annotations.Nullable;

/** Plays a recording to one page, and answers it as a game would. For that page's thread. */
final class Player {
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final RecordingFile file;
    private final Session page;
    private final Scene scene;
    private final Cursor cursor;
    private final Lens lens;
    private boolean observing;

    /** In game seconds a second. */
    private double speed;

    private double lastSpeed = 1;

    /** The game time that playing has come to, which may lie between two ticks; and when that was. */
    private double playhead;

    private long playedAt;

    Player(RecordingFile file, Session page) throws IOException {
        this.file = file;
        this.page = page;
        scene = new Scene(file.schema());
        cursor = new Cursor(file, scene);
        lens = new Lens(scene);
    }

    void run() throws IOException, InterruptedException {
        seek(0);
        page.send(Messages.status("connected", "playing " + file.path().getFileName()));
        page.send(JsonNotices.write(new ToMind.Welcome(
                "",
                "",
                file.schema(),
                file.unimplemented(),
                List.of(),
                file.isLockStep(),
                scene.time(),
                scene.world(),
                Duration.ZERO,
                Duration.ZERO)));
        announce();
        while (true) {
            ObjectNode command =
                    page.nextCommand(speed == 0 ? Long.MAX_VALUE : playedAt + FRAME_NANOS - System.nanoTime());
            if (command != null) {
                answer(command);
            }
            if (speed > 0 && System.nanoTime() - playedAt >= FRAME_NANOS) {
                playOn();
            }
        }
    }

    private void answer(ObjectNode command) throws IOException, InterruptedException {
        try {
            switch (Messages.typeOf(command)) {
                case "observe" -> observe(command);
                case "why" -> page.send(Replies.because(command.get("ref"), explain(command)));
                case "search" -> {
                    LogSearch search = new LogSearch(command.path("text").asText());
                    file.readLog(entry -> !Thread.currentThread().isInterrupted() && search.consider(entry));
                    page.send(search.reply(command.get("ref")));
                }
                default -> {
                    move(command);
                    show();
                    page.send(Messages.replyTo(command, "ok"));
                }
            }
        } catch (Rejection rejection) {
            page.send(Messages.error(
                    command, rejection.reason().code(), rejection.reason().message()));
        }
    }

    private void observe(JsonNode command) throws InterruptedException {
        observing = true;
        lens.lookThrough(command.path("body").textValue());
        page.send(Replies.observing(command.get("ref"), Scope.WORLD, List.of("pause"), false));
        show();
    }

    private Explanation explain(JsonNode command) throws Rejection {
        String body = command.path("body").asText();
        @Nullable String object = command.path("object").textValue();
        return object == null
                ? Hindsight.whyNot(scene, body, (long) number(command, "entry"))
                : Hindsight.whyNot(scene, body, object);
    }

    private void move(JsonNode command) throws IOException, InterruptedException, Rejection {
        String type = Messages.typeOf(command);
        switch (type.equals("control") ? command.path("do").asText() : type) {
            case "seek" -> seek((long) number(command, "tick"));
            case "play" -> play(number(command, "speed"));
            case "pause" -> play(0);
            case "resume" -> play(lastSpeed);
            case "step" -> {
                play(0);
                cursor.step();
                playhead = scene.time().seconds();
            }
            default -> throw new Rejection("not-allowed", "a recording can only be watched");
        }
    }

    private static double number(JsonNode command, String field) throws Rejection {
        JsonNode value = command.path(field);
        if (!value.isNumber() || !Double.isFinite(value.asDouble()) || value.asDouble() < 0) {
            throw new Rejection("bad-message", "'" + field + "' must be a number, zero or more");
        }
        return value.asDouble();
    }

    private void seek(long tick) throws IOException {
        cursor.seek(tick);
        playhead = scene.time().seconds();
        playedAt = System.nanoTime();
    }

    private void play(double chosen) throws IOException, InterruptedException {
        if (chosen > 0 && !cursor.hasNext()) {
            seek(0);
        }
        lastSpeed = chosen > 0 ? chosen : lastSpeed;
        playedAt = System.nanoTime();
        if (speed != chosen) {
            speed = chosen;
            announce();
        }
    }

    /** At a speed that cannot be kept up, it goes as far as it gets in a frame, so that it stays quick to answer. */
    private void playOn() throws IOException, InterruptedException {
        long now = System.nanoTime();
        playhead += speed * Math.min(now - playedAt, 4 * FRAME_NANOS) / 1e9;
        playedAt = now;
        while (cursor.hasNext() && (cursor.nextTime() <= playhead || cursor.isAtGap())) {
            cursor.advance();
            playhead = Math.max(playhead, scene.time().seconds());
            if (System.nanoTime() - now > FRAME_NANOS) {
                playhead = scene.time().seconds();
                break;
            }
        }
        show();
        if (!cursor.hasNext()) {
            play(0);
        }
    }

    private void announce() throws InterruptedException {
        Map<String, Object> outline = file.outline();
        outline.put("speed", speed);
        page.send(Json.bytes("recording", outline));
    }

    private void show() throws InterruptedException {
        for (byte[] line : observing ? lens.changes(Scope.WORLD) : List.<byte[]>of()) {
            page.send(line);
        }
    }
}
