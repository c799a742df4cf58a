package org.nimscope.table.sweep.rows;

import java.util.Arrays;
import org.nimscope.table.Bits;

/**
 * Turns rows into the table's own layout and back. There a top pair has a <em>column</em>: a bit for each row. Row r is
 * put in word r / 64 of column r % 64, and each square of 64 words is then mirrored in its diagonal.
 */
final class BitColumns {
    /** The JIT makes no vector instructions of a loop that it has seen to be short, as these would be in the first stages. */
    private static final int LEAST_WORDS = 64;

    final long[][] words;

    BitColumns(int rows) {
        words = new long[Long.SIZE][wordsOf(rows) + 1];
    }

    static int wordsOf(int rows) {
        return Math.max(LEAST_WORDS, Bits.words(rows));
    }

    void setRow(int row, long bits) {
        words[row & 63][row >>> 6] = bits;
    }

    /** Writes some rows, rounded up to 64, from the columns and some bits besides. It leaves the columns empty. */
    void moveInto(long[] plane, int rows, long besides) {
        mirror(rows);
        // Four columns at a time, or each line of the cache would be fetched eight times.
        for (int bit = 0; bit < Long.SIZE; bit += 4) {
            long[] first = words[bit];
            long[] second = words[bit + 1];
            long[] third = words[bit + 2];
            long[] fourth = words[bit + 3];
            for (int word = 0, count = Bits.words(rows); word < count; word++) {
                plane[word * Long.SIZE + bit] = first[word] | besides;
                plane[word * Long.SIZE + bit + 1] = second[word] | besides;
                plane[word * Long.SIZE + bit + 2] = third[word] | besides;
                plane[word * Long.SIZE + bit + 3] = fourth[word] | besides;
            }
        }
        clear(rows);
    }

    void clear(int rows) {
        for (long[] column : words) {
            Arrays.fill(column, 0, Bits.words(rows), 0);
        }
    }

    /** Swaps the two quarters of each square that lie off its diagonal, then does the same within each quarter, and so on. */
    void mirror(int rows) {
        long lowHalves = 0xFFFFFFFFL;
        for (int side = 32; side > 0; side /= 2, lowHalves ^= lowHalves << side) {
            for (int bit = 0; bit < Long.SIZE; bit++) {
                if ((bit & side) == 0) {
                    swap(words[bit], words[bit + side], side, lowHalves, wordsOf(rows));
                }
            }
        }
    }

    private static void swap(long[] first, long[] second, int side, long lowHalves, int count) {
        for (int i = 0; i < count; i++) {
            long other = second[i];
            long differing = ((first[i] >>> side) ^ other) & lowHalves;
            first[i] ^= differing << side;
            second[i] = other ^ differing;
        }
    }
}
