package org.ciga.physical.internal.world;

import org.ciga.physical.bridging.VectorReader;
import org.ciga.physical.world.Space;
import org.ciga.transport.internal.state.Core;
import org.ciga.transport.internal.state.Stride;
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
        float x = inMetres(space.x(), raw.x, raw.y, raw.z);
        float y = inMetres(space.y(), raw.x, raw.y, raw.z);
        float z = inMetres(space.z(), raw.x, raw.y, raw.z);
        return !isSlight(x, y, z, into) && into.setVector(index, x, y, z);
    }

    /** The short way for a vector that has passed {@link #check}. Where it returns no stride, it has stored nothing. */
    long storeStride(Column column, int row, Values into) {
        double rawX = column.coordinate(row, 0);
        double rawY = column.coordinate(row, 1);
        double rawZ = column.coordinate(row, 2);
        float x = inMetres(space.x(), rawX, rawY, rawZ);
        float y = inMetres(space.y(), rawX, rawY, rawZ);
        float z = inMetres(space.z(), rawX, rawY, rawZ);
        return isSlight(x, y, z, into) ? Stride.NONE : into.strideTo(index, x, y, z);
    }

    private boolean isSlight(float x, float y, float z, Values stored) {
        if (least == 0 || !stored.has(index)) {
            return false;
        }
        double dx = x - stored.x(index);
        double dy = y - stored.y(index);
        double dz = z - stored.z(index);
        return dx * dx + dy * dy + dz * dz < least * least;
    }

    private float inMetres(Space.Axis axis, double x, double y, double z) {
        double along = axis.of(x, y, z);
        return (float) (scale == 1 ? along : along / scale);
    }
}
