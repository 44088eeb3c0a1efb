package org.ciga.examples.fire;

import java.util.Locale;
import java.util.function.Consumer;
import org.ciga.cognitive.View;
import org.ciga.examples.fire.mind.Witness;
import org.ciga.examples.fire.story.Line;
import org.ciga.examples.fire.story.Tally;
import org.ciga.protocol.Intent;

/** Turns what the minds report into lines of the story, and into their own tally of it. */
record Reporter(Consumer<Line> story, Tally tally) implements Witness {

    @Override
    public void note(View view, Verb verb, String text) {
        story.accept(
                new Line(view.tick(), view.time(), view.self().id(), verb.name().toLowerCase(Locale.ROOT), text));
    }

    @Override
    public void said(Intent intent) {
        tally.said(intent);
    }

    @Override
    public void heard(Intent intent) {
        tally.heard(intent);
    }

    @Override
    public void putOut(String body, String tool) {
        tally.putOut(body, tool);
    }

    @Override
    public void left(String body) {
        tally.left(body);
    }
}
