package org.ciga.physical.bridging;

import java.util.function.ToDoubleFunction;
import org.ciga.physical.sensing.Sensor;

/**
 * The bridge from a class of the game's to a class of objects. An entity gets all the bridges whose Java class and
 * ontology class it belongs to, and the most specific wins where two give one attribute.
 *
 * <p>Sensing reads the position and the radius once a tick, and when the entity emits an event. It reads any other
 * attribute at most once a tick, and only if some body perceives it, or did in the tick before.
 *
 * <p>CIGA implements it, and may add methods.
 *
 * @param <T> the game's class
 */
public interface EntityBridge<T> extends Bridge<T, EntityBridge<T>> {

    /** The core attribute {@code facing}: a direction, of any length but zero. */
    EntityBridge<T> facing(VectorReader<? super T> reader);

    /** How far it extends round its position, which decides what touches it. The default is 0. */
    EntityBridge<T> radius(ToDoubleFunction<? super T> reader);

    /** The sensors that each body of this class starts with. */
    EntityBridge<T> sensors(Sensor... sensors);

    /**
     * Promises that the game calls {@code PhysicalInterface.changed} whenever anything that a bridge reads of such an
     * entity has changed. Sensing then reads it only after that, and when it is added, so scenery costs nothing. References are the exception, since they change when what they name comes or goes. The promise
     * holds for every entity that this bridge applies to.
     */
    EntityBridge<T> announcesChanges();
}
