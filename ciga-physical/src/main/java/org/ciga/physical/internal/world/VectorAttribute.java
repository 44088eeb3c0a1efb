package org.ciga.physical.internal.world;

import org.ciga.physical.bridging.VectorReader;
import org.ciga.physical.world.Space;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Values;

/** Reads a vector. Sensors need the position and the facing as the game gave them, so checking is a step of its own. */
final class VectorAttribute extends AttributeReader {
    /** The square of a length far below this is rounded to zero. */
    private static final double TINY = 1e-100;

    private final boolean ruledOut = !attribute.accepts(0);
    private final Space space = world.units().space();
    private final boolean direction = attribute.iri().equals(Core.FACING);
    private final double least = attribute.smallestChange();
    private final RawVector scratch = new RawVector();

    VectorAttribute(Site site, VectorReader<Object> reader) {
        super(site, Source.ofVectors(site.ofSource(), reader));
    }

    /**
     * Leaves {@code out} cleared if the game gave no good vector. The facing comes out with length 1.
     *
     * @return false after a fault, which giving no vector is not
     */
    boolean check(Column column, int row, RawVector out) {
        column.vector(row, out);
        if (column.isEmpty(row) || !out.isGiven()) {
            out.clear();
            return !column.isEmpty(row);
        }
        double size = Math.abs(out.x) + Math.abs(out.y) + Math.abs(out.z);
        if (!(size < Float.MAX_VALUE * scale) || (direction && size == 0)) {
            source.report("gave " + out.toVec3() + ", which is no " + (direction ? "direction" : "finite vector"));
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

    @Override
    boolean store(Column column, int row, Values into) {
        RawVector raw = scratch;
        check(column, row, raw);
        if (!raw.isGiven()) {
            return into.clear(1L << index);
        } else if (ruledOut) {
            return storeChecked(raw.toVec3(), into);
        }
        float x = inMetres(space.x(), raw);
        float y = inMetres(space.y(), raw);
        float z = inMetres(space.z(), raw);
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

    private float inMetres(Space.Axis axis, RawVector raw) {
        double along = axis.of(raw.x, raw.y, raw.z);
        return (float) (scale == 1 ? along : along / scale);
    }
}
