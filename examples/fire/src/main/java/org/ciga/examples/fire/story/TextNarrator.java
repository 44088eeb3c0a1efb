package org.ciga.examples.fire.story;

import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.util.Locale;

/** Tells the story in columns, for a terminal. */
public final class TextNarrator implements Narrator {
    private final PrintWriter out;

    public TextNarrator(PrintWriter out) {
        this.out = new PrintWriter(out, true);
    }

    @Override
    public void introduce(String text) {
        out.println(text + System.lineSeparator());
    }

    @Override
    public void listening(InetSocketAddress address) {
        out.println(Narrator.listeningOn(address));
    }

    @Override
    public void tell(Line line) {
        String opening = line.who().equals(Line.WORLD) ? "*" : line.who() + " " + line.verb();
        out.println(String.format(Locale.ROOT, "%5.1f s  %-9s  %s", line.time(), opening, line.text()));
    }

    @Override
    public void conclude(Summary summary) {
        out.println(System.lineSeparator() + summary.inWords());
    }
}
