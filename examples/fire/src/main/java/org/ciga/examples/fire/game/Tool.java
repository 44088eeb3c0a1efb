package org.ciga.examples.fire.game;

import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Something to carry to a fire and empty on it. People step over one that stands on the floor. */
public abstract sealed class Tool implements Thing {

    /** What a tool puts on a fire. */
    public enum Contents {
        CHEMICAL,
        WATER
    }

    private final String name;
    private final Contents contents;
    private Vector2 lastPutDown;
    private @Nullable Person carrier;

    private Tool(String name, Contents contents, Vector2 position) {
        this.name = name;
        this.contents = contents;
        lastPutDown = position;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Vector2 position() {
        return carrier == null ? lastPutDown.copy() : carrier.position();
    }

    @Override
    public double size() {
        return 0.3;
    }

    public Contents contents() {
        return contents;
    }

    public boolean isCarried() {
        return carrier != null;
    }

    public boolean isEmpty() {
        return false;
    }

    void use() {}

    void passTo(@Nullable Person person) {
        lastPutDown = position();
        carrier = person;
    }

    /** Never runs out. */
    public static final class Extinguisher extends Tool {
        Extinguisher(Contents contents, Vector2 position) {
            super("extinguisher", contents, position);
        }
    }

    /** Holds water for one throw. */
    public static final class Bucket extends Tool {
        private boolean empty;

        Bucket(Vector2 position) {
            super("bucket", Contents.WATER, position);
        }

        @Override
        public boolean isEmpty() {
            return empty;
        }

        @Override
        void use() {
            empty = true;
        }
    }
}
