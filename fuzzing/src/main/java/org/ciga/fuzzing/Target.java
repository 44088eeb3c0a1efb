package org.ciga.fuzzing;

import java.util.List;

/** A parser, with the code that relies on what it accepts. */
interface Target {
    /** Returns inputs that it accepts, for the fuzzer to start from. */
    List<byte[]> seeds();

    /** Returns pieces of input that the fuzzer would be slow to come upon by itself. */
    default List<byte[]> dictionary() {
        return List.of();
    }

    /** Tells whether the input was accepted, or refused as documented. Whatever this throws is a finding. */
    boolean accepts(byte[] input);
}
