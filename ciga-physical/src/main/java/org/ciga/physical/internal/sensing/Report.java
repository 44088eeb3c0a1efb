package org.ciga.physical.internal.sensing;

/** Writes what has changed in one body's view, into the section that is open. */
interface Report {

    /** Reports on a tick in which the given set of sensors, which may be empty, has scanned. */
    void write(int scanned);
}
