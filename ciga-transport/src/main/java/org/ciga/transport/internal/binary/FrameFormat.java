package org.ciga.transport.internal.binary;

/**
 * The codes of a frame: one tick's percepts for all the bodies of a link. The page on the wire protocol gives the
 * layout.
 *
 * <p>A frame first updates the link's table of objects, each at most once. Then a section for each body says which of
 * them that body perceives. So a change that a thousand bodies see is sent once.
 */
final class FrameFormat {
    // The low bits of an entry of the table.
    static final int SETS = 0;
    static final int DECLARES = 1;
    static final int CLEARS = 2;
    static final int MOVES = 3;

    // The flags of a section.
    static final int OPENS = 1;
    static final int FOLLOWS = 2;
    static final int TURN = 4;
    static final int OBJECTS = 8;
    static final int OTHERS = 16;
    static final int REPEATS = 32;

    // The low bits of a change to a view.
    static final int SHOW = 0;
    static final int UPDATE = 1;
    static final int DISAPPEAR = 2;
    static final int DESTROY = 3;

    static final int LOW_BITS = 2;
    static final int LOW_MASK = (1 << LOW_BITS) - 1;

    private FrameFormat() {}
}
