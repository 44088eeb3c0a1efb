package org.ciga.transport.internal.state;

import java.util.Arrays;

/**
 * The values of all the objects of a link at the end of one frame, by number. Once published it never changes, so a view
 * can pin all that it holds with one reference. It is cut into pages, and shares the unchanged ones with the last.
 */
public final class Edition {
    public static final Edition EMPTY = new Edition(new Values[0][]);

    private static final int PAGE_BITS = 6;
    private static final int PAGE = 1 << PAGE_BITS;

    private final Values[][] pages;

    private Edition(Values[][] pages) {
        this.pages = pages;
    }

    public Values get(int number) {
        return pages[number >>> PAGE_BITS][number & PAGE - 1];
    }

    /** Makes the edition that follows this one. */
    public final class Draft {
        private Values[][] next = pages;
        private int ownPage = -1;

        public Values get(int number) {
            return next[number >>> PAGE_BITS][number & PAGE - 1];
        }

        /** Numbers must not fall from one call to the next, nor skip a page. */
        public void set(int number, Values values) {
            int page = number >>> PAGE_BITS;
            if (page != ownPage) {
                if (next == pages || page == next.length) {
                    next = Arrays.copyOf(next, Math.max(next.length, page + 1));
                }
                next[page] = next[page] == null ? new Values[PAGE] : next[page].clone();
                ownPage = page;
            }
            next[page][number & PAGE - 1] = values;
        }

        public Edition publish() {
            return next == pages ? Edition.this : new Edition(next);
        }
    }
}
