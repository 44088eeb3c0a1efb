package org.ciga.benchmarks.crowd.game;

import java.util.Locale;

/** A creature's side. */
public enum Faction {
    RED,
    GREEN,
    BLUE,
    YELLOW;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** Its name as minds know it. */
    public String word() {
        return word;
    }
}
