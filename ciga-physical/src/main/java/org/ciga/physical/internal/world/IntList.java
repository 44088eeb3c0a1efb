package org.ciga.physical.internal.world;

import java.util.Arrays;

/** A reusable list of unboxed ints. */
public final class IntList {
    private int[] items = new int[16];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return items[index];
    }

    public void add(int item) {
        reserve(1)[size++] = item;
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public int removeLast() {
        return items[--size];
    }

    public boolean contains(int item) {
        return indexOf(item, 0, size) >= 0;
    }

    public int indexOf(int item, int from, int to) {
        for (int i = from; i < to; i++) {
            if (items[i] == item) {
                return i;
            }
        }
        return -1;
    }

    /** Removes an item, if it is there, and puts the last in its place. */
    public boolean removeAny(int item) {
        int index = indexOf(item, 0, size);
        if (index >= 0) {
            items[index] = items[--size];
        }
        return index >= 0;
    }

    public int[] array() {
        return items;
    }

    /** The backing array, with room for so many more, to be filled and then counted by {@link #resize}. */
    public int[] reserve(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, 2 * (size + more));
        }
        return items;
    }

    public void resize(int count) {
        size = count;
    }
}
