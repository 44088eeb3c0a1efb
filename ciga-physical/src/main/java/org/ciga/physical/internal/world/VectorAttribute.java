package org.ciga.physical.internal.world;

import org.ciga.physical.bridging.VectorReader;
import org.ciga.physical.world.Space;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Values;

/** Reads a vector in two steps, because sensors need the position and the facing as the game gave them. */
final class VectorAttribute extends AttributeReader {
    /** The square of a length far below this is rounded to zero. */
    private static final double TINY = 1e-100;

    private final VectorReader<Object> reader;
    private final boolean ruledOut = !attribute.accepts(0);
    private final Space space = world.units().space();
    private final boolean direction = attribute.iri().equals(Core.FACING);
    private final RawVector scratch = new RawVector();

    VectorAttribute(Site site, VectorReader<Object> reader) {
        super(site);
        this.reader = reader;
    }

    /**
     * Leaves {@code out} cleared if the game gives no good vector. The facing comes out with length 1.
     *
     * @return false after a fault, which giving no vector is not
     */
    boolean readRaw(Object handle, RawVector out) {
        out.clear();
        try {
            reader.read(handle, out);
        } catch (Throwable thrown) {
            report(thrown);
            out.clear();
            return false;
        }
        if (!out.isGiven()) {
            return true;
        }
        double size = Math.abs(out.x) + Math.abs(out.y) + Math.abs(out.z);
        if (!(size < Float.MAX_VALUE * scale) || (direction && size == 0)) {
            report("gave " + out.toVec3() + ", which is no " + (direction ? "direction" : "finite vector"));
            out.clear();
            return false;
        }
        if (direction) {
            double length = size < TINY
                    ? Math.hypot(Math.hypot(out.x, out.y), out.z)
                    : Math.sqrt(out.x * out.x + out.y * out.y + out.z * out.z);
            out.set(out.x / length, out.y / length, out.z / length);
        }
        return true;
    }

    boolean storeRaw(RawVector raw, Values into) {
        if (!raw.isGiven()) {
            return into.clear(1L << index);
        } else if (ruledOut) {
            return storeChecked(raw.toVec3(), into);
        }
        float x = (float) (space.x().of(raw.x, raw.y, raw.z) / scale);
        float y = (float) (space.y().of(raw.x, raw.y, raw.z) / scale);
        float z = (float) (space.z().of(raw.x, raw.y, raw.z) / scale);
        double least = attribute.smallestChange();
        if (least > 0 && into.has(index)) {
            double dx = x - into.x(index);
            double dy = y - into.y(index);
            double dz = z - into.z(index);
            if (dx * dx + dy * dy + dz * dz < least * least) {
                return false;
            }
        }
        return into.setVector(index, x, y, z);
    }

    @Override
    boolean store(Object handle, Values into) {
        readRaw(handle, scratch);
        return storeRaw(scratch, into);
    }
}
