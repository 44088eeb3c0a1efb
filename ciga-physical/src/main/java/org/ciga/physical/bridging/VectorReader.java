package org.ciga.physical.bridging;

/**
 * Reads a vector of the game's with no allocation, as in {@code (npc, out) -> out.set(npc.x, npc.y)}.
 *
 * @param <T> the game's class
 */
@FunctionalInterface
public interface VectorReader<T> {

    /** Gives the vector to {@code out}. Giving none leaves the attribute unknown, as for a thing that has no place now. */
    void read(T thing, Out out);

    /** Takes a vector, in the game's coordinates. */
    interface Out {
        /** A vector in 3D. */
        void set(double x, double y, double z);

        /** A vector in 2D, whose z is 0. */
        default void set(double x, double y) {
            set(x, y, 0);
        }
    }
}
