package org.ciga.examples.fire.game;

/** One variant of the scene. The seed decides where things stand, and how fast the fire grows. */
public record Setup(Fire.Kind fire, Equipment extinguisher, Bystander bystander, boolean noisy, long seed) {

    /** The extinguisher that the room has. */
    public enum Equipment {
        CHEMICAL,
        WATER,
        NONE
    }

    /** Who stands near the fire, with their back to it. */
    public enum Bystander {
        ADULT,
        CHILD
    }
}
