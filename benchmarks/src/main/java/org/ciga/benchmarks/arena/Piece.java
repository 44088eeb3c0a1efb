package org.ciga.benchmarks.arena;

import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/** A person or a crate. Its numbers are whole, so that no encoding rounds them. */
public class Piece {
    Vec3 at = Vec3.ZERO;
    int size;
    int heat;

    static final class Person extends Piece {}

    static final class Crate extends Piece {}

    /** A piece at one moment. A body that does not feel it has no heat for it. */
    public record State(Vec3 at, double size, @Nullable Double heat) {}

    State state() {
        return new State(at, size, (double) heat);
    }
}
