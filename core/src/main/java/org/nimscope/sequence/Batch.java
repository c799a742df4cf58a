package org.nimscope.sequence;

import java.util.Arrays;

/**
 * The moves of {@link #HEAPS} heaps in a row, as marks: a row for each heap, with a mark at each value that a move of
 * it leaves. A heap's value is the first place in its row that no move can mark.
 *
 * <p>A <em>far</em> move leaves only heaps at least {@code near} below its own. Those are known some batches ahead, so
 * any thread can mark them early. The few <em>near</em> moves are marked last, heap by heap.
 */
final class Batch {
    /** Enough work to be worth handing to another thread. More would make more moves near. */
    static final int HEAPS = 32;

    /** Reading a part once for four heaps makes marking about twice as fast. Eight were no faster. */
    private static final int ROWS_AT_ONCE = 4;

    /** Multiplying by 2^32 over the golden ratio spreads neighbouring heaps evenly over all the ints. */
    private static final int SCRAMBLE = 0x9e3779b9;

    /** A search starts among the first 16,384 parts, which stay in the processor's cache. */
    private static final int SCATTER_BITS = 14;

    private final Takes takes;
    private final ValueStore store;
    private final UsualParts usual;
    private final int near;
    private final Row[] rows = new Row[HEAPS];
    private int first;

    private static final class Row {
        final boolean[] marks;

        /** The least value that no far move leaves. */
        int leastMissing;

        /** The steps of its searches that succeeded, and the part that the last one found. */
        long steps;

        int foundPart;

        /** Every move may leave a value below the width, and the heap then has the width itself. */
        Row(int width) {
            marks = new boolean[width + 1];
        }
    }

    Batch(Takes takes, ValueStore store, UsualParts usual, int near, int width) {
        this.takes = takes;
        this.store = store;
        this.usual = usual;
        this.near = near;
        Arrays.setAll(rows, row -> new Row(width));
    }

    static long bytesFor(int width) {
        return (long) HEAPS * width;
    }

    /** Begins on the heaps from one on, and marks as many of their far moves as can matter. */
    void markFar(int firstHeap) {
        first = firstHeap;
        for (Row row : rows) {
            Arrays.fill(row.marks, false);
            row.steps = 0;
            row.foundPart = 0;
        }
        Parts parts = usual.parts();
        for (int take : takes.splitting) {
            markInEveryRow(take, parts, parts.below(near), parts.below(first + HEAPS - take - near));
        }
        // A part may have been paired with its equal. If a true split leaves 0, a search finds it again.
        for (int row = first & 1; row < HEAPS && takes.splitsUnequally; row += 2) {
            rows[row].marks[0] &= first + row > 2L * parts.largest();
        }
        markInEveryRow(0, takes.asParts, takes.asParts.below(near), takes.asParts.below(first));
        for (int row = 0; row < HEAPS; row++) {
            rows[row].leastMissing = leastMissing(rows[row], first + row, 0);
        }
    }

    /** Marks what is left when some pieces are taken, and each of some rising parts in turn is split off. */
    private void markInEveryRow(int take, Parts parts, int from, int to) {
        for (int start = from, end; start < to; start = end) {
            // The parts from start to end leave heaps that are all on one page.
            int largestLeft = first - take - parts.heaps()[start];
            int pageStart = largestLeft - ValueStore.placeOf(largestLeft);
            end = Math.min(to, parts.below(first - take - pageStart + 1));
            for (int row = 0; row < HEAPS; row += ROWS_AT_ONCE) {
                markInFourRows(row, store.pageOf(largestLeft), first + row - take - pageStart, parts, start, end);
            }
        }
    }

