package org.ciga.teamwork;

import java.util.HashSet;
import java.util.Set;
import org.ciga.protocol.Printable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One member's log. Each complaint is a warning once, so that another mind cannot flood it. Safe for any thread. */
final class Complaints {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.teamwork");
    private static final int MOST_WARNINGS = 64;

    private final String member;
    private final Set<String> made = new HashSet<>();

    Complaints(String member) {
        this.member = member;
    }

    synchronized void note(String what, String why) {
        String line = Printable.line("'" + member + "' " + what + ": " + why);
        if (made.size() < MOST_WARNINGS && made.add(line)) {
            LOG.warn("{}", line);
        } else {
            LOG.debug("{}", line);
        }
    }
}
