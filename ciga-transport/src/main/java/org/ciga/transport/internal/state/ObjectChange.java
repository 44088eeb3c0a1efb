package org.ciga.transport.internal.state;

import org.ciga.protocol.Change;

/**
 * One difference between two snapshots.
 *
 * @param sighting the object now, or as it last was
 * @param updated the mask of the attributes with a new value
 * @param lost the mask of the attributes that were known and no longer are
 */
public record ObjectChange(Change change, Sighting sighting, long updated, long lost) {}
