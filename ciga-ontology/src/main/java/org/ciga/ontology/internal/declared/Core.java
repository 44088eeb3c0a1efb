package org.ciga.ontology.internal.declared;

import java.util.List;

/** What the compiler knows of the core vocabulary, and the limits of every schema. */
public final class Core {
    public static final String ONTOLOGY = "urn:ciga:core";
    public static final String NAMESPACE = ONTOLOGY + "#";
    public static final String PREFIX = "ciga";
    public static final String EMBODIMENT = NAMESPACE + "Embodiment";
    public static final String POSITION = NAMESPACE + "position";

    public static final List<String> SENSES = List.of("visual", "auditory", "tactile", "self");
    public static final List<String> RESOURCES = List.of("legs", "hands", "voice");

    public static final int MAX_SENSES = Integer.SIZE;
    public static final int MAX_CLASSES = 20_000;

    /** The most characters in a text, and the most items in a list. */
    public static final int MAX_SIZE = 65_536;

    private Core() {}
}
