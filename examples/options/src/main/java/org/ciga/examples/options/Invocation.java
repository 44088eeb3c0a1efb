package org.ciga.examples.options;

import java.io.PrintWriter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** One run of an example: the options that all examples have, and where it prints. */
public final class Invocation {
    static final String TEXT = "--text";

    private final Usage usage;
    private final PrintWriter out;
    private final PrintWriter err;

    @Option(names = "--seed", paramLabel = "N", description = "Varies the world; one seed, one run. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--json",
            description =
                    "Print JSON lines, the summary last. Unless serving, connecting or inspecting, run at full speed.")
    private boolean json;

    @Mixin
    private final LinkOptions link;

    @Mixin
    private final Venue venue;

    Invocation(Usage usage, PrintWriter out, PrintWriter err, int usualPort) {
        this.usage = usage;
        link = new LinkOptions(usualPort);
        this.out = out;
        this.err = err;
        venue = new Venue(this, err);
    }

    public long seed() {
        return seed;
    }

    /** Whether a program reads the output, and not a person. */
    public boolean json() {
        return json;
    }

    /** Whether to open a window, if there is a display. */
    public boolean wantsWindow() {
        return !json && !usage.has(TEXT);
    }

    public Usage usage() {
        return usage;
    }

    public LinkOptions link() {
        return link;
    }

    public Venue venue() {
        return venue;
    }

    /** Makes a printer for standard output. */
    public Printer printer() {
        return new Printer(out, json);
    }

    /** Standard error, for what is no part of the result, such as a progress bar. */
    public PrintWriter err() {
        return err;
    }

    /** Starts a pace: the wall clock's, unless no person watches and no other process takes part. */
    public Pace pace(double tickSeconds) {
        return new Pace(json && !link.serves() && !venue.isInspected() ? 0 : tickSeconds);
    }
}
