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
        for (int i = 0; i < size; i++) {
            if (items[i] == item) {
                return true;
            }
        }
        return false;
    }

    /** The backing array, with room for so many more, to be filled and then counted by {@link #resize}. */
    int[] reserve(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, 2 * (size + more));
        }
        return items;
    }

    public void resize(int count) {
        size = count;
    }
}
