package org.ciga.examples.fire.mind;

import org.ciga.cognitive.View;
import org.ciga.protocol.Intent;

/** Is told what a mind perceives, decides and does. Each mind calls it from its own thread. */
public interface Witness {

    /** What sort of thing a note tells. */
    enum Verb {
        SEES,
        FEELS,
        HEARS,
        DECIDES,
        SAYS,
        DOES,
        FAILS
    }

    /** One line of the story. The view says whose it is, and when. */
    void note(View view, Verb verb, String text);

    /** A body has finished saying something. */
    void said(Intent intent);

    /** A body has heard something that was meant for it. */
    void heard(Intent intent);

    /** A body has put the fire out. */
    void putOut(String body, String tool);

    /** A body has reached the exit. */
    void left(String body);
}
