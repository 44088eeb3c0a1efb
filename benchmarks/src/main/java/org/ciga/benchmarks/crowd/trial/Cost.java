package org.ciga.benchmarks.crowd.trial;

/**
 * What one tick of a variant costs. Times are CPU milliseconds.
 *
 * @param gameThread the median tick
 * @param gameSide that, and the median block's share of the game's other threads, such as the one that writes sockets
 * @param mindSide the median block's share of the minds' threads
 * @param process the mean over all threads, the collector and the compiler too
 * @param bytes the mean that was sent
 * @param allocatedBytes the mean on the game thread, which unlike a median shows what happens only now and then
 * @param ticks how many were measured
 * @param inView the mean number of objects in a view, the agent itself included
 */
public record Cost(
        double gameThread,
        double gameSide,
        double mindSide,
        double process,
        double bytes,
        double allocatedBytes,
        int ticks,
        double inView) {
    public double bothSides() {
        return gameSide + mindSide;
    }
}
