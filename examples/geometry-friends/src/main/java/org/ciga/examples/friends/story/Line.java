package org.ciga.examples.friends.story;

/**
 * One line of the story.
 *
 * @param time seconds of game time, to the millisecond
 * @param who the body whose mind tells it, or {@code world}
 * @param kind {@code mapped}, {@code taken}, {@code finished}, {@code stuck}, or what became of an entry on the board
 */
public record Line(long tick, double time, String who, String kind, String text) {
    public static final String WORLD = "world";

    public Line {
        time = Math.round(time * 1000) / 1000.0;
    }
}
