package org.ciga.ontology;

/**
 * The type of an attribute's value, or of each item if it is a list. Each has one canonical Java class.
 *
 * <p>More may be added.
 */
public enum ValueType {
    /** A finite 32-bit number, held as a {@link Float}. */
    FLOAT,
    /** A finite 64-bit number, held as a {@link Double}. */
    DOUBLE,
    /** A whole number, held as a {@link Long}. */
    INTEGER,
    /** Held as a {@link Boolean}. */
    BOOLEAN,
    /** A {@link String} of at most 65,536 characters. */
    TEXT,
    /** The {@link String} that is one of {@link Attribute#choices()}. */
    ENUMERATION,
    /** A {@link Vec3} whose components are finite 32-bit numbers. */
    VECTOR,
    /** An {@link Image}. */
    IMAGE,
    /** An object's id as a {@link String}, or {@link None#NONE}. */
    REFERENCE
}
