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

    /** If so many parts from there fail, the value probably needs one of the smallest, which break the game's pattern. */
    private static final int STEPS_FROM_A_SCATTERED_PART = 2_048;

    private final Takes takes;
    private final ValueStore store;
    private final UsualParts usual;
    private final int near;
    private final Row[] rows = new Row[HEAPS];
    private final boolean[][] ownRows;

    /** A row for each number of pieces that a take leaves to be split; none unless several takes split, and lie close. */
    private final boolean[][] sharedRows;

    private int first;

    private static final class Row {
        final boolean[] marks;

        /** The least value that no far move leaves. */
        int leastMissing;

        /** The steps of its searches that succeeded, and the part that the last one found. */
        long steps;

        int foundPart;

        Row(boolean[] marks) {
            this.marks = marks;
        }
    }

    Batch(Takes takes, ValueStore store, UsualParts usual, int near, int width) {
        this.takes = takes;
        this.store = store;
        this.usual = usual;
        this.near = near;
        // Every value below the width may be marked, and a heap then has the width itself.
        ownRows = new boolean[HEAPS][width + 1];
        Arrays.setAll(rows, row -> new Row(ownRows[row]));
        int spread = takes.splitting.length == 0 ? 0 : Takes.last(takes.splitting) - takes.splitting[0];
        int shared = HEAPS + (spread + ROWS_AT_ONCE - 1) / ROWS_AT_ONCE * ROWS_AT_ONCE;
        // With more rows than that, a part that is far for the last would be too large for the first.
        sharedRows = new boolean[spread > 0 && shared < near ? shared : 0][width + 1];
    }

    static long bytesFor(int width) {
        return 3L * HEAPS * width;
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
        if (sharedRows.length > 0) {
            markSharedSplits(parts);
        } else {
            for (int take : takes.splitting) {
                markFarSplits(ownRows, first - take, parts);
            }
        }
        // A part may have been paired with its equal. If a true split leaves 0, a search finds it again.
        for (int row = first & 1; row < HEAPS && takes.splitsUnequally; row += 2) {
            ownRows[row][0] &= first + row > 2L * parts.largest();
        }
        markInEveryRow(ownRows, first, takes.asParts, takes.asParts.below(near), takes.asParts.below(first));
        for (int row = 0; row < HEAPS; row++) {
            rows[row].leastMissing = leastMissing(rows[row], first + row, 0);
        }
    }

    /** Taking 2 from one heap leaves as many pieces to split as taking 1 from the heap before, so those are marked once. */
    private void markSharedSplits(Parts parts) {
        for (boolean[] marks : sharedRows) {
            Arrays.fill(marks, false);
        }
        int fewestPieces = first + HEAPS - takes.splitting[0] - sharedRows.length;
        markFarSplits(sharedRows, fewestPieces, parts);
        for (int row = 0; row < HEAPS; row++) {
            for (int take : takes.splitting) {
                addMarks(ownRows[row], sharedRows[first + row - take - fewestPieces]);
            }
        }
    }

    private static void addMarks(boolean[] marks, boolean[] more) {
        for (int value = 0; value < marks.length; value++) {
            marks[value] |= more[value];
        }
    }

    private void markFarSplits(boolean[][] into, int fewestPieces, Parts parts) {
        markInEveryRow(into, fewestPieces, parts, parts.below(near), parts.below(fewestPieces + into.length - near));
    }

    /** Marks what is left when each of some rising parts is split off. Each row has one more piece than the row before. */
    private void markInEveryRow(boolean[][] into, int fewestPieces, Parts parts, int from, int to) {
        for (int start = from, end; start < to; start = end) {
            // The parts from start to end leave heaps that are all on one page.
            int largestLeft = fewestPieces - parts.heaps()[start];
            int pageStart = largestLeft - ValueStore.placeOf(largestLeft);
            end = Math.min(to, parts.below(fewestPieces - pageStart + 1));
            for (int row = 0; row < into.length; row += ROWS_AT_ONCE) {
                markInFourRows(into, row, store.pageOf(largestLeft), fewestPieces + row - pageStart, parts, start, end);
            }
        }
    }

    /** Most of all the time goes here. {@code place} is the first row's pieces, counted from the page's start. */
    private static void markInFourRows(
            boolean[][] into, int row, char[] page, int place, Parts parts, int from, int to) {
        boolean[] marks0 = into[row];
        boolean[] marks1 = into[row + 1];
        boolean[] marks2 = into[row + 2];
        boolean[] marks3 = into[row + 3];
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
        markNearTakes(row.marks, heap);
        // A near split has a rare part only if its small part is one, unless one of the last few heaps is rare too.
        boolean marksAll = usual.parts().largest() > heap - takes.largestTake() - near || usual.kind.mask() == 0;
        if (marksAll) {
            markEveryNearSplit(row.marks, heap);
        } else {
            markUsualNearSplits(row.marks, heap);
        }
        int value = row.marks[row.leastMissing] ? leastMissing(row, heap, row.leastMissing) : row.leastMissing;
        if (!marksAll && usual.kind.isRare(heap, value)) {
            markEveryNearSplit(row.marks, heap);
            value = row.marks[value] ? leastMissing(row, heap, value) : value;
        }
        usual.learn(row.steps, row.foundPart, store.small(row.foundPart));
        return value;
    }

    private void markNearTakes(boolean[] marks, int heap) {
        marks[0] |= takes.empties(heap);
        int[] amounts = takes.leavingOne;
        for (int i = 0; i < amounts.length && amounts[i] < Math.min(near, heap); i++) {
            marks[store.small(heap - amounts[i])] = true;
        }
        // These takes were too large for the batch's first heap, and so were not marked in every row.
        for (int i = takes.asParts.below(first); i < amounts.length && amounts[i] < heap; i++) {
            marks[store.small(heap - amounts[i])] = true;
        }
    }

    private void markUsualNearSplits(boolean[] marks, int heap) {
        Parts parts = usual.parts();
        for (int take : takes.splitting) {
            int largest = (int) Math.min(near - 1, takes.largestPart(heap - take));
            for (int i = 0; i < parts.count() && parts.heaps()[i] <= largest; i++) {
                marks[store.small(heap - take - parts.heaps()[i]) ^ parts.values()[i]] = true;
            }
        }
    }

    private void markEveryNearSplit(boolean[] marks, int heap) {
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
            int turn = Math.min(end, start + STEPS_FROM_A_SCATTERED_PART);
            if (searchBetween(row, heap - take, start, turn, wanted)
                    || searchBetween(row, heap - take, near, start, wanted)
                    || searchBetween(row, heap - take, turn, end, wanted)) {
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