    /** Most of all the time goes here. {@code place} is the first row's heap, less the take, from the page's start. */
    private void markInFourRows(int row, char[] page, int place, Parts parts, int from, int to) {
        boolean[] marks0 = rows[row].marks;
        boolean[] marks1 = rows[row + 1].marks;
        boolean[] marks2 = rows[row + 2].marks;
        boolean[] marks3 = rows[row + 3].marks;
        int[] heaps = parts.heaps();
        char[] values = parts.values();
        for (int i = from; i < to; i++) {
            int rest = place - heaps[i];
            int value = values[i];
            int left0 = page[rest] ^ value;
            int left1 = page[rest + 1] ^ value;
            int left2 = page[rest + 2] ^ value;
            int left3 = page[rest + 3] ^ value;
            marks0[left0] = true;
            marks1[left1] = true;
            marks2[left2] = true;
            marks3[left3] = true;
        }
    }

    /** Returns the value of one of the heaps. Every smaller heap's must be in the store. */
    int finish(int heap) {
        Row row = rows[heap - first];
        markNear(row.marks, heap);
        int value = row.marks[row.leastMissing] ? leastMissing(row, heap, row.leastMissing) : row.leastMissing;
        usual.learn(row.steps, row.foundPart, store.small(row.foundPart));
        return value;
    }

    private void markNear(boolean[] marks, int heap) {
        marks[0] |= takes.empties(heap);
        int[] amounts = takes.leavingOne;
        for (int i = 0; i < amounts.length && amounts[i] < Math.min(near, heap); i++) {
            marks[store.small(heap - amounts[i])] = true;
        }
        // These takes were too large for the batch's first heap, and so were not marked in every row.
        for (int i = takes.asParts.below(first); i < amounts.length && amounts[i] < heap; i++) {
            marks[store.small(heap - amounts[i])] = true;
        }
        char[] smallest = store.pageOf(0);
        for (int take : takes.splitting) {
            int largest = (int) Math.min(near - 1, takes.largestPart(heap - take));
            if (largest > 0) {
                int leastRest = heap - take - largest;
                markPairs(marks, smallest, store.pageOf(leastRest), ValueStore.placeOf(leastRest) + largest, largest);
            }
        }
    }

    private static void markPairs(boolean[] marks, char[] smallest, char[] page, int place, int largest) {
        for (int part = 1; part <= largest; part++) {
            marks[smallest[part] ^ page[place - part]] = true;
        }
    }

    /** A common value with no mark is missing for sure. A rare one may yet come of two common parts. */
    private int leastMissing(Row row, int heap, int from) {
        boolean[] marks = row.marks;
        for (int value = from; ; value++) {
            if (!marks[value] && !(usual.kind.isRare(heap, value) && search(row, heap, value))) {
                return value;
            }
        }
    }

    /**
     * Returns whether any far split leaves a value. Neighbouring parts tend to fail together, so every second search
     * starts at a scattered one, and the parts that are learnt differ. In some games only the smallest will do.
     */
    private boolean search(Row row, int heap, int wanted) {
        int scrambled = heap * SCRAMBLE;
        int skipped = scrambled < 0 ? 0 : scrambled >>> (Integer.SIZE - 1 - SCATTER_BITS);
        for (int take : takes.splitting) {
            int end = (int) takes.largestPart(heap - take) + 1;
            int start = Math.min(end, near + skipped);
            if (searchBetween(row, heap - take, start, end, wanted)
                    || searchBetween(row, heap - take, near, start, wanted)) {
                return true;
            }
        }
        return false;
    }

    private boolean searchBetween(Row row, int pieces, int from, int to, int wanted) {
        for (int part = from, count; part < to; part += count) {
            int rising = ValueStore.placeOf(part);
            int falling = ValueStore.placeOf(pieces - part);
            count = Math.min(to - part, Math.min(ValueStore.PAGE - rising, falling + 1));
            int steps = firstPair(store.pageOf(part), rising, store.pageOf(pieces - part), falling, count, wanted);
            if (steps < count) {
                row.steps += part + steps - from;
                row.foundPart = part + steps;
                return true;
            }
        }
        return false;
    }

    private static int firstPair(char[] smaller, int rising, char[] larger, int falling, int count, int wanted) {
        for (int i = 0; i < count; i++) {
            if ((smaller[rising + i] ^ larger[falling - i]) == wanted) {
                return i;
            }
        }
        return count;
    }
}
